//! How a large library slows the start, the list, an import and an export. It leaves its games in
//! `target/tmp/games.pgn`. Run it on a quiet machine.

#![allow(clippy::unwrap_used)]

use std::fs::{self, File};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ataxx_rules::{GameResult, Note, Pgn, Position, Size};
use ataxx_service::{Config, Disk, Service};
use ataxx_session::Role;
use ataxx_session::api::{Export, LibraryRequest, Request, Update};
use rand::seq::IndexedRandom;

const GAMES: usize = 10_000;
const PLIES: usize = 150;

/// With a comment on every move, as match runners write them.
fn random_game() -> String {
    let (start, mut moves) = (Position::start(Size::STANDARD), Vec::new());
    let mut position = start;
    while let Some(&mv) =
        position.legal_moves().choose(&mut rand::rng()).filter(|_| moves.len() < PLIES)
    {
        position = position.play(mv).unwrap();
        moves.push(mv);
    }
    let notes =
        (1..=moves.len()).map(|plies| (plies, Note::Comment("movetime 12".into()))).collect();
    format!(
        "{}\n",
        Pgn { tags: Vec::new(), start: start.into(), moves, notes, result: GameResult::Unknown }
    )
}

async fn start(dir: &Path) -> (Service, Receiver<Update>) {
    let (sender, updates) = mpsc::channel();
    let config = Config {
        role: Role::App,
        disk: Disk::at(dir),
        pace: Duration::ZERO,
        on_update: Box::new(move |update| _ = sender.send(update)),
        phone: None,
    };
    let service = Service::start(config).unwrap();
    service.request(Request::State).await.unwrap();
    (service, updates)
}

async fn time(what: &str, runs: usize, mut work: impl AsyncFnMut()) {
    let mut times = Vec::new();
    for _ in 0..runs {
        let started = Instant::now();
        work().await;
        times.push(started.elapsed());
    }
    times.sort();
    println!("{what}: {:.1?}", times[runs / 2]);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (dir, file) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("games.pgn"));
    fs::write(&file, (0..GAMES).map(|_| random_game()).collect::<String>()).unwrap();
    time("start with no games", 21, async || drop(start(dir.path()).await)).await;
    for what in ["import", "the same import again"] {
        time(what, 1, async || {
            let (service, updates) = start(dir.path()).await;
            service.import_file(File::open(&file));
            updates
                .iter()
                .find(|update| update.state.import.as_ref().is_some_and(|view| view.done));
        })
        .await;
    }
    time(&format!("start with {GAMES} games"), 21, async || drop(start(dir.path()).await)).await;

    let (service, _updates) = start(dir.path()).await;
    let list = Request::Library { request: LibraryRequest::List { from: None, searching: false } };
    time("the list's first page", 21, async || drop(service.request(list.clone()).await.unwrap()))
        .await;
    let all = Export::All { from: None };
    time("export", 1, async || drop(service.export(all.clone()).await.unwrap())).await;
}
