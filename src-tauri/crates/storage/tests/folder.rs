#![cfg(test)]

use std::io::{self, ErrorKind};

use ataxx_storage::{
    Folder, Format, Found, Lock, LockedElsewhere, Memory, Migration, Store, Trouble, Writing,
};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Version 1 had `words`, and version 2 `title`.
#[derive(Serialize, Deserialize)]
struct Note {
    text: String,
}

impl Format for Note {
    const MIGRATIONS: &[Migration] = &[
        |note| {
            let words: Vec<String> = serde_json::from_value(note.get("words")?.clone()).ok()?;
            Some(json!({ "title": words.join(" ") }))
        },
        |note| Some(json!({ "text": note.get("title")? })),
    ];
}

/// Its reads, or its writes of this file, fail.
struct Failing {
    files: Memory,
    read: Option<ErrorKind>,
    write: Option<&'static str>,
}

impl Store for Failing {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.read.map_or_else(|| self.files.read(name), |kind| Err(kind.into()))
    }
    fn write(&self, name: &str, bytes: &[u8], writing: Writing) -> io::Result<()> {
        if self.write == Some(name) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.files.write(name, bytes, writing)
    }
    fn list(&self, subfolder: &str) -> io::Result<Vec<String>> {
        self.files.list(subfolder)
    }
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.files.rename(name, new_name)
    }
    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }
    fn lock(&self, name: &str) -> Result<Lock, LockedElsewhere> {
        self.files.lock(name)
    }
    fn locate(&self, name: &str) -> String {
        name.into()
    }
}

const A: &str = "notes/a.json";

fn folder() -> (Memory, Folder) {
    let files = Memory::default();
    (files.clone(), Folder::new(files))
}

fn put(files: &Memory, name: &str, bytes: impl AsRef<[u8]>) {
    files.write(name, bytes.as_ref(), Writing::Flushed).unwrap();
}

fn bytes(files: &Memory, name: &str) -> Vec<u8> {
    files.read(name).unwrap().unwrap()
}

fn read(folder: &mut Folder, name: &str) -> Found<String> {
    folder.read(name, |note: Note| Some(note.text).filter(|text| text != "nonsense"))
}

fn write(folder: &mut Folder, name: &str, text: &str) {
    folder.write(name, &Note { text: text.into() }).unwrap();
}

fn trouble(folder: &Folder) -> Option<&Trouble> {
    folder.troubles.most_pressing().map(|(trouble, _)| trouble)
}

#[test]
fn what_is_written_is_read_and_leaves_one_file() {
    let (files, mut folder) = folder();
    assert_eq!(read(&mut folder, A), Found::Missing);
    write(&mut folder, A, "first");
    write(&mut folder, A, "second");
    assert_eq!(read(&mut folder, A), Found::Whole("second".into()));
    assert_eq!(
        (files.list("notes").unwrap(), folder.list("notes").unwrap()),
        (vec!["a.json".into()], vec!["a".into()])
    );
    assert_eq!(trouble(&folder), None);
}

#[test]
fn a_file_of_any_earlier_version_is_read_whole_and_stays_as_it_is_until_it_is_written() {
    for old in [r#"{"version":1,"words":["good","day"]}"#, r#"{"version":2,"title":"good day"}"#] {
        let (files, mut folder) = folder();
        put(&files, A, old);
        assert_eq!(read(&mut folder, A), Found::Whole("good day".into()));
        assert_eq!((bytes(&files, A), trouble(&folder)), (old.into(), None));
        write(&mut folder, A, "new");
        let written: serde_json::Value = serde_json::from_slice(&bytes(&files, A)).unwrap();
        assert_eq!(written, json!({ "version": 3, "text": "new" }));
    }
}

