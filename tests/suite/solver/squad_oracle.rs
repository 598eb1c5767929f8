//! Plain search over several squads and tents, by the game's own rules, and small random levels to run it on.

use std::collections::HashSet;

use fall_in::internal::drill::{
    Address, Allowed, Axis, Book, Call, Field, Ground, MOST_CIRCLING_BEATS, MOST_TIMES, Order, Part, Rank, Size,
    Terrain,
};
use fall_in::internal::puzzle::{Level, Squad, Without};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::oracle::{field_of, goal_met_by, random_field};
use super::orders::{addresses, longest_march, orders_for};

/// One for each squad.
pub type Fields = Vec<Field>;

/// What a random level is made of.
#[derive(Clone, Copy)]
pub struct Shape {
    pub squads: usize,
    pub longest_side: u16,
    pub most_soldiers: usize,
    /// The chance that a man stands in one.
    pub tents: f64,
    /// The largest fields, with the most soldiers, all corporals. Short routines pay nowhere else.
    pub is_crowded: bool,
}

pub fn random_fields(dice: &mut ChaCha8Rng, shape: Shape, gates: bool) -> Fields {
    let squad = |_| {
        let Shape { longest_side: side, most_soldiers: men, .. } = shape;
        let field = match shape.is_crowded {
            true => field_of(dice, Size::clamped(side, side), &[Rank::Corporal], men..=men, gates),
            false => random_field(dice, side, men, gates),
        };
        let tents: Vec<_> =
            field.soldiers().iter().map(|man| man.cell).filter(|_| dice.random_bool(shape.tents)).collect();
        let others = field.ground().features().filter(|(cell, _)| !tents.contains(cell));
        let features: Vec<_> = others.chain(tents.iter().map(|&cell| (cell, Terrain::Tent))).collect();
        Field::new(Ground::with_terrain(field.size(), features), field.soldiers().to_vec()).unwrap()
    };
    (0..shape.squads).map(squad).collect()
}

/// A level that starts from `start`, in which each squad's goal is met by its field in `ends`.
pub fn level_between(dice: &mut ChaCha8Rng, start: &[Field], ends: &[Field], allowed: Allowed) -> Level {
    let squad = |(field, end): (&Field, &Field)| Squad::new(field.clone(), goal_met_by(dice, end)).unwrap();
    Level { allowed, ..Level::of_squads(start.iter().zip(ends).map(squad).collect()).unwrap() }
}

/// Every address that can name anybody on fields of these sizes.
pub fn all_addresses(fields: &[Field]) -> Vec<Address> {
    if fields.iter().flat_map(Field::soldiers).all(|man| man.rank == Rank::Greenhorn) {
        return vec![Address::Everybody];
    }
    let lines = |field: &Field, axis| if axis == Axis::Row { field.size().rows() } else { field.size().columns() };
    let mut all = addresses(|axis| fields.iter().map(|field| lines(field, axis)).max().unwrap());
    all.extend(Axis::ALL.map(Address::Last));
    all
}

/// Every order that somebody understands.
pub fn all_orders(fields: &[Field], allowed: Allowed) -> Vec<Order> {
    let beats = |field: &Field| {
        let is_limited =
            !field.ground().tents().is_empty() || field.soldiers().iter().any(|man| man.standing.circles());
        if is_limited { MOST_CIRCLING_BEATS } else { longest_march(field, allowed) }
    };
    let highest = fields.iter().max_by_key(|field| field.soldiers().iter().map(|man| man.rank).max()).unwrap();
    orders_for(highest, &all_addresses(fields), fields.iter().map(beats).max().unwrap(), allowed, Without::default())
}

pub fn after(fields: &[Field], part: Part, book: &Book) -> Fields {
    let mut fields = fields.to_vec();
    for field in &mut fields {
        match part {
            Part::Order(order) => _ = field.obey(order),
            Part::Call(call) => _ = field.call(call, book).unwrap(),
        }
    }
    fields
}

/// What each call leads to, up to the count at which the fields come round again.
pub fn after_calls(fields: &[Field], book: &Book) -> Vec<Fields> {
    let mut reached = Vec::new();
    for name in book.names() {
        for address in all_addresses(fields) {
            let first = reached.len();
            for times in 1..=MOST_TIMES {
                let next = after(fields, Call { address, name, times }.into(), book);
                if next == fields || reached[first..].contains(&next) {
                    break;
                }
                reached.push(next);
            }
        }
    }
    reached
}

/// The positions at each number of lines from `start`, while that takes no more than `budget` orders in all. The last
/// layer is empty if nothing else can be reached.
pub fn layers(start: &[Field], book: &Book, allowed: Allowed, lines: usize, mut budget: usize) -> Vec<Vec<Fields>> {
    let (mut layers, mut seen) = (vec![vec![start.to_vec()]], HashSet::from([start.to_vec()]));
    for line in 0..lines {
        let cost: usize = layers[line].iter().map(|fields| all_orders(fields, allowed).len()).sum();
        if layers[line].is_empty() || cost > budget {
            break;
        }
        budget -= cost;
        let mut reached = Vec::new();
        for fields in &layers[line] {
            reached.extend(all_orders(fields, allowed).into_iter().map(|order| after(fields, order.into(), book)));
            reached.extend(after_calls(fields, book));
        }
        reached.retain(|fields| seen.insert(fields.clone()));
        layers.push(reached);
    }
    layers
}
