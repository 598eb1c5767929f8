//! Building a line with the pointer. Each piece edits the text, so the keyboard can take over at any point.

use crate::drill::{Action, Address, Axis, Book, Call, Cell, Formation, MOST_TIMES, Order, Part};
use crate::game::actions::Piece;
use crate::language::Voice;
use crate::language::{parse_instruction, with_address};

/// Names for routines that are taught without a keyboard. There is one more than a book can hold.
const NAMES: [&str; 9] = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india"];

/// The line before its last order, and that order, which may be only an address so far.
fn split_last(line: &str) -> (&str, &str) {
    let line = line.trim_end();
    let start = line.strip_suffix('!').unwrap_or(line).rfind(['!', ';', ':']).map_or(0, |end| end + 1);
    (line[..start].trim_end(), line[start..].trim_start())
}

/// It ends in a space, so that the next address begins a new order.
fn joined(line: &str, words: &str) -> String {
    match line.trim_end() {
        "" => format!("{words} "),
        line if line.ends_with(['!', ',', ':', ';']) => format!("{line} {words} "),
        line => format!("{line}; {words} "),
    }
}

fn stepped(number: u32, more: bool) -> u32 {
    if more { number.saturating_add(1) } else { (number - 1).max(1) }
}

fn recounted(part: Part, more: bool) -> Part {
    match part {
        Part::Call(call) => Call { times: stepped(call.times, more).min(MOST_TIMES), ..call }.into(),
        Part::Order(order) => match order.action.beats().map(|steps| stepped(steps, more)) {
            Some(1) => Order { action: Action::Forward, ..order }.into(),
            Some(steps) => Order { action: Action::Steps(steps), ..order }.into(),
            None => part,
        },
    }
}

fn renumbered(address: Address, more: bool) -> Address {
    if let Address::Nth(axis, number) = address { Address::Nth(axis, stepped(number, more)) } else { address }
}

fn part_of(order: &str) -> Option<Part> {
    parse_instruction(order).ok()?.part()
}

/// Of the last order, if that is an address with no action yet.
pub fn open_address(line: &str) -> Option<Address> {
    let (_, last) = split_last(line);
    last.ends_with(',').then(|| part_of(&format!("{last} Turn East!")))?.map(Part::address)
}

/// Whether the last order has begun, and waits for its action.
pub fn lacks_action(line: &str) -> bool {
    line.trim_end().ends_with(',')
}

pub fn with_piece(line: &str, piece: &Piece, book: &Book) -> String {
    let (earlier, last) = split_last(line);
    let changed = |change: &dyn Fn(Part) -> Part| {
        part_of(last).map_or_else(|| line.to_owned(), |part| joined(earlier, &change(part).wording(Voice::Gruff)))
    };
    match (piece, open_address(line)) {
        (Piece::Words(words), _) => joined(line, words),
        (Piece::AtAWall, _) => joined(line, "At a wall,"),
        (Piece::Teach, _) if line.contains(':') => line.to_owned(),
        (Piece::Teach, _) => {
            let name = NAMES.into_iter().find(|&name| book.names().all(|taught| taught.as_str() != name));
            format!("Teach {}: {line}", name.unwrap_or_default())
        }
        (&Piece::Count { more }, _) => changed(&|part| recounted(part, more)),
        (&Piece::Line { more }, Some(address)) => with_address(line, renumbered(address, more)),
        (&Piece::Line { more }, None) => changed(&|part| part.addressed(renumbered(part.address(), more))),
        (Piece::DeleteLast, _) if earlier.is_empty() || last.is_empty() => String::new(),
        (Piece::DeleteLast, _) => format!("{earlier} "),
    }
}

/// Addresses a soldier's row, or his column if his row is addressed already.
pub fn with_soldier(line: &str, cell: Cell, formation: &Formation) -> String {
    let address = |axis, line| formation.number(axis, line).map(|number| Address::Nth(axis, number.into()));
    let (row, column) = (address(Axis::Row, cell.row), address(Axis::Column, cell.column));
    let with_row = row.map_or_else(|| line.to_owned(), |row| with_address(line, row));
    column.filter(|_| with_row == line).map_or(with_row, |column| with_address(line, column))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drill::{Field, Rank};

    fn built(line: &str, pieces: &[Piece]) -> String {
        pieces.iter().fold(line.to_owned(), |line, piece| with_piece(&line, piece, &Book::default()))
    }

    #[test]
    fn pieces_make_any_count_any_line_a_standing_order_and_a_teaching() {
        let [forward, west] = ["Go forward!", "Turn West!"].map(|words| Piece::Words(words.into()));
        let (more, next_line) = (Piece::Count { more: true }, Piece::Line { more: true });
        let line =
            built("1st row, ", &[next_line.clone(), forward, more.clone(), more.clone(), next_line, Piece::Teach]);
        assert_eq!(line, "Teach alpha: 3rd row, Go forward 3 steps! ");
        let line = built(&with_address(&line, Address::Last(Axis::Column)), &[Piece::AtAWall, west]);
        assert_eq!(parse_instruction(&line).unwrap().parts().count(), 2);
        assert_eq!(built(&line, &[Piece::DeleteLast, Piece::DeleteLast]), "Teach alpha: ");
        assert_eq!(with_address("Teach alpha: ", Address::Nth(Axis::Row, 1)), "Teach alpha: 1st row, ");
        assert_eq!(built("Do alpha! ", &vec![more; 30]), "Do alpha 20 times! ");
    }

    #[test]
    fn a_second_click_on_a_soldier_addresses_his_column() {
        let field = Field::training(Rank::Corporal);
        let (cell, formation) = (field.soldiers()[1].cell, field.formation());
        let once = with_soldier("", cell, &formation);
        assert_eq!((once.as_str(), with_soldier(&once, cell, &formation).as_str()), ("1st row, ", "2nd column, "));
    }
}
