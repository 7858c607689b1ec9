//! A sample data folder in which one file is replaced. The first byte says which.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use ataxx_service::{Config, Disk, Service};
use ataxx_session::Role;
use ataxx_session::api::{
    Action, CoachRequest, Export, LibraryRequest, Reply, Request, StudyRequest, Subject, Tiling,
};

use crate::common::require_private_network;

struct File {
    sample: PathBuf,
    name: PathBuf,
    bytes: Vec<u8>,
}

static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    require_private_network();
    let samples = entries(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../data")));
    let files_of = |sample: PathBuf| {
        let paths = entries(&sample)
            .flat_map(|it| if it.is_dir() { entries(&it).collect() } else { vec![it] });
        let read = move |path: PathBuf| File {
            name: path.strip_prefix(&sample).unwrap().into(),
            bytes: fs::read(&path).unwrap(),
            sample: sample.clone(),
        };
        paths.map(read)
    };
    samples.filter(|sample| !sample.ends_with("rules")).flat_map(files_of).collect()
});

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths.into_iter()
}

pub(crate) fn run(input: &[u8]) {
    let Some((&choice, bytes)) = input.split_first() else { return };
    let (replaced, dir) = (&FILES[usize::from(choice) % FILES.len()], tempfile::tempdir().unwrap());
    for file in FILES.iter().filter(|file| file.sample == replaced.sample) {
        let path = dir.path().join(&file.name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, if file.name == replaced.name { bytes } else { &file.bytes }).unwrap();
    }
    let service = Service::start(Config {
        role: Role::App,
        disk: Disk::at(dir.path()),
        pace: Duration::from_secs(3600),
        on_update: Box::new(drop),
        phone: None,
    });
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    runtime.block_on(use_everything(&service.unwrap()));
}

async fn use_everything(service: &Service) {
    let library = |request| service.request(Request::Library { request });
    service.request(Request::SetInFront { front: false }).await.unwrap();
    service.request(Request::Layouts).await.unwrap();
    service.export(Export::All { from: None }).await.unwrap();
    let Ok(Reply::Games { games, .. }) =
        library(LibraryRequest::List { from: None, searching: false }).await
    else {
        panic!("no list")
    };
    for game in games.into_iter().map(|game| game.id) {
        // A request may be refused, but the next one must still be answered.
        let coach = |request| service.request(Request::Coach { request });
        let subject = Subject::Game { game: game.clone(), plies: None };
        if let Ok(Reply::Study { study }) = coach(CoachRequest::Open { subject }).await {
            coach(CoachRequest::Study { study, request: StudyRequest::Notes }).await.unwrap();
        }
        let _ = library(LibraryRequest::Continue { game: game.clone() }).await;
        for action in [Action::Undo, Action::Redo, Action::Resign, Action::Rematch] {
            service.request(Request::Act { game: game.clone(), action }).await.unwrap();
        }
    }
    service
        .request(Request::Coach { request: CoachRequest::Progress { tiling: Tiling::Squares } })
        .await
        .unwrap();
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    (0..).zip(&*FILES).map(|(choice, file)| [&[choice], &file.bytes[..]].concat()).collect()
}
