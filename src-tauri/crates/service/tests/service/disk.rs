//! The store on a real disk.

use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, thread};

use ataxx_service::{Disk, Exported};
use ataxx_storage::{Memory, Store, Writing};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use crate::client::Client;

#[test]
fn a_disk_and_memory_answer_alike() {
    let (dir, rng) = (TempDir::new().unwrap(), &mut StdRng::seed_from_u64(1));
    let mut stores: [(&dyn Store, Vec<_>); 2] =
        [(&Disk::at(dir.path()), Vec::new()), (&Memory::default(), Vec::new())];
    for step in 0..1000 {
        let names = ["a.json", "games/a.json", "games/b.json", "games2/a.json"];
        let ([name, other], choice) =
            ([(); 2].map(|()| names.choose(rng).unwrap()), rng.random_range(0..7));
        let [on_disk, in_memory] = stores.each_mut().map(|(store, locks)| match choice {
            0 => {
                format!("{:?}", store.write(name, step.to_string().as_bytes(), Writing::Unflushed))
            }
            1 => format!("{:?}", store.read(name)),
            2 => format!("{:?}", store.rename(name, other).map_err(|error| error.kind())),
            3 => format!("{:?}", store.remove(name)),
            4 => format!("{:?}", store.lock(name).map(|lock| locks.push(lock))),
            5 => format!("{:?}", locks.pop().is_some()),
            _ => {
                let mut names = store.list("games").unwrap();
                names.retain(|name| name.ends_with(".json"));
                names.sort();
                names.join(" ")
            }
        });
        assert_eq!(on_disk, in_memory, "step {step}");
    }
}

#[test]
fn a_file_in_a_folders_place_is_set_aside() {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("games"), "in the way").unwrap();
    let game = Client::open(&dir).friendly_game(&["g2"]);
    assert_eq!(fs::read_to_string(dir.path().join("games.damaged-1")).unwrap(), "in the way");
    assert_eq!(Client::open(&dir).game().id, game);
}

#[test]
fn a_lock_that_changes_hands_quickly_never_has_two_holders() {
    let (dir, holders) = (TempDir::new().unwrap(), AtomicU32::new(0));
    let compete = || {
        let disk = Disk::at(dir.path());
        for _lock in (0..5000).filter_map(|_| disk.lock("a.json").ok()) {
            assert_eq!(holders.fetch_add(1, Ordering::SeqCst), 0);
            holders.fetch_sub(1, Ordering::SeqCst);
        }
    };
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(compete))));
}

#[test]
fn two_writers_of_one_file_never_share_a_draft() {
    let (dir, texts) = (TempDir::new().unwrap(), [b"long ".repeat(9000), b"short".into()]);
    let keep_writing = |text: &[u8]| {
        let disk = Disk::at(dir.path());
        for _ in 0..30 {
            disk.write("a.json", text, Writing::Flushed).unwrap();
            assert!(texts.contains(&disk.read("a.json").unwrap().unwrap()));
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| keep_writing(&texts[0]));
        keep_writing(&texts[1]);
    });
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[test]
fn a_private_file_is_the_owners_alone_and_a_players_file_keeps_its_rights_and_link() {
    let dir = TempDir::new().unwrap();
    let (file, link) = (dir.path().join("key"), dir.path().join("link"));
    Disk::at(dir.path()).write("key", b"first", Writing::Private).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&file, &link).unwrap();
    let target = if cfg!(unix) { &link } else { &file };
    Exported { bytes: "second".into(), left_out: Vec::new() }.save(target).unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"second");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&file).unwrap()) & 0o777, 0o600);
}
