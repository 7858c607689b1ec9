//! A game as a tree of moves to walk in, to add to and to comment on. Every change is stored.

use ataxx_coach::Review;
use ataxx_game::Event;
use ataxx_rules::{AnyPosition, Move, NodeId, Note, Pgn, Position, Side, Tree};

use super::board::Board;
use super::lines::Lines;
use super::{notes, review};
use crate::api::{AnalysisView, NotesView, Refusal, Stage, StudyView, TaskView};
use crate::archive::Change;
use crate::context::Context;
use crate::library::{summary, tags};
use crate::pgn::{self, Comment};
use crate::records::{Findings, GameRecord, Origin, Step, StoredGame, StudyRecord, bare_pgn};
use crate::search::{Finding, Search};
use crate::shell::JobId;

const LONGEST_COMMENT: usize = 10_000;

pub(super) struct Analysis {
    pub(super) board: Board,
    pub(super) lines: Lines,
    pub(super) stored: StoredGame,
    /// A position is not, until something is added to it.
    is_stored: bool,
    findings: Findings,
    at: NodeId,
    revision: u32,
    reviewing: Option<Reviewing>,
}

struct Reviewing {
    job: JobId,
    percent: u8,
}

impl Analysis {
    /// After this many plies, or else at the end.
    pub(super) fn of_game(stored: StoredGame, plies: Option<usize>, cx: &mut Context) -> Self {
        let findings = stored.findings();
        let line = [vec![Tree::ROOT], findings.tree.path(findings.tree.end())].concat();
        let at = plies.and_then(|plies| line.get(plies).copied()).unwrap_or(findings.tree.end());
        let (board, lines) = (Board::new(*findings.tree.start(), cx), Lines::default());
        let mut analysis = Self {
            board,
            lines,
            stored,
            is_stored: true,
            findings,
            at,
            revision: 0,
            reviewing: None,
        };
        analysis.go(at);
        analysis
    }

    pub(super) fn of_line(
        start: AnyPosition,
        moves: Vec<Move>,
        plies: Option<usize>,
        cx: &mut Context,
    ) -> Option<Self> {
        let slot = cx.new_slot();
        let day = slot.started.strftime("%Y.%m.%d").to_string();
        let tags = vec![("Event".into(), pgn::STUDY.into()), ("Date".into(), day)];
        let record = GameRecord::imported(&slot, &Pgn { tags, moves, ..bare_pgn(start) }, cx.now);
        Some(Self { is_stored: false, ..Self::of_game(record.open(&slot.id, cx.now)?, plies, cx) })
    }

    /// The game, if it began as a study. Then its own moves can be changed too.
    fn own_game(&self) -> Option<&Pgn> {
        let Origin::Imported { pgn, .. } = &self.stored.origin else { return None };
        (pgn.tag("Event") == Some(pgn::STUDY)).then_some(pgn)
    }

    /// Those that lead to the board.
    pub(super) fn moves(&self) -> Vec<Move> {
        self.findings.tree.moves(self.at)
    }

