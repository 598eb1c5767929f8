//! Rosters: a pipe table, nested lists or CSV.

mod lists;
mod sheet;
mod slots;
mod table;

use slots::Slots;

use super::error::Fault;
use super::source::Titles;
use super::text::{Piece, has_words};
use crate::roster::Roster;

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
