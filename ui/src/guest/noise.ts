// The page's end of Noise_NNpsk2_25519_ChaChaPoly_SHA256. Over plain HTTP there is no crypto.subtle.

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const KEY = 32;
const MAX_MESSAGE = 65_535;
const NOTHING = new Uint8Array();
const BASE_POINT = Uint8Array.from({ length: KEY }, (_, index) => (index === 0 ? 9 : 0));

export interface Cipher {
  seal(text: Uint8Array): Uint8Array;
  /** Throws unless this is the host's next message. */
  open(sealed: Uint8Array): Uint8Array;
}

function aead(key: Uint8Array, count: number, context?: Uint8Array) {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setBigUint64(4, BigInt(count), true);
  return chacha20poly1305(key, nonce, context);
}

/** Gives the answer to the host's first message, and the cipher for all that follows. */
export function shakeHands(
  first: Uint8Array,
  code: string,
  ticket: Uint8Array,
): { answer: Uint8Array; cipher: Cipher } {
  let hash: Uint8Array = sha256(utf8ToBytes("Noise_NNpsk2_25519_ChaChaPoly_SHA256"));
  let chain = hash;
  const mixHash = (bytes: Uint8Array): void => {
    hash = sha256(concatBytes(hash, bytes));
  };
  const mixKey = (bytes: Uint8Array): [Uint8Array, Uint8Array] => {
    const keys = hkdf(sha256, bytes, chain, NOTHING, 3 * KEY);
    chain = keys.subarray(0, KEY);
    return [keys.subarray(KEY, 2 * KEY), keys.subarray(2 * KEY)];
  };
  mixHash(utf8ToBytes("ataxx guest"));

  const [theirs, payload] = [first.subarray(0, KEY), first.subarray(KEY)];
  mixHash(theirs);
  aead(mixKey(theirs)[0], 0, hash).decrypt(payload);
  mixHash(payload);

  const secret = randomBytes(KEY);
  // getPublicKey would first build a table, which takes longer than its one use saves.
  const ours = x25519.getSharedSecret(secret, BASE_POINT);
  mixHash(ours);
  mixKey(ours);
  mixKey(x25519.getSharedSecret(secret, theirs));
  const [hashed, key] = mixKey(sha256(utf8ToBytes(code)));
  mixHash(hashed);
  const answer = concatBytes(ours, aead(key, 0, hash).encrypt(ticket));

  const [ourKey] = mixKey(NOTHING);
  return { answer, cipher: transport(ourKey, chain) };
}

function transport(ourKey: Uint8Array, theirKey: Uint8Array): Cipher {
  let [sent, received] = [0, 0];
  return {
    seal: (text) => aead(ourKey, sent++).encrypt(text),
    open(sealed) {
      const parts: Uint8Array[] = [];
      do {
        const start = parts.length * MAX_MESSAGE;
        parts.push(aead(theirKey, received++).decrypt(sealed.subarray(start, start + MAX_MESSAGE)));
      } while (parts.length * MAX_MESSAGE < sealed.length);
      return concatBytes(...parts);
    },
  };
}
