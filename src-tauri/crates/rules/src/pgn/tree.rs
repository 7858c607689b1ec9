//! A game with its variations as moves that can be played, and back.

use super::error::MAX_VARIATION_DEPTH;
use super::lexer::{Lexer, Token};
use super::source::{NoMore, Source};
use super::word::Word;
use super::{GameResult, Note, Pgn};
use crate::{AnyPosition, Move, Side};

/// It stays the same for as long as its tree lasts.
pub type NodeId = usize;

#[derive(Clone, Debug)]
pub struct Tree {
    /// The root first. Those that were cut stay here, out of reach.
    nodes: Vec<Node>,
    /// Where the game ended. It is reached by first children.
    end: NodeId,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub position: AnyPosition,
    /// The move that led here, and from where. The root has neither.
    pub origin: Option<(NodeId, Move)>,
    /// A variation is among them only if its moves can't be played.
    pub notes: Vec<Note>,
    children: Vec<NodeId>,
}

/// A tree in the order in which it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Move(NodeId),
    /// A variation begins.
    Open,
    /// PGN can go on from a game's end only in a variation that repeats the last move.
    Repeat(NodeId),
    Close,
}

impl Tree {
    pub const ROOT: NodeId = 0;

    pub fn new(start: AnyPosition) -> Self {
        let root = Node { position: start, origin: None, notes: Vec::new(), children: Vec::new() };
        Self { nodes: vec![root], end: Self::ROOT }
    }

    /// `None` if a move of the game itself is not legal.
    pub fn of(pgn: &Pgn) -> Option<Self> {
        let (mut tree, mut line) = (Self::new(pgn.start), vec![Self::ROOT]);
        for &mv in &pgn.moves {
            tree.end = tree.add(tree.end, mv)?;
            line.push(tree.end);
        }
        for (plies, note) in &pgn.notes {
            let at = line.get(*plies).copied().unwrap_or(tree.end);
            let from = tree.parent(at).unwrap_or(at);
            let Note::Variation(text) = note else {
                tree.nodes[at].notes.push(note.clone());
                continue;
            };
            match Self::of_variation(tree.nodes[from].position, text) {
                Some(variation) => _ = tree.graft(from, &variation, None),
                None => tree.nodes[at].notes.push(note.clone()),
            }
        }
        tree.replace_notes(Note::unquoted);
        Some(tree)
    }

    /// Turns the marks and symbols into comments, which [`Self::of`] turns back. python-ataxx drops
    /// a game that has any outside a comment.
    pub fn quote_glyphs(&mut self) {
        self.replace_notes(Note::quoted);
    }

    fn replace_notes(&mut self, replacement: fn(&Note) -> Option<Note>) {
        for note in self.nodes.iter_mut().flat_map(|node| &mut node.notes) {
            if let Some(other) = replacement(note) {
                *note = other;
            }
        }
    }

    fn of_variation(start: AnyPosition, text: &str) -> Option<Self> {
        let mut lexer = Lexer::new(Source::new(NoMore, text.into()));
        let (mut tree, mut at, mut outer) = (Self::new(start), Self::ROOT, Vec::new());
        // A comment before a line's first move goes to that move.
        let (mut notes, mut has_moved) = (Vec::new(), false);
        loop {
            match lexer.next() {
                Token::Word if GameResult::parse(&lexer.word).is_some() => {}
                Token::Word if lexer.word.starts_with('$') => {
                    notes.push(Note::Glyph(lexer.word[1..].parse().ok()?));
                }
                Token::Word => {
                    let word = Word::split(&lexer.word);
                    if !word.mv.is_empty() {
                        (at, has_moved) = (tree.add_written(at, word.mv)?, true);
                    }
                    notes.extend(word.notes.into_iter().flatten());
                }
                Token::Comment(text) => notes.push(Note::Comment(text)),
                Token::Open if has_moved => {
                    outer.push(at);
                    (at, has_moved) = (tree.parent(at)?, false);
                }
                Token::Close if has_moved => at = outer.pop()?,
                Token::End if has_moved => return Some(tree),
                _ => return None,
            }
            if has_moved {
                tree.nodes[at].notes.append(&mut notes);
            }
        }
    }

