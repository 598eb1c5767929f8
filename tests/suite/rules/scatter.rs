//! Scatter: its spread, and the draws that saved games depend on.

use std::collections::HashMap;

use fall_in::internal::drill::{
    Action, Address, Axis, Cell, Dice, Facing, Field, Ground, Order, Promotion, Rank, Size, Soldier,
};

const SCATTER: Order = Order::everybody(Action::Scatter);

fn scattered(field: &Field, order: Order, dice: &mut Dice) -> Field {
    let mut field = field.clone();
    field.carry_out(order, Promotion::Off, dice, &mut |_| {});
    field
}

/// Two runners of different ranks, a frozen sergeant and a sandbag, which leaves four cells to land on.
fn soldiers() -> Field {
    let soldier = |column, rank| Soldier::new(Cell::new(0, column), Facing::North, rank);
    let soldiers = vec![
        soldier(0, Rank::Greenhorn),
        Soldier { frozen: true, ..soldier(1, Rank::Sergeant) },
        soldier(2, Rank::Corporal),
    ];
    Field::new(Ground::new(Size::new(2, 3).unwrap(), [Cell::new(1, 1)]), soldiers).unwrap()
}

/// Pearson's test that all 4 × 3 placings with all 4 × 4 facings are equally likely.
fn assert_uniform(landings: impl Iterator<Item = Field>) {
    let mut counts: HashMap<Field, f64> = HashMap::new();
    landings.for_each(|field| *counts.entry(field).or_default() += 1.0);
    assert_eq!(counts.len(), 192);
    assert!(counts.keys().all(|field| field.soldier_at(Cell::new(0, 1)) == soldiers().soldier_at(Cell::new(0, 1))));
    let expected = counts.values().sum::<f64>() / 192.0;
    let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    // With 191 degrees of freedom, a fair throw falls outside these bounds about once in a thousand.
    assert!((133.0..262.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn landings_are_uniform_over_seeds() {
    let soldiers = soldiers();
    assert_uniform((0..20_000).map(|seed| scattered(&soldiers, SCATTER, &mut Dice::new(seed))));
}

#[test]
fn landings_are_uniform_over_one_seeds_throws() {
    let (soldiers, mut dice) = (soldiers(), Dice::new(3));
    assert_uniform((0..20_000).map(|_| scattered(&soldiers, SCATTER, &mut dice)));
}

#[test]
fn a_scatter_that_nobody_obeys_rolls_no_dice() {
    let (field, mut dice) = (Field::training(Rank::Greenhorn), Dice::new(5));
    assert_eq!(scattered(&field, Order::new(Address::Nth(Axis::Row, 1), Action::Scatter), &mut dice), field);
    assert_eq!(dice, Dice::new(5));
}

/// If this fails after an update of `rand`, old saves no longer replay: restore the draws, do not change the test.
#[test]
fn the_draws_never_change() {
    let describe = |field: &Field| {
        let word = |man: &Soldier| format!("{}{}{}", man.cell.row, man.cell.column, &man.facing.name()[..1]);
        field.soldiers().iter().map(word).collect::<Vec<_>>().join(" ")
    };
    let mut dice = Dice::new(1);
    let first = scattered(&Field::training(Rank::Corporal), SCATTER, &mut dice);
    let second = scattered(&first, Order::new(Address::Nth(Axis::Row, 1), Action::Scatter), &mut dice);
    let army = scattered(&Field::parade(50_000, Rank::Greenhorn), SCATTER, &mut Dice::new(u64::MAX));
    let checksum = crc32fast::hash(describe(&army).as_bytes());
    assert_eq!(
        (describe(&first).as_str(), describe(&second).as_str(), checksum),
        ("06e 16e 22n 26w 31n 35e 43s 60w 66s", "16e 22n 26w 31n 35e 43s 60w 61w 66s", 2_204_052_992)
    );
}
