//! The chosen row of the sheet, and the edit that each thing done to it comes to.

use crate::drill::{Edit, Instruction, Part, Routine, Sheet};
use crate::game::actions::SheetRow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub row: SheetRow,
    /// What is typed goes before the row, and not in its place.
    pub inserts: bool,
}

fn line_at(sheet: &Sheet, line: usize) -> Option<&Instruction> {
    Some(&sheet.backward().nth(sheet.len().checked_sub(line + 1)?)?.instruction)
}

fn routine_at(sheet: &Sheet, line: usize) -> Option<&Routine> {
    if let Instruction::Teach(routine) = line_at(sheet, line)? { Some(routine) } else { None }
}

/// What a row says. `None` if the sheet has no such row.
pub fn contents(sheet: &Sheet, row: SheetRow) -> Option<Instruction> {
    match row.part {
        None => line_at(sheet, row.line).cloned(),
        Some(part) => Some((*routine_at(sheet, row.line)?.parts.get(part)?).into()),
    }
}

/// The lowest row of a line, which for a teaching is its last order.
pub fn last_row_of(sheet: &Sheet, line: usize) -> SheetRow {
    SheetRow { line, part: routine_at(sheet, line).map(|routine| routine.parts.len() - 1) }
}

/// The first row is its own neighbour above. The last has none below.
pub fn neighbour(sheet: &Sheet, row: SheetRow, earlier: bool) -> Option<SheetRow> {
    if earlier {
        return Some(match (row.part, row.line) {
            (Some(part), _) => SheetRow { part: part.checked_sub(1), ..row },
            (None, 0) => row,
            (None, line) => last_row_of(sheet, line - 1),
        });
    }
    let inside = SheetRow { part: Some(row.part.map_or(0, |part| part + 1)), ..row };
    [inside, SheetRow::of_line(row.line + 1)].into_iter().find(|&row| contents(sheet, row).is_some())
}

/// The edit that changes the orders of the routine on a line.
fn within_routine(sheet: &Sheet, line: usize, change: impl FnOnce(&mut Vec<Part>)) -> Option<Edit> {
    let mut routine = routine_at(sheet, line)?.clone();
    change(&mut routine.parts);
    Some(Edit::Change(line, vec![routine.into()]))
}

impl Choice {
    /// The edit that puts these here; with none, the row is deleted. `None` for a teaching within a routine.
    pub fn putting(self, sheet: &Sheet, new: Vec<Instruction>) -> Option<Edit> {
        let SheetRow { line, part } = self.row;
        contents(sheet, self.row)?;
        let Some(part) = part else {
            return Some(match new[..] {
                _ if self.inserts => Edit::Insert(line, new),
                [] => Edit::Delete(line),
                _ => Edit::Change(line, new),
            });
        };
        let new: Vec<Part> = new.iter().map(Instruction::part).collect::<Option<_>>()?;
        let replaced = part..part + usize::from(!self.inserts);
        within_routine(sheet, line, |parts| _ = parts.splice(replaced, new))
    }

    /// The edit that swaps the row with its neighbour, and where it then is. An order stays within its routine.
    pub fn moving(self, sheet: &Sheet, earlier: bool) -> Option<(Edit, SheetRow)> {
        let beside = |place: usize| if earlier { place.checked_sub(1) } else { Some(place + 1) };
        let SheetRow { line, part } = self.row;
        let Some(part) = part else {
            let to = beside(line).filter(|&to| to < sheet.len())?;
            return Some((Edit::Move { from: line, to }, SheetRow::of_line(to)));
        };
        let to = beside(part)?;
        let row = SheetRow { line, part: Some(to) };
        contents(sheet, row)?;
        Some((within_routine(sheet, line, |parts| parts.swap(part, to))?, row))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drill::Line;
    use crate::language::{Command, Voice, parse_instruction};

    fn sheet() -> Sheet {
        let lines = ["e", "Teach hop: f; s", "Do hop 2 times"].map(|words| parse_instruction(words).unwrap());
        lines.into_iter().fold(Sheet::default(), |sheet, instruction| sheet.with(Line { instruction, idle: false }))
    }

    #[test]
    fn the_rows_run_through_a_routines_orders_both_ways() {
        let (sheet, first) = (sheet(), SheetRow::of_line(0));
        let down: Vec<_> = std::iter::successors(Some(first), |&row| neighbour(&sheet, row, false)).collect();
        let places: Vec<_> = down.iter().map(|row| (row.line, row.part)).collect();
        assert_eq!(places, [(0, None), (1, None), (1, Some(0)), (1, Some(1)), (2, None)]);
        assert!(down.windows(2).all(|pair| neighbour(&sheet, pair[1], true) == Some(pair[0])));
    }

    #[test]
    fn an_order_of_a_routine_is_changed_inserted_deleted_and_moved_like_a_line() {
        let (sheet, row) = (sheet(), SheetRow { line: 1, part: Some(1) });
        let worded = |edit: Option<Edit>| Command::Edit(edit.unwrap()).wording(Voice::Gruff);
        let west = || vec![parse_instruction("w").unwrap()];
        let choice = Choice { row, inserts: false };
        assert_eq!(worded(choice.putting(&sheet, west())), "change 2: Teach hop: Go forward! Turn West!");
        assert_eq!(worded(choice.putting(&sheet, Vec::new())), "change 2: Teach hop: Go forward!");
        let inserted = Choice { row, inserts: true }.putting(&sheet, west());
        assert_eq!(worded(inserted), "change 2: Teach hop: Go forward! Turn West! Turn South!");
        let moved = choice.moving(&sheet, true).map(|(edit, _)| edit);
        assert_eq!(worded(moved), "change 2: Teach hop: Turn South! Go forward!");
        assert_eq!(choice.moving(&sheet, false), None);
    }
}
