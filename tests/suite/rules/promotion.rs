//! Skills and promotions.

use fall_in::internal::drill::{Action, Address, Axis, Dice, Facing, Field, Order, Parity, Promotion, Rank, Skill};

use super::field_of;

const GREENHORN_LESSONS: [Action; 7] = [
    Action::Face(Facing::North),
    Action::Face(Facing::East),
    Action::Face(Facing::South),
    Action::Face(Facing::West),
    Action::Forward,
    Action::Steps(2),
    Action::Scatter,
];

const CORPORAL_LESSONS: [Address; 6] = [
    Address::Nth(Axis::Row, 2),
    Address::Last(Axis::Column),
    Address::Alternate(Axis::Row, Parity::Odd),
    Address::Alternate(Axis::Row, Parity::Even),
    Address::Alternate(Axis::Column, Parity::Odd),
    Address::Alternate(Axis::Column, Parity::Even),
];

fn drill(field: &mut Field, promotion: Promotion, orders: impl IntoIterator<Item = Order>) -> Vec<Rank> {
    let mut dice = Dice::new(1);
    for order in orders {
        field.carry_out(order, promotion, &mut dice, &mut |_| {});
    }
    field.soldiers().iter().map(|soldier| soldier.rank).collect()
}

/// So wide that, with the seed in `drill`, no scatter lands him by the edge.
fn lone_greenhorn() -> Field {
    field_of(200, 200, &[(100, 100, Facing::North, Rank::Greenhorn)])
}

fn turn(address: Address) -> Order {
    Order::new(address, Action::Face(Facing::East))
}

#[test]
fn a_greenhorn_needs_all_seven_skills_in_any_order() {
    for last in 0..7 {
        let mut skills = GREENHORN_LESSONS.map(Order::everybody);
        skills.rotate_left((last + 1) % 7);
        let mut field = lone_greenhorn();
        let six_twice = skills[..6].repeat(2);
        assert_eq!(drill(&mut field, Promotion::On, six_twice), [Rank::Greenhorn], "without {}", skills[6]);
        assert_eq!(drill(&mut field, Promotion::On, [skills[6]]), [Rank::Corporal]);
        assert_eq!(field, field.recruited_as(Rank::Corporal), "his sheet is clean");
    }
}

#[test]
fn one_written_step_is_the_skill_of_counted_steps() {
    let skill = |action| Skill::taught_by(Order::everybody(action), true, Promotion::On).unwrap();
    assert_eq!(skill(Action::Steps(1)), skill(Action::Steps(40)));
    assert_ne!(skill(Action::Steps(1)), skill(Action::Forward));
}

#[test]
fn addressed_orders_teach_greenhorns_nothing() {
    let mut field = lone_greenhorn();
    drill(&mut field, Promotion::On, GREENHORN_LESSONS.map(|action| Order::new(Address::Nth(Axis::Row, 1), action)));
    assert_eq!(field, lone_greenhorn());
}

#[test]
fn nobody_learns_with_promotion_off() {
    let mut field = lone_greenhorn();
    drill(&mut field, Promotion::Off, GREENHORN_LESSONS.map(Order::everybody));
    assert_eq!(field, field.recruited_as(Rank::Greenhorn));
}

#[test]
fn a_skill_that_moves_nobody_is_a_step_once() {
    let (mut field, order) = (Field::training(Rank::Greenhorn), Order::everybody(Action::Face(Facing::North)));
    let mut give = || field.carry_out(order, Promotion::On, &mut Dice::new(0), &mut |_| {}).is_step();
    assert_eq!([give(), give()], [true, false]);
}

#[test]
fn a_deserter_is_not_promoted_by_the_march_that_loses_him() {
    let greenhorn = |column| (0, column, Facing::West, Rank::Greenhorn);
    let (mut field, mut dice) = (field_of(1, 2, &[greenhorn(0), greenhorn(1)]), Dice::new(0));
    let early = [Action::Scatter, Action::Face(Facing::North), Action::Face(Facing::South), Action::Face(Facing::West)];
    drill(&mut field, Promotion::On, early.map(Order::everybody));
    drill(&mut field, Promotion::On, [Action::Forward, Action::Face(Facing::East)].map(Order::everybody));
    let mut give =
        |steps| field.clone().carry_out(Order::everybody(Action::Steps(steps)), Promotion::On, &mut dice, &mut |_| {});
    let (stays, leaves) = (give(1), give(2));
    assert_eq!((stays.deserted, stays.promoted), (0, [0, 1, 0]));
    assert_eq!((leaves.deserted, leaves.promoted), (1, [0, 0, 0]));
}

#[test]
fn every_corporal_learns_all_six_skills_named_or_not() {
    for last in 0..6 {
        let mut skills = CORPORAL_LESSONS.map(turn);
        skills.rotate_left((last + 1) % 6);
        let mut field = Field::training(Rank::Corporal);
        assert_eq!(drill(&mut field, Promotion::On, skills[..5].repeat(2)), [Rank::Corporal; 9]);
        assert_eq!(drill(&mut field, Promotion::On, [skills[5]]), [Rank::Sergeant; 9]);
    }
}

#[test]
fn a_corporal_learns_nothing_from_an_empty_address_or_a_sergeants_action() {
    let mut field = Field::training(Rank::Corporal);
    let orders = [turn(Address::Nth(Axis::Row, 4)), Order::new(Address::Nth(Axis::Row, 1), Action::Freeze)];
    drill(&mut field, Promotion::On, orders);
    assert_eq!(field, Field::training(Rank::Corporal));
}

#[test]
fn the_checklists_examples_promote_the_training_squad() {
    for (rank, next) in [(Rank::Greenhorn, Rank::Corporal), (Rank::Corporal, Rank::Sergeant)] {
        let examples = Skill::syllabus(rank).map(Skill::example);
        assert_eq!(drill(&mut Field::training(rank), Promotion::On, examples), [next; 9]);
    }
}
