//! Writes a nearby game's log straight into a data folder, by docs/protocol.md alone.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{Host, long_game};

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn h8(parts: &[&[u8]]) -> Vec<u8> {
    Sha256::digest(parts.concat())[..8].to_vec()
}

/// The first host is red in a new game on 10×10, and neither is running. Only it gets the moves,
/// as if the other had lost them. Gives the last FEN.
pub fn write_long_log(hosts: &[Host; 2], game: &str, plies: usize) -> String {
    let path = hosts[0].data_dir().join(format!("games/{game}.json"));
    let (mut file, (moves, positions)) = (read(&path), long_game(plies));
    let secret = |host: &Host| {
        hex::decode(read(&host.data_dir().join("key.json"))["secret"].as_str().unwrap())
    };
    let players = [("red", secret(&hosts[0]).unwrap()), ("blue", secret(&hosts[1]).unwrap())];

    let terms = format!("{} {}", file["nearby"]["game"].as_str().unwrap(), positions[0]);
    let (mut check, mut log) = (h8(&[terms.as_bytes()]), String::new());
    for ((mv, position), (by, secret)) in moves.iter().zip(&positions).zip(players.iter().cycle()) {
        check = h8(&[format!("{} {by} {mv} {position}", hex::encode(&check)).as_bytes()]);
        log += &format!("{by}:{mv}:{} ", hex::encode(h8(&[b"ataxx seal", secret, &check])));
    }
    file["log"] = json!(log);
    fs::write(path, file.to_string()).unwrap();
    positions[plies].to_string()
}
