//! Plain search with a routine: it lists every routine, and follows the game's own rules.

use std::collections::{HashMap, HashSet};

use fall_in::internal::drill::{
    Address, Allowed, Axis, Book, Call, Field, MOST_TIMES, Name, Order, Part, Rank, Routine,
};
use fall_in::internal::puzzle::Without;

use super::orders::{addresses, longest_march, orders_for, understood};

pub fn name() -> Name {
    Name::new("sample").unwrap()
}

pub fn book_of(parts: Vec<Part>) -> Book {
    let mut book = Book::default();
    book.teach(Routine { name: name(), parts }.into()).unwrap();
    book
}

/// Every order that a routine might hold, whether or not it names anybody now.
pub fn parts(field: &Field, allowed: Allowed, without: Without) -> Vec<Order> {
    let (size, men) = (field.size(), field.soldiers().len() as u16);
    let mut addresses = addresses(|axis| men.min(if axis == Axis::Row { size.rows() } else { size.columns() }));
    addresses.extend(Axis::ALL.map(Address::Last));
    addresses.truncate(if men == 1 { 1 } else { addresses.len() });
    orders_for(field, &addresses, longest_march(field, allowed), allowed, without)
}

pub fn call_addresses(field: &Field, without: Without) -> Vec<Address> {
    let (formation, soldiers) = (field.formation(), field.soldiers());
    let tells_apart = soldiers.len() > 1 && soldiers.iter().any(|man| man.rank > Rank::Greenhorn);
    let is_usable = |address: &Address| match address {
        Address::Alternate(..) => tells_apart && !without.parity,
        _ => tells_apart || *address == Address::Everybody,
    };
    addresses(|axis| formation.count(axis)).into_iter().filter(is_usable).collect()
}

/// What each call leads to, up to the count at which a field comes round again.
fn after_calls(field: &Field, book: &Book, without: Without) -> Vec<Field> {
    let mut reached = Vec::new();
    for name in book.names() {
        for address in call_addresses(field, without) {
            let first = reached.len();
            for times in 1..=MOST_TIMES {
                let mut after = field.clone();
                let is_refused = after.call(Call { address, name, times }, book).is_err();
                if is_refused || after == *field || reached[first..].contains(&after) {
                    break;
                }
                reached.push(after);
            }
        }
    }
    reached
}

/// The fields at each number of lines from `start`, up to `lines`, with the routines of `book`.
pub fn layers(start: &Field, book: &Book, allowed: Allowed, without: Without, lines: u32) -> Vec<Vec<Field>> {
    let (mut layers, mut seen) = (vec![vec![start.clone()]], HashSet::from([start.clone()]));
    for line in 0..lines as usize {
        let mut reached = Vec::new();
        for field in &layers[line] {
            for order in understood(field, allowed, without) {
                let mut after = field.clone();
                after.obey(order);
                reached.push(after);
            }
            reached.extend(after_calls(field, book, without));
        }
        reached.retain(|field| seen.insert(field.clone()));
        layers.push(reached);
    }
    layers
}

pub struct Reached {
    pub field: Field,
    pub score: u32,
    pub needs_routine: bool,
}

/// Every field that can be reached with a score of `highest` or less.
pub fn scores(start: &Field, allowed: Allowed, without: Without, highest: u32) -> Vec<Reached> {
    let (mut places, mut all) = (HashMap::new(), Vec::<Reached>::new());
    let mut note = |layers: Vec<Vec<Field>>, taught: u32| {
        for (layer, score) in layers.into_iter().zip(taught..) {
            for field in layer {
                let place = *places.entry(field.clone()).or_insert(all.len());
                let reached = Reached { field, score, needs_routine: taught > 0 };
                match all.get_mut(place) {
                    Some(known) if score < known.score => *known = reached,
                    Some(_) => {}
                    None => all.push(reached),
                }
            }
        }
    };
    note(layers(start, &Book::default(), allowed, without, highest), 0);
    let (parts, mut routines) = (parts(start, allowed, without), vec![Vec::<Part>::new()]);
    for length in 1..highest {
        let longer = |routine: Vec<Part>| parts.iter().map(move |&part| [&routine[..], &[part.into()]].concat());
        routines = routines.into_iter().flat_map(longer).collect();
        for book in routines.iter().cloned().map(book_of) {
            match highest - length {
                1 => note(vec![Vec::new(), after_calls(start, &book, without)], length),
                lines => note(layers(start, &book, allowed, without, lines), length),
            }
        }
    }
    all
}
