//! A tree of moves, in the terms of the API.

use std::time::Duration;

use ataxx_rules::{NodeId, Note, Tree, Visit};

use crate::api::NodeView;
use crate::pgn::Comment;
use crate::time::milliseconds;

/// `clocks` has what the mover had left after each ply of the game.
pub(super) fn nodes(tree: &Tree, clocks: &[Duration]) -> Vec<NodeView> {
    let (mut views, mut clocks) = (Vec::from_iter(view(tree, Tree::ROOT)), clocks.iter().copied());
    let (mut depth, mut opens) = (0_u8, false);
    for visit in tree.walk() {
        match visit {
            Visit::Open => (depth, opens) = (depth.saturating_add(1), true),
            Visit::Close => depth = depth.saturating_sub(1),
            Visit::Repeat(_) => {}
            Visit::Move(id) => {
                let own_clock = if depth == 0 { clocks.next().map(milliseconds) } else { None };
                let placed =
                    |it: NodeView| NodeView { depth, opens, clock: own_clock.or(it.clock), ..it };
                views.extend(view(tree, id).map(placed));
                opens = false;
            }
        }
    }
    views
}

/// All of a node's comments as one.
pub(super) fn comment(notes: &[Note]) -> String {
    let texts = notes
        .iter()
        .filter_map(|it| if let Note::Comment(text) = it { Some(&**text) } else { None });
    texts.collect::<Vec<_>>().join(" ")
}

fn view(tree: &Tree, id: NodeId) -> Option<NodeView> {
    let (node, parent) = (tree.get(id)?, tree.parent(id));
    let before = tree.get(parent.unwrap_or(id))?.position;
    let (mut mark, mut symbols, mut unplayable) = (None, String::new(), Vec::new());
    for note in &node.notes {
        match note {
            &Note::Glyph(glyph) if note.mark().is_some() && mark.is_none() => mark = Some(glyph),
            Note::Glyph(_) => {
                symbols += &note.symbol().map_or_else(|| note.to_string(), Into::into)
            }
            Note::Variation(text) => unplayable.push(text.clone()),
            Note::Comment(_) => {}
        }
    }
    let text = comment(&node.notes);
    let (comment, size) = (Comment::new(&text), before.size());
    let arrows = comment.arrows().filter(|ends| ends.iter().all(|&it| size.holds(it)));
    Some(NodeView {
        id,
        parent,
        depth: 0,
        opens: false,
        number: before.move_number(),
        side: before.mover(),
        text: node.origin.map(|(_, mv)| mv.to_string()).unwrap_or_default(),
        mark,
        symbols,
        unplayable,
        arrows: arrows.map(|ends| ends.map(|it| it.to_string())).collect(),
        rings: comment.rings().filter(|&it| size.holds(it)).map(|it| it.to_string()).collect(),
        clock: comment.clock().map(milliseconds),
        comment: comment.text.clone(),
    })
}
