//! The field for people: the formation's numbers along its edges, and the goal beside it.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};

use crate::console::streams::{FAINT, GOOD};
use crate::drill::{Axis, Cell, Facing, Field, Formation, Rank, Soldier, StandingOrder, Terrain, Turn};
use crate::puzzle::Goal;

/// The most rows and columns shown on a terminal, where an army would scroll past as noise.
const TERMINAL_ROWS: u16 = 40;
const TERMINAL_COLUMNS: u16 = 24;
/// A field and its goal stand side by side if they fit in this many characters.
const PAGE_WIDTH: usize = 80;
const RANK_COLOURS: [AnsiColor; 3] = [AnsiColor::Yellow, AnsiColor::Cyan, AnsiColor::Magenta];

pub struct Picture<'a> {
    field: &'a Field,
    goal: Option<&'a Goal>,
    formation: Formation,
    rows: Range<u16>,
    columns: Range<u16>,
    /// The characters taken by a row's number, and by a cell.
    margin: usize,
    pitch: usize,
}

/// What one cell shows.
#[derive(Clone, Copy, Default)]
struct Token {
    rank: Option<Rank>,
    sign: char,
    frozen: bool,
    terrain: Terrain,
    standing: StandingOrder,
    style: Style,
}

impl<'a> Picture<'a> {
    pub fn new(field: &'a Field, goal: Option<&'a Goal>, on_terminal: bool) -> Self {
        let formation = field.formation();
        // A part of a field starts a little before its first soldier, so that it is never all empty ground.
        let first = field.soldiers().first().map(|soldier| soldier.cell).unwrap_or_default();
        let view = |lines: u16, most: u16, manned: u16| {
            let shown = if on_terminal { lines.min(most) } else { lines };
            let start = manned.saturating_sub(2).min(lines - shown);
            start..start + shown
        };
        let rows = view(field.size().rows(), TERMINAL_ROWS, first.row);
        let columns = view(field.size().columns(), TERMINAL_COLUMNS, first.column);
        let digits = |axis, lines: &Range<u16>| {
            lines.clone().rev().find_map(|line| formation.number(axis, line)).unwrap_or(0).to_string().len()
        };
        let ground = field.ground();
        let suffixes = field.soldiers().iter().map(|man| suffix(man.frozen, ground.terrain(man.cell), man.standing));
        let token_width =
            2 + suffixes.map(|it| it.concat().len()).fold(ground.has_plates_or_gates().into(), usize::max);
        let (margin, pitch) = (digits(Axis::Row, &rows), digits(Axis::Column, &columns).max(token_width) + 1);
        Self { field, goal, formation, rows, columns, margin, pitch }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let width = self.columns.len() * self.pitch;
        let beside = self.goal.filter(|_| self.margin + 2 * width + 6 <= PAGE_WIDTH);
        let number =
            |axis, line| self.formation.number(axis, line).map(|number| number.to_string()).unwrap_or_default();
        let mut write_line = |label: &str, left: String, right: Option<String>| {
            let line = format!("{label:>0$} {left}     {1}", self.margin, right.unwrap_or_default());
            writeln!(out, "{}", line.trim_end())
        };

        let ruler = self
            .columns
            .clone()
            .map(|column| format!("{:1$}", format!("{:>2}", number(Axis::Column, column)), self.pitch));
        write_line("", ruler.collect(), beside.map(|_| " goal".into()))?;
        for row in self.rows.clone() {
            let goal = beside.map(|goal| self.line(row, |cell| self.goal_token(goal, cell)));
            write_line(&number(Axis::Row, row), self.line(row, |cell| self.field_token(cell)), goal)?;
        }
        if let (Some(goal), None) = (self.goal, beside) {
            write_line("", " goal".into(), None)?;
            for row in self.rows.clone() {
                write_line("", self.line(row, |cell| self.goal_token(goal, cell)), None)?;
            }
        }
        let size = self.field.size();
        if self.rows.len() * self.columns.len() < size.area() {
            let (rows, columns) = (size.rows(), size.columns());
            writeln!(out, "{FAINT}Part of a field of {rows} × {columns}; --format grid prints it all.{FAINT:#}")?;
        }
        Ok(())
    }

