//! What the keys mean: a cursor on the board, and a line for moves and commands.

use std::time::{Duration, Instant};

use ataxx_rules::{Move, Size, Square};
use ataxx_session::api::{Action, Cell, GameView, NearbyRequest, State, Target};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::words::is_party;

const MAX_TYPED: usize = 16;
/// How long `q` waits for the rest of `quit`, which would otherwise be typed into the shell.
const PAUSE_AFTER_Q: Duration = Duration::from_millis(700);

pub(super) enum Wish {
    Act(Action),
    Nearby(NearbyRequest),
    Quit,
}

#[derive(Default)]
pub(super) struct Input {
    /// None until it is moved.
    cursor: Option<Square>,
    pub(super) selected: Option<String>,
    pub(super) typed: String,
    /// Why the last key did nothing.
    pub(super) complaint: Option<String>,
    /// Set while the line holds a lone `q`.
    pub(super) quit_at: Option<Instant>,
}

impl Input {
    /// It starts on the first square in reading order.
    pub(super) fn cursor(&self, size: Size) -> Option<Square> {
        self.cursor.filter(|&square| size.holds(square)).or(size.squares().next())
    }

    /// At a hexagon's slanting edge, it goes on to the nearest cell of the next file.
    fn move_cursor(&mut self, size: Size, files: i8, ranks: i8) -> Option<()> {
        let from = self.cursor(size)?;
        let (file, rank) =
            (from.file().checked_add_signed(files)?, from.rank().checked_add_signed(ranks)?);
        let in_file = size.squares().filter(|square| square.file() == file);
        self.cursor = Some(in_file.min_by_key(|square| square.rank().abs_diff(rank))?);
        Some(())
    }

    pub(super) fn press(&mut self, key: KeyEvent, state: &State) -> Option<Wish> {
        let size = state.game.board.size;
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        if self.quit_at.take().is_some() && !matches!(key.code, KeyCode::Char('u' | 'U')) {
            return Some(self.quit());
        }
        if self.takes_as_rest_of_undo(key.code) {
            return None;
        }
        let mut meant = Ok(None);
        match key.code {
            KeyCode::Char('c' | 'd') if control => return Some(Wish::Quit),
            KeyCode::Char(_) if control => {}
            // No square's name starts with these.
            KeyCode::Char('q' | 'Q') if self.typed.is_empty() => {
                (self.typed, self.quit_at) = ("q".into(), Some(Instant::now() + PAUSE_AFTER_Q));
            }
            KeyCode::Char('u' | 'U') if self.typed.is_empty() => {
                (self.typed, meant) = ("u".into(), command("undo", state).map(Some));
            }
            KeyCode::Left => _ = self.move_cursor(size, -1, 0),
            KeyCode::Right => _ = self.move_cursor(size, 1, 0),
            KeyCode::Up => _ = self.move_cursor(size, 0, 1),
            KeyCode::Down => _ = self.move_cursor(size, 0, -1),
            KeyCode::Enter | KeyCode::Char(' ') if self.typed.is_empty() => {
                meant = self.choose(&state.game)
            }
            KeyCode::Enter => meant = command(&std::mem::take(&mut self.typed), state).map(Some),
            KeyCode::Char(c) if c.is_ascii_graphic() && self.typed.len() < MAX_TYPED => {
                self.typed.push(c.to_ascii_lowercase());
            }
            KeyCode::Backspace => _ = self.typed.pop(),
            KeyCode::Esc => (self.typed, self.selected) = Default::default(),
            _ => {}
        }
        self.complaint = meant.as_ref().err().cloned();
        meant.ok().flatten()
    }

    /// It takes the `q` off the line, as unsaved moves can keep the program open.
    pub(super) fn quit(&mut self) -> Wish {
        (self.typed, self.quit_at) = Default::default();
        Wish::Quit
    }

    /// A `q` that waits is kept.
    pub(super) fn forget_the_game(&mut self) {
        let typed = if self.quit_at.is_some() { "q".into() } else { String::new() };
        *self = Self { typed, quit_at: self.quit_at, ..Self::default() };
    }

    /// `u` has acted already, so the rest of its word and its Enter do nothing more. Any other key
    /// goes on without the `u`.
    fn takes_as_rest_of_undo(&mut self, key: KeyCode) -> bool {
        let Some(rest) = "undo".strip_prefix(&self.typed).filter(|_| !self.typed.is_empty()) else {
            return false;
        };
        match key {
            KeyCode::Char(c) if rest.starts_with(c.to_ascii_lowercase()) => {
                self.typed.push(c.to_ascii_lowercase());
            }
            KeyCode::Backspace => _ = self.typed.pop(),
            // The `n` of `un` may be `no`, or the start of `new`.
            _ if self.typed == "un" => {
                self.typed = "n".into();
                return false;
            }
            _ => {
                self.typed.clear();
                return key == KeyCode::Enter;
            }
        }
        true
    }

