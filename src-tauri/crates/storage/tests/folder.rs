#![cfg(test)]

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, thread};

use ataxx_storage::{AtomicFile, Folder, Format, Found, Medium, Trouble};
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

fn trouble(folder: &Folder) -> Option<&Trouble> {
    folder.troubles.most_pressing().map(|(trouble, _)| trouble)
}

#[test]
fn what_is_written_is_read_and_leaves_one_file() {
    let (_dir, mut folder) = folder();
    assert_eq!(read(&mut folder, "notes/a.json"), Found::Missing);
    write(&mut folder, "notes/a.json", "first");
    write(&mut folder, "notes/a.json", "second");
    assert_eq!(read(&mut folder, "notes/a.json"), Found::Whole("second".into()));
    assert_eq!(folder.list("notes").unwrap(), ["a.json"]);
    assert_eq!(trouble(&folder), None);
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
        assert_eq!(read(&mut folder, "a.json"), Found::Damaged);
        write(&mut folder, "a.json", "new");
    }
    for (n, bytes) in (1..).zip(damaged) {
        assert_eq!(fs::read(dir.path().join(format!("a.json.damaged-{n}"))).unwrap(), bytes);
    }
    assert_eq!(trouble(&folder), Some(&Trouble::Damaged));
}

#[test]
fn a_byte_order_mark_and_unknown_fields_are_no_damage() {
    let (dir, mut folder) = folder();
    let edited = "\u{feff}{\r\n\"version\":2,\"more\":1,\"text\":\"hi\"}\r\n";
    fs::write(dir.path().join("a.json"), edited).unwrap();
    assert_eq!(read(&mut folder, "a.json"), Found::Whole("hi".into()));
}

#[test]
fn a_newer_file_is_left_alone_and_this_versions_is_kept_beside_it() {
    let (dir, mut folder) = folder();
    let newer = r#"{"version":3,"text":["another shape"]}"#;
    fs::write(dir.path().join("a.json"), newer).unwrap();
    assert_eq!(read(&mut folder, "a.json"), Found::Newer);
    write(&mut folder, "a.json", "old");
    assert_eq!(fs::read_to_string(dir.path().join("a.json")).unwrap(), newer);

    let mut folder = Folder::new(dir.path().into());
    assert_eq!(read(&mut folder, "a.json"), Found::Whole("old".into()));
    assert_eq!(trouble(&folder), Some(&Trouble::Newer));
}

#[test]
fn only_bytes_that_were_read_can_be_damaged() {
    struct Failing(ErrorKind);
    impl Medium for Failing {
        fn load(&self, _: &Path) -> io::Result<Vec<u8>> {
            Err(self.0.into())
        }
        fn save(&self, _: &Path, _: &[u8]) -> io::Result<()> {
            Err(self.0.into())
        }
    }
    let (dir, mut folder) = folder();
    write(&mut folder, "a.json", "whole");
    for kind in [ErrorKind::PermissionDenied, ErrorKind::NotFound, ErrorKind::Other] {
        let found = folder.read(&Failing(kind), "a.json", |note: Note| Some(note.text));
        assert_eq!(found, Found::Unreadable);
        assert_eq!(trouble(&folder), Some(&Trouble::Unreadable(kind.to_string())));
        assert_eq!(read(&mut folder, "a.json"), Found::Whole("whole".into()));
        assert_eq!(trouble(&folder), None);
    }
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[test]
fn a_damaged_file_keeps_its_place_until_what_was_mended_is_stored() {
    struct FullDisk;
    impl Medium for FullDisk {
        fn save(&self, _: &Path, _: &[u8]) -> io::Result<()> {
            Err(ErrorKind::StorageFull.into())
        }
    }
    let (dir, _) = folder();
    fs::write(dir.path().join("a.json"), "cut sh").unwrap();
    for medium in [&FullDisk as &dyn Medium, &FullDisk, &AtomicFile] {
        let mend = |bytes: &[u8]| Some(Note { text: String::from_utf8_lossy(bytes).into() });
        let mut folder = Folder::new(dir.path().into());
        let found = folder.read_or_mend(medium, "a.json", |note| Some(note.text), mend);
        assert_eq!(found, Found::Whole("cut sh".into()));
    }
    assert_eq!(read(&mut Folder::new(dir.path().into()), "a.json"), Found::Whole("cut sh".into()));
    assert_eq!(fs::read_to_string(dir.path().join("a.json.damaged-1")).unwrap(), "cut sh");
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 2);
}

#[test]
fn dismissing_a_trouble_hides_neither_another_kind_nor_a_later_one() {
    let (dir, mut folder) = folder();
    let meet = |folder: &mut Folder, name, text| {
        fs::write(dir.path().join(name), text).unwrap();
        read(folder, name);
    };
    meet(&mut folder, "newer", r#"{"version":3}"#);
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

#[test]
fn a_file_in_a_folders_place_is_set_aside() {
    let (dir, mut folder) = folder();
    fs::write(dir.path().join("notes"), "in the way").unwrap();
    write(&mut folder, "notes/b.json", "b");
    assert_eq!(fs::read_to_string(dir.path().join("notes.damaged-1")).unwrap(), "in the way");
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
}

#[test]
fn a_lock_that_changes_hands_quickly_never_has_two_holders() {
    let (dir, holders) = (TempDir::new().unwrap(), AtomicU32::new(0));
    let compete = || {
        let mut folder = Folder::new(dir.path().into());
        for _lock in (0..5000).filter_map(|_| folder.lock("a.json").ok()) {
            assert_eq!(holders.fetch_add(1, Ordering::SeqCst), 0);
            holders.fetch_sub(1, Ordering::SeqCst);
        }
    };
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(compete))));
}

#[test]
fn two_writers_of_one_file_never_share_a_draft() {
    let (dir, _) = folder();
    let keep_writing = |text: String| {
        let mut folder = Folder::new(dir.path().into());
        for _ in 0..30 {
            write(&mut folder, "a.json", &text);
            assert!(matches!(read(&mut folder, "a.json"), Found::Whole(_)));
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| keep_writing("long ".repeat(9000)));
        keep_writing("short".into());
    });
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_private_file_is_the_owners_alone_and_a_players_file_keeps_its_rights_and_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (dir, mut folder) = folder();
    let (file, link) = (dir.path().join("key"), dir.path().join("link"));
    let mode = || fs::metadata(&file).unwrap().permissions().mode() & 0o777;
    folder.write(&ataxx_storage::PrivateFile, "key", &Note { text: "first".into() }).unwrap();
    assert_eq!(mode(), 0o600);
    symlink(&file, &link).unwrap();
    ataxx_storage::replace_file(&link, b"second").unwrap();
    assert_eq!((fs::read(&file).unwrap(), mode()), (b"second".into(), 0o600));
}