    fn line(&self, row: u16, token: impl Fn(Cell) -> Token) -> String {
        let mut line = String::new();
        for column in self.columns.clone() {
            let Token { rank, sign, frozen, terrain, standing, style } = token(Cell::new(row, column));
            let (letter, suffix) =
                (rank.map_or(" ", |rank| &rank.name()[..1]), suffix(frozen, terrain, standing).concat());
            // Writing to a string cannot fail.
            let _ = write!(line, "{style}{letter}{sign}{style:#}{suffix:0$}", self.pitch - 2);
        }
        line
    }

    fn field_token(&self, cell: Cell) -> Token {
        let mark = self.goal.and_then(|goal| goal.mark_at(cell));
        match self.field.soldier_at(cell) {
            Some(soldier) => {
                let in_place = mark.is_some_and(|mark| mark.is_met_by(soldier));
                let style = if in_place { GOOD } else { RANK_COLOURS[soldier.rank as usize].on_default() };
                let Soldier { rank, facing, frozen, standing, .. } = soldier;
                Token { rank: Some(rank), sign: arrow(facing), frozen, standing, style, ..self.ground_token(cell) }
            }
            None if mark.is_some() => Token { sign: 'o', style: Style::new(), ..self.ground_token(cell) },
            None => self.ground_token(cell),
        }
    }

    fn goal_token(&self, goal: &Goal, cell: Cell) -> Token {
        match goal.mark_at(cell) {
            Some(mark) => Token {
                rank: mark.rank,
                sign: mark.facing.map_or('o', arrow),
                style: Style::new(),
                ..self.ground_token(cell)
            },
            None => self.ground_token(cell),
        }
    }

    fn ground_token(&self, cell: Cell) -> Token {
        let terrain = self.field.ground().terrain(cell);
        let (sign, style) = match terrain {
            Terrain::Open => ('.', FAINT),
            Terrain::Sandbag => ('#', Style::new()),
            Terrain::Plate | Terrain::Gate | Terrain::Tent => ('.', Style::new()),
        };
        Token { sign, style, terrain, ..Token::default() }
    }
}

/// The signs of grid notation that follow a cell, and then a standing order in its shorthand.
fn suffix(frozen: bool, terrain: Terrain, standing: StandingOrder) -> [&'static str; 3] {
    let ground = match terrain {
        Terrain::Open | Terrain::Sandbag => "",
        Terrain::Plate => "_",
        Terrain::Gate => "+",
        Terrain::Tent => "=",
    };
    let badge = match standing {
        StandingOrder::Halt => "",
        StandingOrder::Face(way) => ["@n", "@e", "@s", "@w"][way as usize],
        StandingOrder::Turn(Turn::Left) => "@l",
        StandingOrder::Turn(Turn::Right) => "@r",
        StandingOrder::Turn(Turn::Backward) => "@b",
    };
    [if frozen { "*" } else { "" }, ground, badge]
}

fn arrow(facing: Facing) -> char {
    ['↑', '→', '↓', '←'][facing as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drill::{Ground, Size};

    #[test]
    fn a_terminal_shows_a_manned_part_of_a_large_field() {
        let corners = [Cell::new(0, 99), Cell::new(99, 0)].map(|cell| Soldier::new(cell, Facing::East, Rank::Corporal));
        let field = Field::new(Ground::new(Size::clamped(100, 100), []), corners.into()).unwrap();
        let [whole, part] = [false, true].map(|on_terminal| {
            let mut out = Vec::new();
            Picture::new(&field, None, on_terminal).write(&mut out).unwrap();
            String::from_utf8(out).unwrap()
        });
        assert_eq!((whole.lines().count(), whole.matches("c→").count()), (101, 2));
        assert_eq!((part.lines().count(), part.matches("c→").count()), (42, 1));
        assert!(part.contains("Part of a field of 100 × 100"));
    }
}
