//! Draws the state.

use std::time::Duration;

use ataxx_session::api::{Colour, DoorView, GameView, State};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::board::{self, piece};
use super::input::{Input, commands};
use crate::guest;
use crate::words::{self, is_plain};

const KEYS: &str = "Arrows and Enter, or type a move: g2 clones, a7c5 jumps. u undoes, q quits.";
const ASKS_TO_QUIT: &str = "Your latest moves are not saved. Quit again to drop them.";
const HIDDEN: &str = "The board is hidden while the clocks wait.";
/// A status line, the prompt and the help, at their shortest.
const FOOT_HEIGHT: u16 = 3;
const NEWS_HEIGHT: u16 = 4;
const HELP_HEIGHT: u16 = 3;

/// `waiting` shows how to be found, in place of a board. `age` is the state's, for the clocks.
pub(super) fn draw(frame: &mut Frame, state: &State, input: &Input, waiting: bool, age: Duration) {
    let (game, area) = (&state.game, frame.area());
    let invitation = state.door.as_ref().and_then(invitation).filter(|_| waiting);
    let (width, height) = match &invitation {
        Some(lines) => {
            (lines.iter().map(Line::width).max().unwrap_or(0) as u16, lines.len() as u16)
        }
        None => board::extent(game.board.size),
    };
    if area.width < width || area.height < height + FOOT_HEIGHT {
        let needed =
            format!("The terminal must be at least {width}×{}. q quits.", height + FOOT_HEIGHT);
        return write(frame, vec![needed.into()], area);
    }
    let news = news(state, input, waiting);
    // Under a tall board the help gives way only to news that needs its room.
    let spare = area.height - height - 1;
    let needed: usize = news.iter().map(|line| line.width().div_ceil(area.width.into())).sum();
    let status_height = spare.saturating_sub(HELP_HEIGHT).max(needed as u16).min(NEWS_HEIGHT);
    let [top, status, prompt, help] = Layout::vertical([
        Constraint::Length(height),
        Constraint::Length(status_height.min(spare - 1)),
        Constraint::Length(1),
        Constraint::Fill(1),
    ])
    .areas(area);

    if let Some(lines) = invitation {
        frame.render_widget(Paragraph::new(lines), top);
    } else if let Some(nearby) = state.nearby.as_ref().filter(|_| waiting) {
        write(
            frame,
            words::hosting(nearby).lines().map(|line| line.to_owned().into()).collect(),
            top,
        );
    } else {
        let [left, right] =
            Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(top);
        if game.clock.is_some_and(|clock| clock.pause_left.is_some()) {
            write(frame, vec![Line::default(), HIDDEN.into()], left);
        } else {
            frame.render_widget(Paragraph::new(board::lines(game, input)), left);
        }
        frame.render_widget(Paragraph::new(panel(game, age)), right);
    }
    write(frame, news, status);
    write(frame, vec![format!("> {}", input.typed).into()], prompt);
    frame.set_cursor_position((prompt.x + 2 + input.typed.len() as u16, prompt.y));
    let possible: Vec<_> = commands(game).into_iter().filter(|it| it.1).map(|it| it.0).collect();
    let typed = format!("You can also type: {}.", possible.join(", "));
    let is_hidden = game.clock.is_some_and(|clock| clock.pause_left.is_some());
    let fen = if is_hidden { String::new() } else { format!("FEN: {}", game.fen) };
    let lines = if waiting { vec!["q quits.".into()] } else { vec![KEYS.into(), typed, fen] };
    write(frame, lines.into_iter().map(|line: String| Line::from(line).dim()).collect(), help);
}

fn news(state: &State, input: &Input, waiting: bool) -> Vec<Line<'static>> {
    let game = &state.game;
    let news = [
        state.asks_to_quit.then(|| ASKS_TO_QUIT.into()),
        input.complaint.clone(),
        game.hint.as_ref().map(words::hint),
        words::question(state),
        (!waiting).then(|| words::status(game)),
        (waiting && state.door.is_some()).then(|| guest::HOW.into()),
    ];
    news.into_iter().flatten().chain(words::warnings(state)).map(Line::from).collect()
}

fn write(frame: &mut Frame, lines: Vec<Line>, area: Rect) {
    frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: false }), area);
}

/// A guest's address, and its code.
fn invitation(door: &DoorView) -> Option<Vec<Line<'static>>> {
    let DoorView::Open { addresses, picture, .. } = door else { return None };
    let style = if is_plain() { Style::new() } else { Style::new().white().on_black() };
    let code = guest::lines(picture).into_iter().map(|line| Span::styled(line, style).into());
    Some(addresses.first().cloned().map(Line::from).into_iter().chain(code).collect())
}

fn panel(game: &GameView, age: Duration) -> Vec<Line<'static>> {
    let player = |(colour, count): (Colour, &u32)| {
        let turn = if game.result.is_none() && game.board.turn == colour { "> " } else { "  " };
        let time = game.clock.zip(colour.side()).map(|(clock, side)| {
            let left = Duration::from_millis((*clock.left.of(side)).into());
            let spent = if clock.running == Some(side) { age } else { Duration::ZERO };
            format!("{:>6}  ", words::time(left.saturating_sub(spent)))
        });
        let name = words::name(game, colour);
        let about = format!(" {count:3}  {}{name}", time.unwrap_or_default());
        Line::from(vec![turn.into(), piece(colour), about.into()])
    };
    let mut lines = vec![Line::default()];
    lines.extend(game.board.counts.iter().map(player).chain([Line::default()]));
    if let Some(last) = &game.board.last_move {
        lines.push(format!("  Last move: {}", words::notation(last)).into());
    }
    let end = if words::is_party(game) { "Ends" } else { "Draw" };
    lines.extend(game.countdown.map(|plies| format!("  {end} in {plies} without a clone").into()));
    lines
}
