#![cfg(test)]

use std::fs;

use ataxx_storage::{AtomicFile, Folder, Format, Found, PrivateFile};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

#[derive(Serialize, Deserialize)]
struct Note {
    text: String,
}

impl Format for Note {
    const VERSION: u32 = 2;
}

fn folder() -> (TempDir, Folder) {
    let dir = TempDir::new().unwrap();
    let folder = Folder::new(dir.path().into());
    (dir, folder)
}

fn read(folder: &mut Folder, name: &str) -> Found<String> {
    folder.read(&AtomicFile, name, |note: Note| Some(note.text).filter(|text| text != "nonsense"))
}

fn write(folder: &mut Folder, name: &str, text: &str) {
    folder.write(&AtomicFile, name, &Note { text: text.into() }).unwrap();
}

#[test]
fn what_is_written_is_read_and_leaves_one_file() {
    let (_dir, mut folder) = folder();
    assert_eq!(read(&mut folder, "notes/a.json"), Found::Missing);
    write(&mut folder, "notes/a.json", "first");
    write(&mut folder, "notes/a.json", "second");
    assert_eq!(read(&mut folder, "notes/a.json"), Found::Whole("second".into()));
    assert!(folder.list("notes").eq(["a.json"]));
    assert!(!folder.met_damage());
}

#[test]
fn every_damaged_file_is_kept_under_a_name_of_its_own() {
    let (dir, mut folder) = folder();
    let damaged: [&[u8]; 7] = [
        b"",
        &[0; 40],
        br#"{"version":2,"text":"cut sh"#,
        br#"{"text":"no version"}"#,
        br#"{"version":0,"text":"no such version"}"#,
        br#"{"version":2,"text":7}"#,
        br#"{"version":2,"text":"nonsense"}"#,
    ];
    for bytes in damaged {
        fs::write(dir.path().join("a.json"), bytes).unwrap();
        assert_eq!(read(&mut folder, "a.json"), Found::Damaged(bytes.into()));
        write(&mut folder, "a.json", "new");
    }
    for (n, bytes) in (1..).zip(damaged) {
        assert_eq!(fs::read(dir.path().join(format!("a.json.damaged-{n}"))).unwrap(), bytes);
    }
    assert!(folder.met_damage());
}

#[test]
fn a_byte_order_mark_and_unknown_fields_are_no_damage() {
    let (dir, mut folder) = folder();
    let edited = "\u{feff}{\r\n\"version\":2,\"more\":1,\"text\":\"hi\"}\r\n";
    fs::write(dir.path().join("a.json"), edited).unwrap();
    assert_eq!(read(&mut folder, "a.json"), Found::Whole("hi".into()));
}

#[test]
fn a_newer_file_is_left_alone() {
    let (dir, mut folder) = folder();
    let newer = r#"{"version":3,"text":["another shape"]}"#;
    fs::write(dir.path().join("a.json"), newer).unwrap();
    assert_eq!(read(&mut folder, "a.json"), Found::Newer);
    write(&mut folder, "a.json", "old");
    assert_eq!(fs::read_to_string(dir.path().join("a.json")).unwrap(), newer);
    assert!(folder.met_newer_file() && !folder.met_damage());
}

#[test]
fn a_file_in_a_folders_place_and_the_reverse_are_set_aside() {
    let (dir, mut folder) = folder();
    fs::write(dir.path().join("notes"), "in the way").unwrap();
    fs::create_dir(dir.path().join("a.json")).unwrap();
    assert_eq!(read(&mut folder, "a.json"), Found::Damaged(Vec::new()));
    write(&mut folder, "a.json", "a");
    write(&mut folder, "notes/b.json", "b");
    assert_eq!(fs::read_to_string(dir.path().join("notes.damaged-1")).unwrap(), "in the way");
    assert!(dir.path().join("a.json.damaged-1").is_dir());
}

#[test]
fn a_lock_keeps_others_out_until_it_is_dropped() {
    let (dir, mut folder) = folder();
    let mut other = Folder::new(dir.path().into());
    let lock = folder.lock("notes/a.json").unwrap();
    assert!(other.lock("notes/a.json").is_err());
    assert!(other.lock("notes/b.json").is_ok());
    drop(lock);
    assert!(other.lock("notes/a.json").is_ok());
    assert_eq!(folder.list("notes").count(), 0);
}

#[test]
fn a_private_file_is_the_owners_alone_and_can_be_kept_from_being_replaced() {
    let (dir, mut folder) = folder();
    let mut write = |medium, text: &str| folder.write(&medium, "key", &Note { text: text.into() });
    write(PrivateFile::CreateOnce, "first").unwrap();
    write(PrivateFile::Replace, "second").unwrap();
    let refusal = write(PrivateFile::CreateOnce, "third").unwrap_err();
    assert_eq!(refusal.kind(), std::io::ErrorKind::AlreadyExists);
    assert_eq!(read(&mut folder, "key"), Found::Whole("second".into()));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(
            fs::metadata(dir.path().join("key")).unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
}
