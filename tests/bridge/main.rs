//! The real service on standard input and output, one JSON value a line, for the browser tests.

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use ataxx_service::api::Request;
use ataxx_service::{AtomicFile, Config, Role, Service};
use clap::Parser;
use serde::Deserialize;
use serde_json::json;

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
    request: Request,
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { data_dir, pace_ms, phone } = Arguments::parse();
    let service = Service::start(Config {
        role: Role::App,
        data_dir,
        options_store: Box::new(AtomicFile),
        pace: Duration::from_millis(pace_ms),
        on_update: Box::new(|update| println!("{}", json!({ "update": update }))),
        phone: phone.then_some(Box::new(|order| println!("{}", json!({ "order": order })))),
    })?;
    for line in io::stdin().lines() {
        let Call { id, request } = serde_json::from_str(&line?)?;
        match service.request(request).await {
            Ok(reply) => println!("{}", json!({ "id": id, "reply": reply })),
            Err(refusal) => println!("{}", json!({ "id": id, "refusal": refusal })),
        }
    }
    Ok(())
}
