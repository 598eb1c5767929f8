//! What holds for every field and every order.

use std::collections::HashSet;

use fall_in::internal::drill::{
    Action, Dice, Facing, Field, MAX_STEPS, MarchProgress, Obedience, Order, Promotion, Rank,
};
use proptest::collection::vec;
use proptest::prelude::*;

use super::field_of;
use super::oracle::{self, Man};
use super::strategies::{address, field, field_with_sides, march, order, runner};

/// Mostly small fields, and some with enough soldiers to take the paths that are made for armies.
fn any_field() -> impl Strategy<Value = Field> {
    prop_oneof![12 => field(), 1 => field_with_sides(18..=28)]
}

#[test]
fn nobody_shares_a_cell_or_stands_on_a_sandbag() {
    let check = |(mut field, orders, seed): (Field, Vec<Order>, u64)| {
        let mut dice = Dice::new(seed);
        for order in orders {
            field.carry_out(order, Promotion::On, &mut dice, &mut |_| {});
            let cells: Vec<_> = field.soldiers().iter().map(|soldier| soldier.cell).collect();
            prop_assert_eq!(cells.iter().collect::<HashSet<_>>().len(), cells.len());
            prop_assert!(cells.is_sorted());
            prop_assert!(cells.iter().all(|&cell| field.size().contains(cell) && !field.ground().has_sandbag(cell)));
        }
        Ok(())
    };
    runner(500).run(&(any_field(), vec(order(), 1..16), any::<u64>()), check).unwrap();
}

#[test]
fn only_marching_greenhorns_leave_and_only_the_obedient_change() {
    let check = |(mut field, orders): (Field, Vec<Order>)| {
        let mut dice = Dice::new(1);
        for order in orders {
            let veterans = |field: &Field| field.soldiers().iter().filter(|man| man.rank != Rank::Greenhorn).count();
            let before = field.clone();
            let (report, fates) = field.watch(order, Promotion::Off, &mut dice);
            prop_assert_eq!(veterans(&field), veterans(&before));
            prop_assert_eq!(field.soldiers().len() + report.deserted, before.soldiers().len());
            prop_assert!(report.deserted == 0 || order.action.beats().is_some());
            prop_assert!(fates.iter().all(|fate| fate.reaction.obeys() || fate.before == fate.after));
        }
        Ok(())
    };
    runner(500).run(&(any_field(), vec(order(), 1..12)), check).unwrap();
}

#[test]
fn an_order_is_a_step_exactly_when_the_field_or_the_dice_change() {
    let check = |(mut field, orders): (Field, Vec<Order>)| {
        let mut dice = Dice::new(2);
        for order in orders {
            let before = (field.clone(), dice);
            let report = field.carry_out(order, Promotion::On, &mut dice, &mut |_| {});
            prop_assert_eq!(report.is_step(), before != (field.clone(), dice), "{}", order);
        }
        Ok(())
    };
    runner(500).run(&(field(), vec(order(), 1..16)), check).unwrap();
}

#[test]
fn marches_agree_with_the_plain_wording_of_the_rule() {
    let check = |(mut field, address, action): (Field, _, Action)| {
        let (order, formation) = (Order::new(address, action), field.formation());
        let enlist = |&soldier| Man { soldier, marching: order.obedience(&formation, soldier) == Obedience::Obeys };
        let mut men: Vec<Man> = field.soldiers().iter().map(enlist).collect();
        let beats = (0..action.beats().unwrap()).take_while(|_| oracle::beat(field.ground(), &mut men) > 0).count();
        let expected = Field::new(field.ground().clone(), men.iter().map(|man| man.soldier).collect()).unwrap();

        let report = field.obey(order);
        prop_assert_eq!(field, expected);
        prop_assert_eq!(usize::from(report.longest_stride), beats);
        Ok(())
    };
    runner(4000).run(&(any_field(), address(), march()), check).unwrap();
}

#[test]
fn an_endless_march_ends_with_the_last_soldier_and_forgets_the_stopped() {
    let corporal = |row, column| (row, column, Facing::East, Rank::Corporal);
    let mut field = field_of(3, 500, &[corporal(0, 495), corporal(1, 497), corporal(2, 499)]);
    let mut moving = Vec::new();
    let mut note = |progress: MarchProgress| moving.push(progress.moving);
    let report =
        field.carry_out(Order::everybody(Action::Steps(MAX_STEPS)), Promotion::Off, &mut Dice::new(0), &mut note);
    assert_eq!(moving, [2, 2, 1, 1, 0]);
    assert_eq!((report.obeyed, report.blocked, report.stuck, report.longest_stride), (3, 3, 1, 4));
}
