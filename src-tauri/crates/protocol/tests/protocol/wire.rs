//! The examples in docs/protocol.md are what is sent. Every later version must still read them.

use ataxx_protocol::{Check, Input, Invitee, Key, MatchId, Message, Name, NameError, Proposal};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::world::{World, moves};

const SPECIFICATION: &str = include_str!("../../../../../docs/protocol.md");

pub(crate) fn check(text: &str) -> Check {
    Check(Sha256::digest(text)[..8].try_into().unwrap())
}

fn examples() -> Vec<Value> {
    let blocks =
        SPECIFICATION.split("```jsonl\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    blocks.flat_map(str::lines).map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_kind_of_message_has_an_example_that_is_read_and_written_alike() {
    let mut kinds = Vec::new();
    for example in examples() {
        let message: Message = serde_json::from_value(example.clone()).unwrap();
        assert_eq!(serde_json::to_value(message).unwrap(), example);
        kinds.push(example["type"].as_str().unwrap().to_owned());
    }
    kinds.sort();
    kinds.dedup();
    assert_eq!(
        kinds.join(" "),
        "bye cancel clock decline entries error hello invite presence stop sync wish"
    );
}

#[test]
fn the_example_game_has_the_checks_that_we_compute() {
    let mut world = World::looking(&["Ann", "Bob"]);
    let id = MatchId(std::array::from_fn(|index| index as u8));
    let proposal = Proposal { id, ..world.proposal() };
    world.say(0, Input::Invite(Invitee::Player(world.id(1)), proposal));
    world.accept(1);
    world.say(0, moves("g2 resign"));

    let unsealed = |mut message: Value| {
        for seal in ["/entry/seal", "/entries/0/seal"] {
            message.pointer_mut(seal).map(Value::take);
        }
        message
    };
    let sent = world.sent.iter().map(|(_, message)| serde_json::to_value(message).unwrap());
    let sent: Vec<_> = sent.map(unsealed).collect();
    let of_the_game = ["invite", "sync", "entries", "wish"];
    for example in
        examples().into_iter().filter(|e| of_the_game.iter().any(|&kind| e["type"] == kind))
    {
        assert!(sent.contains(&unsealed(example.clone())), "{example} is not in {sent:#?}");
    }
}

#[test]
fn unknown_fields_messages_and_reasons_are_ignored() {
    for mut example in examples() {
        let plain: Message = serde_json::from_value(example.clone()).unwrap();
        example["later"] = serde_json::json!({ "left": [1, 2] });
        assert_eq!(serde_json::from_value::<Message>(example).unwrap(), plain);
    }
    let read = |json| serde_json::from_str::<Message>(json).unwrap();
    assert_eq!(read(r#"{"type": "emote", "face": 3}"#), Message::Unknown);
    let decline = r#"{"type":"decline","game":"000102030405060708090a0b0c0d0e0f","reason":"new"}"#;
    assert!(matches!(read(decline), Message::Decline { .. }));
}

#[test]
fn a_name_is_one_harmless_line_of_at_most_forty_characters() {
    let name = |text: &str| Name::new(text).map(|name| name.to_string());
    assert_eq!(name(" a\x1b[2J\tb\r\n\u{2028}\u{202e}c\u{9b} ").unwrap(), "a [2J b c");
    for text in ["🦦".repeat(40), "Dr. J.R. \"<b>\\".into(), "مريم".into(), "👩‍👩‍👧".into()]
    {
        assert_eq!(name(&text), Ok(text));
    }
    assert_eq!(
        (name(&"é".repeat(41)), name(" \u{202e}\n")),
        (Err(NameError::TooLong), Err(NameError::Empty))
    );
}

#[test]
fn a_name_must_show_something_but_a_peer_without_one_is_still_heard() {
    for text in
        ["\u{200b}", "\u{feff} \u{200d}", "\u{3164}", "\u{2800}", "\u{301}", "\u{115f}\u{ad}"]
    {
        assert_eq!(Name::new(text), Err(NameError::Empty), "{text:?}");
        assert_eq!(serde_json::from_value::<Name>(text.into()).unwrap().to_string(), "Nameless");
    }
}

#[test]
fn generated_names_are_two_words_and_vary() {
    let key = |number: u16| Key(std::array::from_fn(|index| number.to_le_bytes()[index % 2]));
    let mut names: Vec<_> = (0..=u16::MAX).map(|n| Name::generated(key(n)).to_string()).collect();
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 1024);
    assert!(names.iter().all(|name| name.split(' ').filter(|word| word.len() > 2).count() == 2));
}

#[test]
fn names_are_alike_however_their_accents_and_syllables_are_typed() {
    let alike = |a, b| Name::new(a).unwrap().is_like(&Name::new(b).unwrap());
    assert!(alike("Zoë", "ZOE\u{308}") && alike("한", "\u{1112}\u{1161}\u{11ab}"));
    assert!(alike("ガ", "カ\u{3099}") && alike("Straße", "STRASSE"));
    assert!(!alike("Zoë", "Zoe") && !alike("ガ", "カ"));
}