    /// As a tap in the window: a piece is selected, and an empty square is cloned or jumped to.
    fn choose(&mut self, game: &GameView) -> Result<Option<Wish>, String> {
        let (board, cursor) = (&game.board, self.cursor(game.board.size));
        let under_cursor = board.size.frame().zip(&board.cells).find(|it| Some(it.0) == cursor);
        let Some((square, &cell)) = under_cursor else { return Ok(None) };
        let square = square.to_string();
        if cell == Cell::from(board.turn) && !game.targets.is_empty() {
            self.selected = (self.selected.as_ref() != Some(&square)).then_some(square);
            return Ok(None);
        }
        let target = target(game, &square)?;
        let from = match (self.selected.take(), &target.clone_from[..], &target.jump_from[..]) {
            (Some(from), ..) => from,
            (None, [from, ..], _) | (None, [], [from]) => from.clone(),
            _ => return Err("Choose the piece that should jump first".into()),
        };
        make_move(game, from, square).map(Some)
    }
}

fn target<'a>(game: &'a GameView, to: &str) -> Result<&'a Target, String> {
    game.targets.iter().find(|target| target.to == to).ok_or_else(|| match game.result {
        Some(_) => "The game is over".into(),
        None if game.targets.is_empty() => "It is not your turn".into(),
        None => format!("No piece can move to {to}"),
    })
}

fn make_move(game: &GameView, from: String, to: String) -> Result<Wish, String> {
    let target = target(game, &to)?;
    if !target.clone_from.contains(&from) && !target.jump_from.contains(&from) {
        return Err(format!("No piece of yours can move from {from} to {to}"));
    }
    Ok(Wish::Act(Action::Move { request: game.request, from, to }))
}

/// Each with whether it can be used now.
pub(super) fn commands(game: &GameView) -> [(&'static str, bool, Action); 7] {
    let remote = game.remote.as_ref();
    let again = if is_party(game) { Action::Rematch } else { Action::PlayAgain };
    [
        ("undo", remote.map_or(game.can_undo, |remote| remote.can_ask_takeback), Action::Undo),
        ("redo", game.can_redo, Action::Redo),
        ("hint", remote.is_none() && !game.targets.is_empty(), Action::Hint),
        ("finish", game.can_finish, Action::Finish),
        ("draw", remote.is_some_and(|remote| remote.can_offer_draw), Action::OfferDraw),
        ("resign", game.can_resign, Action::Resign),
        ("new", remote.is_none() || game.result.is_some(), again),
    ]
}

fn command(text: &str, state: &State) -> Result<Wish, String> {
    let game = &state.game;
    if let Some((_, possible, action)) = commands(game).into_iter().find(|it| it.0 == text) {
        return possible.then_some(Wish::Act(action)).ok_or(format!("You can't use {text} now"));
    }
    match text {
        "q" | "quit" | "exit" => Ok(Wish::Quit),
        "claim" if game.remote.as_ref().is_some_and(|remote| remote.can_claim) => {
            Ok(Wish::Nearby(NearbyRequest::ClaimWin { game: game.id.clone() }))
        }
        "claim" => Err("You can claim the win only once a friend's time is gone".into()),
        "y" | "yes" | "n" | "no" => {
            answer(text.starts_with('y'), state).ok_or("Nobody has asked you anything".into())
        }
        _ => match text.parse() {
            Ok(Move::Jump { from, to }) => make_move(game, from.to_string(), to.to_string()),
            Ok(Move::Clone { to }) => match target(game, &to.to_string())?.clone_from.first() {
                Some(from) => make_move(game, from.clone(), to.to_string()),
                None => Err(format!("Only a jump reaches {to}: type its piece's square first")),
            },
            Ok(Move::Pass) => Err("A pass is made for you when you have no move".into()),
            Err(_) => Err(format!("{text:?} is neither a move nor a command")),
        },
    }
}

fn answer(accept: bool, state: &State) -> Option<Wish> {
    if let Some(incoming) = state.nearby.as_ref()?.incoming.as_ref() {
        return Some(Wish::Nearby(NearbyRequest::Answer {
            invitation: incoming.id.clone(),
            accept,
        }));
    }
    Some(Wish::Act(Action::Answer { offer: state.game.remote.as_ref()?.their_offer?, accept }))
}