#[test]
fn every_damaged_file_is_kept_under_a_name_of_its_own() {
    let (files, mut folder) = folder();
    let damaged: [&[u8]; 10] = [
        b"",
        &[0; 40],
        br#"{"version":3,"text":"cut sh"#,
        br#"{"text":"no version"}"#,
        br#"{"version":0,"text":"no such version"}"#,
        br#"{"version":3,"text":7}"#,
        br#"{"version":3,"text":"nonsense"}"#,
        br#"{"version":1,"text":"of another version"}"#,
        br#"{"version":1,"words":["nonsense"]}"#,
        br#"{"version":2,"title":7}"#,
    ];
    for damaged in damaged {
        put(&files, A, damaged);
        assert_eq!(read(&mut folder, A), Found::Damaged);
        write(&mut folder, A, "new");
    }
    for (n, damaged) in (1..).zip(damaged) {
        assert_eq!(bytes(&files, &format!("{A}.damaged-{n}")), damaged);
    }
    assert_eq!(trouble(&folder), Some(&Trouble::Damaged));
}

#[test]
fn a_byte_order_mark_and_unknown_fields_are_no_damage() {
    let (files, mut folder) = folder();
    put(&files, A, "\u{feff}{\r\n\"version\":3,\"more\":1,\"text\":\"hi\"}\r\n");
    assert_eq!(read(&mut folder, A), Found::Whole("hi".into()));
}

#[test]
fn a_newer_file_is_left_alone_and_this_versions_is_kept_beside_it() {
    let (files, mut folder) = folder();
    let newer = r#"{"version":4,"text":["another shape"]}"#;
    put(&files, A, newer);
    assert_eq!(read(&mut folder, A), Found::Newer);
    write(&mut folder, A, "old");
    assert_eq!(bytes(&files, A), newer.as_bytes());
    assert_eq!(files.list("notes").unwrap(), ["a.json", "a.json.v3"]);

    let mut folder = Folder::new(files);
    assert_eq!(read(&mut folder, A), Found::Whole("old".into()));
    assert_eq!(trouble(&folder), Some(&Trouble::Newer));
}

#[test]
fn only_bytes_that_were_read_can_be_damaged() {
    let (files, mut folder) = folder();
    write(&mut folder, A, "whole");
    for kind in [ErrorKind::PermissionDenied, ErrorKind::NotFound, ErrorKind::Other] {
        let mut failing =
            Folder::new(Failing { files: files.clone(), read: Some(kind), write: None });
        assert_eq!(read(&mut failing, A), Found::Unreadable);
        assert_eq!(trouble(&failing), Some(&Trouble::Unreadable { kind, words: kind.to_string() }));
        folder.troubles = failing.troubles;
        assert_eq!((read(&mut folder, A), trouble(&folder)), (Found::Whole("whole".into()), None));
    }
    assert_eq!(files.list("notes").unwrap(), ["a.json"]);
}

#[test]
fn a_damaged_file_keeps_its_place_until_what_was_mended_is_stored() {
    let (files, mut folder) = folder();
    put(&files, A, "cut sh");
    for write in [Some("notes/a.json.damaged-1"), Some(A), Some(A), None] {
        let mend = |bytes: &[u8]| Some(Note { text: String::from_utf8_lossy(bytes).into() });
        let mut failing = Folder::new(Failing { files: files.clone(), read: None, write });
        assert_eq!(
            failing.read_or_mend(A, |note| Some(note.text), mend),
            Found::Whole("cut sh".into())
        );
    }
    assert_eq!(read(&mut folder, A), Found::Whole("cut sh".into()));
    assert_eq!(bytes(&files, "notes/a.json.damaged-1"), b"cut sh");
    assert_eq!(files.list("notes").unwrap().len(), 2);
}

#[test]
fn dismissing_a_trouble_hides_neither_another_kind_nor_a_later_one() {
    let (files, mut folder) = folder();
    let meet = |folder: &mut Folder, name, text| {
        put(&files, name, text);
        read(folder, name);
    };
    meet(&mut folder, "newer", r#"{"version":4}"#);
    meet(&mut folder, "a", "");
    meet(&mut folder, "b", "");
    for expected in [Trouble::Damaged, Trouble::Newer] {
        assert_eq!(trouble(&folder), Some(&expected));
        folder.troubles.dismiss();
    }
    read(&mut folder, "newer");
    assert_eq!(trouble(&folder), None);
    meet(&mut folder, "c", "");
    assert_eq!(trouble(&folder), Some(&Trouble::Damaged));
}
