//! Rosters: a pipe table, nested lists or CSV.

mod lists;
mod sheet;
mod slots;
mod table;

use slots::Slots;
use unicode_width::UnicodeWidthStr;

use super::error::Fault;
use super::quoting::string_literal;
use super::source::Titles;
use super::text::{Piece, has_words, is_blank};
use crate::language::plain;
use crate::roster::{Roster, Slot};

pub const OUTLINE: &str = "a roster has a row of names to a line, such as | Ann | Bo |";

/// What was read in one way but may have been meant in another, each with its place in the text.
pub type Doubts = Vec<(usize, String)>;

pub fn read(text: Piece, titles: &mut Titles, doubts: &mut Doubts) -> Result<Roster, Fault> {
    let mut slots = Slots::default();
    if table::has_outer_pipes(text) {
        table::read(text, &mut slots, titles)?;
    } else if let Some(start) = lists::start(text) {
        let title = text.lines().next().filter(|line| line.end() < start.at && has_words(line.text));
        titles.extend(title.map(|title| title.trim().span()));
        lists::read(start, &mut slots)?;
    } else if table::has_inner_pipes(text) {
        table::read(text, &mut slots, titles)?;
    } else {
        slots = sheet::read(text, titles, doubts)?;
    }
    slots.finish(text)
}

/// A pipe table; or JSON lists, if a table could not keep every name exactly.
pub fn write_roster(roster: &Roster) -> String {
    let name = |row, column| roster.name(Slot::new(row, column)).unwrap_or_default();
    let fits_table = |name: &str| {
        let is_bare = name.trim_matches(is_blank) == name && plain(name) == name;
        is_bare && !name.contains(['|', '\n']) && name.contains(char::is_alphanumeric)
    };
    let (rows, columns) = (0..roster.rows(), 0..roster.columns());
    if !roster.fighters().all(|(_, name)| fits_table(name)) {
        let list = |row| columns.clone().map(|column| string_literal(name(row, column))).collect::<Vec<_>>().join(", ");
        return format!("[\n{}\n]\n", rows.map(|row| format!("  [{}]", list(row))).collect::<Vec<_>>().join(",\n"));
    }
    let widest = |column| rows.clone().map(|row| name(row, column).width()).max().unwrap_or(0);
    let widths: Vec<usize> = columns.map(widest).collect();
    let mut out = String::new();
    for row in rows {
        for (column, width) in widths.iter().enumerate() {
            let name = name(row, column);
            out.extend(["| ", name, &" ".repeat(width + 1 - name.width())]);
        }
        out.push_str("|\n");
    }
    out
}
