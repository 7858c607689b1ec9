//! The real service on standard input and output, one JSON value a line, for the browser tests.

use std::error::Error;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use ataxx_engine::Engine;
use ataxx_service::{Config, Disk, FileContents, Service};
use ataxx_session::api::{Request, SystemError};
use ataxx_session::{Role, Search};
use clap::Parser;
use serde::Deserialize;
use serde_json::json;
use std::cell::Cell;
use std::sync::atomic::AtomicBool;

#[derive(Parser)]
struct Arguments {
    data_dir: PathBuf,
    /// The least time for a computer's move
    pace_ms: u64,
    /// Prints the orders that a phone would get
    #[arg(long)]
    phone: bool,
}

#[derive(Deserialize)]
struct Call {
    id: u64,
    #[serde(flatten)]
    task: Task,
}

/// The paths stand for what the player chooses in the window's dialogs.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Task {
    Request(Request),
    Import(PathBuf),
    Engine(PathBuf),
    Export(FileContents, PathBuf),
    /// To compare with the same search in a browser.
    Search(Search),
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { data_dir, pace_ms, phone } = Arguments::parse();
    let service = Service::start(Config {
        role: Role::App,
        disk: Disk::at(data_dir),
        pace: Duration::from_millis(pace_ms),
        on_update: Box::new(|update| println!("{}", json!({ "update": update }))),
        phone: phone.then_some(Box::new(|order| println!("{}", json!({ "order": order })))),
    })?;
    for line in io::stdin().lines() {
        let Call { id, task } = serde_json::from_str(&line?)?;
        let answer = match task {
            Task::Request(request) => match service.request(request).await {
                Ok(reply) => json!({ "id": id, "reply": reply }),
                Err(refusal) => json!({ "id": id, "refusal": refusal }),
            },
            Task::Search(search) => {
                let last = Cell::new(None);
                search.run(&Engine::default(), &AtomicBool::new(false), &|it| last.set(Some(it)));
                json!({ "id": id, "reply": last.take() })
            }
            Task::Import(path) => {
                service.import_file(File::open(path));
                json!({ "id": id })
            }
            Task::Engine(path) => json!({ "id": id, "refusal": service.add_engine(&path).err() }),
            Task::Export(what, path) => {
                match what.gather(&service).await.and_then(|exported| exported.save(&path)) {
                    Ok(view) => json!({ "id": id, "reply": view }),
                    Err(error) => json!({ "id": id, "refusal": SystemError::from(error).code }),
                }
            }
        };
        println!("{answer}");
    }
    Ok(())
}
