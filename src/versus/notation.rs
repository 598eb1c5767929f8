//! A position as text, with `W` or `E` before each arrow, and the line of JSON that reports a go.

use serde::Serialize;

use super::{Go, Man, Position, Side};
use crate::drill::{Ground, Rank, Soldier, Terrain};
use crate::files::{FieldOrLevel, FileError, Loaded, Source};

/// The most rows, and the most columns, of a position.
pub const MOST_LINES: u16 = 16;
const LEGEND: &str = "write . for an empty place, # for a sandbag, and W or E before ^ > v < for a man, as in W>";

/// In any notation that a field may have. `goes` is the number already made.
pub fn read_position(source: &Source, goes: u32) -> Result<Loaded<Position>, FileError> {
    // The drill's reader knows every way of saving a grid, so it is given the sides as two ranks.
    let (ranked, lettered_men) = with_ranks_for_sides(source.text());
    let Loaded { value, notices } =
        Source::from_text(source.name(), &ranked)?.drill(Rank::Greenhorn).map_err(|error| {
            let help = if error.help().contains("for a soldier") { LEGEND } else { error.help() };
            fault(source, error.position(), error.message(), help)
        })?;
    let refuse = |message: &str, help: &str| Err(fault(source, None, message, help));
    let FieldOrLevel::Field(field) = value else {
        return refuse("this is a level of the drill, not a position", LEGEND);
    };
    if field.size().rows().max(field.size().columns()) > MOST_LINES {
        return refuse(
            &format!("a position has at most {MOST_LINES} rows and {MOST_LINES} columns"),
            "make it smaller",
        );
    }
    let has_ranks = field.soldiers().iter().filter(|soldier| soldier.rank != Rank::Greenhorn).count() != lettered_men;
    let has_fixtures = field.ground().features().any(|(_, terrain)| terrain != Terrain::Sandbag);
    if has_ranks || has_fixtures || field.soldiers().iter().any(|soldier| soldier.frozen) {
        return refuse("Versus has no ranks, frozen men, plates, gates or tents", LEGEND);
    }
    let mut men = Vec::new();
    for &Soldier { cell, facing, rank, .. } in field.soldiers() {
        let side = match rank {
            Rank::Corporal => Some(Side::West),
            Rank::Sergeant => Some(Side::East),
            // A stage is drawn with bare arrows, each pointing at its side's far edge.
            Rank::Greenhorn => Side::ALL.into_iter().find(|side| lettered_men == 0 && side.onward() == facing),
        };
        let Some(side) = side else {
            return refuse(&format!("the man in row {}, column {} has no side", cell.row + 1, cell.column + 1), LEGEND);
        };
        men.push(Man { cell, side, facing });
    }
    let position = Position::new(Ground::clone(field.ground()), men, goes);
    match Side::ALL.into_iter().find(|&side| position.count(side) == 0) {
        Some(side) => refuse(&format!("{} has no men", side.name()), LEGEND),
        None => Ok(Loaded { value: position, notices }),
    }
}

/// The text with `c` for each man's `W` and `s` for his `E`, and how many such men there are. Words are left alone.
fn with_ranks_for_sides(text: &str) -> (String, usize) {
    let (mut ranked, mut men) = (String::with_capacity(text.len()), 0);
    for run in text.split_inclusive(|sign: char| !sign.is_alphabetic()) {
        let is_word = run.contains(|sign: char| sign.is_alphabetic() && !"wevWEV".contains(sign));
        for (at, sign) in run.char_indices() {
            let is_side =
                !is_word && "weWE".contains(sign) && run[at + 1..].starts_with(|next| "^>vV<↑→↓←".contains(next));
            men += usize::from(is_side);
            ranked.push(match sign {
                'w' | 'W' if is_side => 'c',
                'e' | 'E' if is_side => 's',
                _ => sign,
            });
        }
    }
    (ranked, men)
}

/// At a line and column, both from 1, or else at the start.
fn fault(source: &Source, place: Option<(usize, usize)>, message: &str, help: &str) -> FileError {
    let (number, column) = place.unwrap_or((1, 1));
    let line = source.text().lines().nth(number - 1).unwrap_or_default();
    let start = line.char_indices().nth(column - 1).map_or(line.len(), |(at, _)| at);
    FileError::in_line(source.name(), number, line, start..line.ceil_char_boundary(start + 1), message, help)
}

/// With one space between cells.
pub fn write_rows(position: &Position) -> Vec<String> {
    let size = position.ground().size();
    let written = |cell| match position.man_at(cell) {
        Some(man) => format!("{}{}", &man.side.name()[..1], ['^', '>', 'v', '<'][man.facing as usize]),
        None if position.ground().has_sandbag(cell) => "#".into(),
        None => ".".into(),
    };
    let cells: Vec<String> = size.cells().map(written).collect();
    cells.chunks(size.columns().into()).map(|row| row.join(" ")).collect()
}

/// For `versus --format replies` and the window's trace.
#[derive(Serialize)]
pub struct GoLine {
    order: Option<String>,
    field: Vec<String>,
    goes: u32,
    to_go: String,
    outcome: Option<OutcomeLine>,
}

#[derive(Serialize)]
struct OutcomeLine {
    winner: Option<String>,
    by: &'static str,
}

impl GoLine {
    pub fn new(go: Option<Go>, position: &Position) -> Self {
        let name = |side: Side| side.name().to_lowercase();
        Self {
            order: go.map(|go| go.to_string()),
            field: write_rows(position),
            goes: position.goes(),
            to_go: name(position.to_go()),
            outcome: position.outcome().map(|it| OutcomeLine { winner: it.winner.map(name), by: it.by.name() }),
        }
    }
}
