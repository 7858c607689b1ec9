//! The requests about the boards that a game can start on.

use ataxx_protocol::Name;

use crate::api::{BoardView, LayoutView, Refusal, Reply};
use crate::archive::{Answer, Layout, Task};
use crate::context::Halt;
use crate::records::Setup;
use crate::setup::{parse_fen, playable, start_of};

/// The player's own, and then the built-in ones.
pub(crate) fn list(answer: Answer) -> Result<Reply, Halt> {
    let Answer::Layouts(own) = answer else { return Err(Halt::Needs(Task::ReadLayouts)) };
    let own = own.into_iter().map(|Layout { name, position }| LayoutView {
        id: position.to_string(),
        name: Some(name.to_string()),
        board: BoardView::new(&position, None),
    });
    let built_in = ataxx_rules::Layout::ALL.map(|layout| LayoutView {
        id: layout.id().into(),
        name: None,
        board: BoardView::new(&layout.start(), None),
    });
    Ok(Reply::Layouts { layouts: own.chain(built_in).collect() })
}

/// If it replaces the layout that `setup` has chosen, it becomes the chosen one.
pub(crate) fn save(name: &str, fen: &str, answer: Answer, setup: &mut Setup) -> Result<(), Halt> {
    let name = Name::new(name).map_err(Refusal::from)?;
    let position = start_of(&playable(parse_fen(fen)?)?);
    let Answer::Layouts(replaced) = answer else {
        return Err(Halt::Needs(Task::SaveLayout(Box::new(Layout { name, position }))));
    };
    let chosen = setup.layout_mut(position.tiling());
    if replaced.iter().any(|layout| layout.position.to_string() == *chosen) {
        *chosen = position.to_string();
    }
    Ok(())
}
