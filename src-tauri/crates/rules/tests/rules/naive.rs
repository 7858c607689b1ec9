//! The rules again, square by square on text, sharing nothing with the bitboards.

type Point = (usize, usize);

#[derive(Clone, Debug)]
pub(crate) struct Naive {
    /// From the top; `.` is empty.
    pub(crate) rows: Vec<Vec<char>>,
    pub(crate) turn: char,
    pub(crate) clock: u32,
    pub(crate) number: u32,
    pub(crate) hexagons: bool,
}

fn other(side: char) -> char {
    if side == 'x' { 'o' } else { 'x' }
}

impl Naive {
    pub(crate) fn fen(&self) -> String {
        let rows: Vec<String> = self.rows.iter().map(String::from_iter).collect();
        let board = (1..=10)
            .rev()
            .fold(rows.join("/"), |board, run| board.replace(&".".repeat(run), &run.to_string()));
        let ending = if self.hexagons { " hex" } else { "" };
        format!("{board} {} {} {}{ending}", self.turn, self.clock, self.number)
    }

    fn apart(&self, a: Point, b: Point) -> usize {
        let slanting = if self.hexagons { (a.0 + a.1).abs_diff(b.0 + b.1) } else { 0 };
        a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)).max(slanting)
    }

    fn all(&self, symbol: char) -> Vec<Point> {
        let points =
            (0..self.rows.len()).flat_map(|y| (0..self.rows[0].len()).map(move |x| (x, y)));
        points.filter(|&(x, y)| self.rows[y][x] == symbol).collect()
    }

    fn name(&self, (x, y): Point) -> String {
        format!("{}{}", char::from(b'a' + x as u8), self.rows.len() - y)
    }

    fn steps(&self, side: char) -> Vec<(Option<Point>, Point)> {
        let (own, mut steps) = (self.all(side), Vec::new());
        for to in self.all('.') {
            if own.iter().any(|&from| self.apart(from, to) == 1) {
                steps.push((None, to));
            }
            let jumpers = own.iter().filter(|&&from| self.apart(from, to) == 2);
            steps.extend(jumpers.map(|&from| (Some(from), to)));
        }
        steps
    }

    /// The winner, or `=` for a draw.
    pub(crate) fn result(&self) -> Option<char> {
        let (red, blue) = (self.all('x').len(), self.all('o').len());
        let stuck = self.steps('x').is_empty() && self.steps('o').is_empty();
        if red == 0 || blue == 0 || stuck {
            Some(['o', '=', 'x'][usize::from(red >= blue) + usize::from(red > blue)])
        } else {
            (self.clock >= 100).then_some('=')
        }
    }

    /// Each legal move with the game after it, sorted by the move's name.
    pub(crate) fn children(&self) -> Vec<(String, Self)> {
        if self.result().is_some() {
            return Vec::new();
        }
        let passed = Self {
            rows: self.rows.clone(),
            hexagons: self.hexagons,
            turn: other(self.turn),
            clock: self.clock + 1,
            number: self.number + u32::from(self.turn == 'o'),
        };
        let (enemies, mut children) = (self.all(other(self.turn)), Vec::new());
        for (from, to) in self.steps(self.turn) {
            let mut next = passed.clone();
            let captures = enemies.iter().filter(|&&enemy| self.apart(enemy, to) == 1);
            for &(x, y) in captures.chain([&to]) {
                next.rows[y][x] = self.turn;
            }
            match from {
                Some((x, y)) => next.rows[y][x] = '.',
                None => next.clock = 0,
            }
            let origin = from.map(|from| self.name(from)).unwrap_or_default();
            children.push((origin + &self.name(to), next));
        }
        if children.is_empty() {
            children.push(("0000".into(), passed));
        }
        children.sort_by(|a, b| a.0.cmp(&b.0));
        children
    }
}
