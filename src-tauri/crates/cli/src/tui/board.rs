//! Draws the board. Every mark is a character, so nothing depends on colour.

use ataxx_rules::{Size, Square};
use ataxx_session::api::{Cell, Colour, GameView};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::input::Input;
use crate::words::is_plain;

/// The columns and the lines that the board takes, with its labels and a margin.
pub(super) fn extent(size: Size) -> (u16, u16) {
    let lowest = size.squares().map(|square| line_of(size, square)).max().unwrap_or(0);
    (3 * u16::from(size.width()) + 5, lowest as u16 + 2)
}

/// Each file is a column. A hexagon's cells are two lines apart, and its files interlock.
fn line_of(size: Size, square: Square) -> usize {
    let row = size.height() - 1 - square.rank();
    usize::from(size.hexagon_side().map_or(row + 1, |side| 2 * row + square.file() + 2 - side))
}

pub(super) fn piece(colour: Colour) -> Span<'static> {
    let (symbol, colour) = match colour {
        Colour::Red => ("X", Color::LightRed),
        Colour::Blue => ("O", Color::LightBlue),
        Colour::Green => ("G", Color::LightGreen),
        Colour::Yellow => ("Y", Color::LightYellow),
    };
    Span::styled(symbol, if is_plain() { Style::new() } else { Style::new().fg(colour) }).bold()
}

pub(super) fn lines(game: &GameView, input: &Input) -> Vec<Line<'static>> {
    let size = game.board.size;
    let label = |text: String| vec![format!("{text:^3}").dim()];
    let blank = vec![label(String::new()); usize::from(size.width()) + 1];
    let mut places = vec![blank; extent(size).1.into()];
    let on_board = |square: Option<Square>| square.is_some_and(|it| size.holds(it));
    for (square, &cell) in size.frame().zip(&game.board.cells).filter(|it| size.holds(it.0)) {
        let (file, rank) = (square.file(), square.rank());
        let (line, column) = (line_of(size, square), usize::from(file) + 1);
        places[line][column] = marked(game, input, square, cell);
        if !on_board(file.checked_sub(1).and_then(|left| Square::new(left, rank))) {
            let rise = usize::from(size.hexagon_side().is_some());
            places[line - rise][column - 1] = label(format!("{:2}", rank + 1));
        }
        if !on_board(rank.checked_sub(1).and_then(|below| Square::new(file, below))) {
            places[line + 1][column] = label(char::from(b'a' + file).into());
        }
    }
    places.into_iter().map(|line| line.concat().into()).collect()
}

fn marked(game: &GameView, input: &Input, square: Square, cell: Cell) -> Vec<Span<'static>> {
    let name = square.to_string();
    let reach = |from: &String| {
        let target = game.targets.iter().find(|target| target.to == name)?;
        (target.clone_from.contains(from).then_some("+"))
            .or(target.jump_from.contains(from).then_some("*"))
    };
    let symbol = match cell {
        Cell::Red => piece(Colour::Red),
        Cell::Blue => piece(Colour::Blue),
        Cell::Green => piece(Colour::Green),
        Cell::Yellow => piece(Colour::Yellow),
        Cell::Barrier => "#".into(),
        Cell::Empty => input.selected.as_ref().and_then(reach).map_or(".".dim(), Span::from),
    };
    let (before, after) = match &game.board.last_move {
        _ if input.cursor(game.board.size) == Some(square) => ("[", "]"),
        _ if input.selected.as_ref() == Some(&name) => ("<", ">"),
        Some(last) if last.to == name => ("(", ")"),
        _ => (" ", " "),
    };
    vec![before.into(), symbol, after.into()]
}
