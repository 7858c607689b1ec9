//! Our key, and who may see it. A caller knocks: it proves to a friend that it is one, in a way that
//! tells nobody else anything.

use std::collections::BTreeMap;

use ataxx_protocol::{Audience, Key, Secret};
use sha2::{Digest, Sha256};
use snow::params::DHChoice;
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::types::Dh;

const TAG_LENGTH: usize = 8;
/// As many as fit in a handshake frame beside the ephemeral key.
const TAGS: usize = 28;

type Tag = [u8; TAG_LENGTH];

pub fn new_secret() -> Secret {
    Secret(rand::random())
}

fn curve(secret: &Secret) -> Box<dyn Dh> {
    let mut curve = DefaultResolver.resolve_dh(&DHChoice::Curve25519).expect("it is compiled in");
    curve.set(&secret.0);
    curve
}

pub(crate) struct Identity {
    pub(crate) secret: Secret,
    pub(crate) audience: Audience,
    /// With each known key: what only its owner and we can work out.
    shared: BTreeMap<Key, [u8; 32]>,
}

impl Identity {
    /// It is shown to nobody.
    pub(crate) fn new(secret: Secret) -> Self {
        Self { secret, audience: Audience::default(), shared: BTreeMap::new() }
    }

    pub(crate) fn shown_to(&self, audience: Audience) -> Self {
        let curve = curve(&self.secret);
        let agree = |key: &Key| {
            let mut shared = [0; 32];
            curve.dh(&key.0, &mut shared).ok().map(|()| shared)
        };
        let with = |key: &Key| Some((*key, self.shared.get(key).copied().or_else(|| agree(key))?));
        let shared = audience.known.iter().filter_map(with).collect();
        Self { secret: self.secret, audience, shared }
    }

    /// A tag for each of the first of `friends`, among random ones that hide how many they are.
    pub(crate) fn knock(&self, friends: &[Key], ephemeral: Key) -> Vec<u8> {
        let real = friends.iter().filter_map(|key| Some(tag(self.shared.get(key)?, &ephemeral.0)));
        let mut tags: Vec<Tag> =
            real.chain(std::iter::repeat_with(rand::random)).take(TAGS).collect();
        tags.sort_unstable();
        tags.concat()
    }

    /// Whether the caller who sent this first frame may see our key.
    pub(crate) fn opens_to(&self, frame: &[u8]) -> bool {
        let Some((ephemeral, knock)) = frame.split_first_chunk() else { return false };
        let (tags, _) = knock.as_chunks();
        let theirs = self.shared.values().filter(|shared| tags.contains(&tag(shared, ephemeral)));
        // Counting takes as long for a friend as for a stranger.
        self.audience.anyone || theirs.count() > 0
    }
}

/// It holds for one ephemeral key, so whoever repeats it can't read the answer.
fn tag(shared: &[u8; 32], ephemeral: &[u8; 32]) -> Tag {
    let hash = Sha256::digest([&b"ataxx knock"[..], shared, ephemeral].concat());
    std::array::from_fn(|index| hash[index])
}