    pub(super) fn submit(&mut self, event: Event, cx: &mut Context) -> Result<(), Refusal> {
        let tree = &self.findings.tree;
        match event {
            Event::Answer { mv, .. } => self.play(mv, cx)?,
            Event::Undo => tree.parent(self.at).into_iter().for_each(|node| self.go(node)),
            Event::Redo => tree.next(self.at).into_iter().for_each(|node| self.go(node)),
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        let tree = &mut self.findings.tree;
        // The board makes a forced pass by itself.
        let from = tree.add(self.at, Move::Pass).unwrap_or(self.at);
        let is_new = tree.child(from, mv).is_none();
        if is_new && tree.next(from).is_some() && !tree.has_room_below(from) {
            return Err(Refusal::TooDeep);
        }
        let node = tree.add(from, mv).ok_or(Refusal::IllegalMove)?;
        self.at = from;
        self.go(node);
        if is_new {
            self.save(cx);
        }
        Ok(())
    }

    pub(super) fn go(&mut self, node: NodeId) {
        let tree = &self.findings.tree;
        let Some(target) = tree.get(node) else { return };
        // From before the last real move, so that the board marks it.
        let mut origins =
            std::iter::successors(target.origin, |&(parent, _)| tree.get(parent)?.origin);
        let last = origins.find(|it| it.1 != Move::Pass);
        let from = last.and_then(|(parent, _)| tree.get(parent)).unwrap_or(target);
        self.board.restart(from.position);
        self.board.play(last.map(|it| it.1));
        if last.is_none_or(|(parent, _)| parent != self.at) {
            self.board.mark_as_shown();
        }
        self.at = node;
        self.lines.forget();
    }

    pub(super) fn follow(&mut self, moves: &[String]) {
        let mut node = Tree::ROOT;
        for text in moves {
            let Some(next) = text.parse().ok().and_then(|mv| self.findings.tree.child(node, mv))
            else {
                break;
            };
            node = next;
        }
        self.go(node);
    }

    /// The commands in the old comment stay, such as its arrows.
    pub(super) fn annotate(
        &mut self,
        node: NodeId,
        comment: &str,
        mark: Option<u8>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        if comment.chars().count() > LONGEST_COMMENT {
            return Err(Refusal::LongComment);
        }
        let notes = self.findings.tree.notes_mut(node).ok_or(Refusal::UnknownStudy)?;
        let old = notes::comment(notes);
        let text = [vec![comment], Comment::new(&old).commands].concat().join(" ");
        notes.retain(|note| note.mark().is_none() && !matches!(note, Note::Comment(_)));
        let mark = mark.map(Note::Glyph).filter(|it| it.mark().is_some() && node != Tree::ROOT);
        let comment = Some(Note::comment(&text)).filter(|_| !text.trim().is_empty());
        notes.splice(..0, mark.into_iter().chain(comment));
        self.save(cx);
        Ok(())
    }

    /// The parent of the move that a cut takes away, and that move's node. A pass would come back
    /// by itself, so it goes with the move before it.
    fn to_cut(&self) -> Option<(NodeId, NodeId)> {
        let tree = &self.findings.tree;
        let is_no_pass = |&id: &NodeId| {
            tree.get(id).and_then(|it| it.origin).is_some_and(|it| it.1 != Move::Pass)
        };
        let node = tree.path(self.at).into_iter().rfind(is_no_pass)?;
        let is_free = self.own_game().is_some() || !tree.path(tree.end()).contains(&node);
        tree.parent(node).zip(is_free.then_some(node))
    }

    pub(super) fn cut(&mut self, cx: &mut Context) {
        if let Some((parent, node)) = self.to_cut() {
            self.findings.tree.cut(node);
            self.go(parent);
            self.save(cx);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if let Some(mut pgn) = self.own_game().cloned() {
            self.findings.tree.extend();
            let moves = self.findings.tree.moves(self.findings.tree.end());
            if moves != pgn.moves {
                (self.findings.review, self.reviewing) = (None, None);
            }
            pgn.moves = moves;
            let record = GameRecord::imported(&self.stored.slot, &pgn, cx.now);
            if let Some(stored) = record.open(&self.stored.slot.id, cx.now) {
                self.stored = stored;
            }
            cx.save(Change::Game(Box::new(record)));
        }
        cx.save(Change::Study(
            self.stored.slot.id.clone(),
            Box::new(StudyRecord::new(&self.findings)),
        ));
        (self.is_stored, self.revision) = (true, self.revision.wrapping_add(1));
    }

    pub(super) fn start_review(&mut self, cx: &mut Context) {
        let Findings { tree, review } = &self.findings;
        if let (None, None, Some(start)) = (review, &self.reviewing, tree.start().of_two()) {
            let job = cx.search(Search::Review { start, moves: tree.moves(tree.end()) });
            self.reviewing = Some(Reviewing { job, percent: 0 });
        }
    }

    pub(super) fn stop_review(&mut self) {
        self.reviewing = None;
    }

    pub(super) fn jobs(&self) -> [Option<JobId>; 2] {
        [self.lines.job(), self.reviewing.as_ref().map(|it| it.job)]
    }

    pub(super) fn take_finding(&mut self, finding: Finding, cx: &mut Context) {
        match (finding, &mut self.reviewing) {
            (Finding::ReviewPercent(percent), Some(reviewing)) => reviewing.percent = percent,
            (Finding::Review(review), _) => self.take_review(review, cx),
            (finding, _) => {
                if let Some(position) = self.board.position().of_two() {
                    self.lines.take_finding(finding, &position);
                }
            }
        }
    }

    fn take_review(&mut self, review: Review, cx: &mut Context) {
        cx.save(Change::Progress(Step::Reviewed(review::own_mistakes(&self.stored, &review))));
        (self.findings.review, self.reviewing) = (Some(review), None);
        self.save(cx);
    }

    pub(super) fn notes(&self) -> NotesView {
        let Findings { tree, review } = &self.findings;
        NotesView {
            revision: self.revision,
            summary: summary(&self.stored),
            tags: if self.own_game().is_some() { Vec::new() } else { tags(&self.stored) },
            nodes: notes::nodes(tree, &self.stored.game().record().times.after),
            review: review.as_ref().map(|review| review::view(review, self.stored.game().plies())),
        }
    }

    pub(super) fn view(&self) -> StudyView {
        let (tree, position) = (&self.findings.tree, self.board.position());
        let can_switch =
            |it: &Position| it.outcome().is_none() && !it.targets(!it.turn()).is_empty();
        let task = TaskView::Analysis(AnalysisView {
            node: self.at,
            revision: self.revision,
            stored: self.is_stored.then(|| self.stored.slot.id.as_str().into()),
            can_cut: self.to_cut().is_some(),
            switched: position.of_two().filter(can_switch).map(|it| it.as_next_start().to_string()),
            reviewing: self.reviewing.as_ref().map(|it| it.percent),
            depth: self.lines.depth,
            lines: self.lines.views.clone(),
            engine_fault: self.lines.fault,
        });
        let mut view =
            self.board.view(task, tree.start().mover().side().unwrap_or(Side::Red), Stage::Open);
        (view.game.can_undo, view.game.can_redo) =
            (self.at != Tree::ROOT, tree.next(self.at).is_some());
        view
    }
}
