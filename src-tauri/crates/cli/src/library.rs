//! `ataxx list` and `ataxx export`: the games that the app has stored.

use std::io::{self, Write};

use ataxx_session::api::{
    Colour, Export, GameSummary, LibraryRequest, Players, Reply, Request, Seat, Side, Standing,
};

use crate::client::Client;
use crate::output::{Outcome, cant_write, print};

pub(crate) async fn list(client: &Client) -> Outcome {
    let mut page = Some(None);
    while let Some(from) = page {
        let request = LibraryRequest::List { from, searching: true };
        let Reply::Games { games, next } = client.send(Request::Library { request }).await? else {
            break;
        };
        games.iter().try_for_each(|game| print(&line(game)))?;
        page = next.map(Some);
    }
    Ok(())
}

fn line(game: &GameSummary) -> String {
    let name = |side: Colour| {
        let name = match &game.players {
            Players::Imported { names } => names.get(side).cloned().flatten().unwrap_or("?".into()),
            Players::Study => "Study".into(),
            Players::Seated { seats } => match seats.get(side) {
                Some(Seat::Human) | None => {
                    game.cast.names.get(side).cloned().flatten().unwrap_or("Player".into())
                }
                Some(Seat::Computer { level }) => {
                    game.cast.engine.clone().unwrap_or(format!("Level {level}"))
                }
                Some(Seat::Remote { name }) => name.clone(),
            },
        };
        name.replace(char::is_control, " ")
    };
    let result = match game.standing {
        Standing::Won { winner: Side::Red } => "1-0".into(),
        Standing::Won { winner: Side::Blue } => "0-1".into(),
        Standing::Drawn => "1/2-1/2".into(),
        Standing::Placed { places } => {
            places.iter().map(|(_, place)| place.to_string()).collect::<Vec<_>>().join(" ")
        }
        Standing::Unfinished | Standing::NoResult => "*".into(),
    };
    let day = game.date.as_deref().and_then(|date| date.get(..10)).unwrap_or("?");
    let (red, blue, size) = (name(Colour::Red), name(Colour::Blue), game.board.size.to_string());
    let others = game.board.counts.iter().skip(2).map(|(colour, _)| format!("\t{}", name(colour)));
    [&game.id, day, &red, &blue, &size, &result].join("\t") + &others.collect::<String>()
}

pub(crate) async fn export(client: &Client, games: Vec<String>) -> Outcome {
    let what = if games.is_empty() { Export::All { from: None } } else { Export::Games { games } };
    let exported = client.export(what).await?;
    io::stdout().write_all(&exported.bytes).map_err(cant_write)?;
    match &exported.left_out[..] {
        [] => Ok(()),
        files => {
            Err(format!("these files can't be read, so their games are missing: {files:?}").into())
        }
    }
}