    /// A pass may be left out.
    fn add_written(&mut self, mut at: NodeId, text: &str) -> Option<NodeId> {
        if self.nodes[at].position.parse_move(text).is_err() {
            at = self.add(at, Move::Pass)?;
        }
        self.add(at, self.nodes[at].position.parse_move(text).ok()?)
    }

    pub fn start(&self) -> &AnyPosition {
        &self.nodes[Self::ROOT].position
    }

    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self.get(id)?.origin?.0)
    }

    /// The move that its own line goes on with.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.get(id)?.children.first().copied()
    }

    pub fn child(&self, id: NodeId, mv: Move) -> Option<NodeId> {
        let is_it = |&child: &NodeId| self.nodes[child].origin == Some((id, mv));
        self.get(id)?.children.iter().copied().find(is_it)
    }

    pub fn end(&self) -> NodeId {
        self.end
    }

    /// The nodes from the first move to this one.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = std::iter::successors(Some(id), |&id| self.parent(id)).collect();
        path.pop();
        path.reverse();
        path
    }

    pub fn moves(&self, id: NodeId) -> Vec<Move> {
        self.path(id).into_iter().filter_map(|id| Some(self.nodes[id].origin?.1)).collect()
    }

    pub fn notes_mut(&mut self, id: NodeId) -> Option<&mut Vec<Note>> {
        Some(&mut self.nodes.get_mut(id)?.notes)
    }

    /// Gives the node that the move leads to, which may be there already.
    pub fn add(&mut self, at: NodeId, mv: Move) -> Option<NodeId> {
        self.child(at, mv).or_else(|| {
            let (position, id) = (self.get(at)?.position.play(mv).ok()?, self.nodes.len());
            let (notes, children) = Default::default();
            self.nodes.push(Node { position, origin: Some((at, mv)), notes, children });
            self.nodes[at].children.push(id);
            Some(id)
        })
    }

    /// Whether a PGN could still hold a new variation from here.
    pub fn has_room_below(&self, id: NodeId) -> bool {
        let branches = |&&id: &&NodeId| self.parent(id).and_then(|it| self.next(it)) != Some(id);
        self.path(id).iter().filter(branches).count() + 2 < MAX_VARIATION_DEPTH
    }

    /// Takes a move away, with all that follows it.
    pub fn cut(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        if self.path(self.end).contains(&id) {
            self.end = parent;
        }
        self.nodes[parent].children.retain(|&child| child != id);
    }

    /// Makes the game go on for as long as its line does.
    pub fn extend(&mut self) {
        while let Some(next) = self.next(self.end) {
            self.end = next;
        }
    }

    /// Takes in the moves and notes of a tree with the same start, and gives whether that changed
    /// anything. If `other` is a later form of `earlier`, the notes that it has dropped go here too.
    pub fn merge(&mut self, other: &Self, earlier: Option<&Self>) -> bool {
        self.graft(Self::ROOT, other, earlier)
    }

    fn graft(&mut self, onto: NodeId, other: &Self, earlier: Option<&Self>) -> bool {
        let (count, mut has_changed) = (self.nodes.len(), false);
        let mut waiting = vec![(onto, Self::ROOT, earlier.map(|it| (it, Self::ROOT)))];
        while let Some((ours, theirs, before)) = waiting.pop() {
            let (new, notes) = (&other.nodes[theirs].notes, &mut self.nodes[ours].notes);
            let old = before.map_or(&[][..], |(tree, id)| &tree.nodes[id].notes);
            let added: Vec<_> =
                new.iter().filter(|it| !notes.contains(it) && !old.contains(it)).cloned().collect();
            let (length, is_marked) = (notes.len(), added.iter().any(|it| it.mark().is_some()));
            notes.retain(|it| {
                new.contains(it) || !(old.contains(it) || is_marked && it.mark().is_some())
            });
            has_changed |= notes.len() < length || !added.is_empty();
            notes.extend(added);
            for &child in &other.nodes[theirs].children {
                let Some((_, mv)) = other.nodes[child].origin else { continue };
                let before = before.and_then(|(tree, id)| Some((tree, tree.child(id, mv)?)));
                waiting.extend(self.add(ours, mv).map(|ours| (ours, child, before)));
            }
        }
        has_changed || self.nodes.len() > count
    }

    pub fn walk(&self) -> Vec<Visit> {
        enum Task {
            Visit(Visit),
            After(NodeId),
            /// What follows the game's end is a variation, too.
            Beyond,
        }
        let (mut visits, mut tasks) = (Vec::new(), vec![Task::After(Self::ROOT)]);
        let variation = |id| {
            [
                Task::Visit(Visit::Close),
                Task::After(id),
                Task::Visit(Visit::Move(id)),
                Task::Visit(Visit::Open),
            ]
        };
        while let Some(task) = tasks.pop() {
            let children = match task {
                Task::Visit(visit) => {
                    visits.push(visit);
                    continue;
                }
                Task::After(id) if id == self.end && self.next(id).is_some() => {
                    if id == Self::ROOT {
                        tasks.extend(
                            self.nodes[id].children.iter().rev().flat_map(|&it| variation(it)),
                        );
                    } else {
                        visits.extend([Visit::Open, Visit::Repeat(id)]);
                        tasks.extend([Task::Visit(Visit::Close), Task::Beyond]);
                    }
                    continue;
                }
                Task::After(id) => &self.nodes[id].children,
                Task::Beyond => &self.nodes[self.end].children,
            };
            if let Some((&first, others)) = children.split_first() {
                visits.push(Visit::Move(first));
                tasks.push(Task::After(first));
                tasks.extend(others.iter().rev().flat_map(|&it| variation(it)));
            }
        }
        visits
    }

    /// Puts its moves and notes in the place of the game's.
    pub fn write_into(&self, pgn: &mut Pgn) {
        pgn.moves.clear();
        pgn.notes = self.sorted_notes(Self::ROOT).map(|note| (0, note.clone())).collect();
        let (mut text, mut depth, mut needs_number) = (String::new(), 0, true);
        for visit in self.walk() {
            match visit {
                Visit::Move(id) if depth == 0 => {
                    pgn.moves.extend(self.nodes[id].origin.map(|it| it.1));
                    pgn.notes
                        .extend(self.sorted_notes(id).map(|note| (pgn.moves.len(), note.clone())));
                }
                Visit::Move(id) => text += &self.written(id, needs_number, self.sorted_notes(id)),
                Visit::Repeat(id) => text += &self.written(id, true, [].into_iter()),
                Visit::Open => {
                    text += if depth > 0 { "(" } else { "" };
                    depth += 1;
                }
                Visit::Close => {
                    text.truncate(text.trim_end().len());
                    depth -= 1;
                    if depth > 0 {
                        text += ") ";
                    } else {
                        pgn.notes
                            .push((pgn.moves.len(), Note::Variation(std::mem::take(&mut text))));
                    }
                }
            }
            needs_number = matches!(visit, Visit::Open | Visit::Close);
        }
    }

    /// The mark first, since it is written on the move.
    fn sorted_notes(&self, id: NodeId) -> impl Iterator<Item = &Note> {
        let notes = || self.nodes[id].notes.iter();
        notes().filter(|it| it.mark().is_some()).chain(notes().filter(|it| it.mark().is_none()))
    }

    fn written<'a>(
        &self,
        id: NodeId,
        needs_number: bool,
        notes: impl Iterator<Item = &'a Note>,
    ) -> String {
        let Some((parent, mv)) = self.nodes[id].origin else { return String::new() };
        let (before, mut notes) = (&self.nodes[parent].position, notes.peekable());
        let number = match before.mover() == Side::Blue && !before.is_party() {
            false => format!("{}. ", before.move_number()),
            true if needs_number => format!("{}... ", before.move_number()),
            true => String::new(),
        };
        let mark = notes.next_if(|it| it.mark().is_some()).and_then(Note::mark).unwrap_or("");
        notes.fold(format!("{number}{mv}{mark} "), |text, note| format!("{text}{note} "))
    }
}
