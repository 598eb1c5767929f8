//! Random fields and orders for property tests.

use fall_in::internal::drill::{
    Action, Address, Axis, Call, Facing, Field, Ground, Instruction, MAX_STEPS, Name, Order, Parity, Part, Rank,
    Routine, Size, Soldier, StandingOrder, Terrain, Turn,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Runs the same cases every time, and writes no files.
pub fn runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// Up to 8 × 8, from nearly empty to full, of one rank or mixed, with sandbags and frozen sergeants.
pub fn field() -> impl Strategy<Value = Field> {
    field_with_sides(1..=8)
}

pub fn field_with_sides(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Field> {
    let company = prop_oneof![Just(Rank::ALL.to_vec()), select(&Rank::ALL).prop_map(|rank| vec![rank])];
    (sides.clone(), sides, select(&[20_u8, 45, 75, 100]), company).prop_flat_map(|(rows, columns, density, ranks)| {
        let size = Size::new(rows, columns).unwrap();
        let place = (0..100_u8, 0..100_u8, select(&Facing::ALL), select(ranks));
        vec(place, size.area()).prop_map(move |places| {
            let (mut sandbags, mut soldiers) = (Vec::new(), Vec::new());
            // Low rolls leave a cell empty, so that a failing case shrinks toward an empty field.
            for (cell, (presence, oddity, facing, rank)) in size.cells().zip(places) {
                if presence >= 100 - density {
                    let frozen = rank.freezes() && oddity >= 80;
                    soldiers.push(Soldier { frozen, ..Soldier::new(cell, facing, rank) });
                } else if oddity >= 88 {
                    sandbags.push(cell);
                }
            }
            Field::new(Ground::new(size, sandbags), soldiers).unwrap()
        })
    })
}

/// Any order, scatter and addresses that name nobody included.
pub fn order() -> impl Strategy<Value = Order> {
    let action = prop_oneof![
        4 => select(&Facing::ALL).prop_map(Action::Face),
        4 => march(),
        1 => Just(Action::Scatter),
        2 => select(&[Turn::Left, Turn::Right, Turn::Backward]).prop_map(Action::Turn),
        1 => Just(Action::Freeze),
        1 => Just(Action::Release),
    ];
    (address(), action).prop_map(|(address, action)| Order::new(address, action))
}

/// The field, with plates and gates on some of its cells half of the time.
pub fn with_gates(field: impl Strategy<Value = Field>) -> impl Strategy<Value = Field> {
    let kinds = prop_oneof![5 => Just(Terrain::Open), 1 => Just(Terrain::Plate), 2 => Just(Terrain::Gate)];
    (field, proptest::option::of(vec(kinds, 61))).prop_map(|(field, kinds)| {
        let laid = field.size().cells().zip(kinds.unwrap_or_default().into_iter().cycle());
        let ground = Ground::with_terrain(field.size(), laid.chain(field.ground().features()));
        Field::new(ground, field.soldiers().to_vec()).unwrap()
    })
}

/// The field, with a tent over about one man in four.
pub fn with_tents(field: impl Strategy<Value = Field>) -> impl Strategy<Value = Field> {
    (field, vec(proptest::bool::weighted(0.25), 31)).prop_map(|(field, pitched)| {
        let men = field.soldiers().iter().zip(pitched.into_iter().cycle());
        let tents = men.filter(|&(_, pitched)| pitched).map(|(man, _)| (man.cell, Terrain::Tent));
        let ground = Ground::with_terrain(field.size(), field.ground().features().chain(tents));
        Field::new(ground, field.soldiers().to_vec()).unwrap()
    })
}

/// Orders, standing orders, teachings and calls. Some are refused, such as a call before its teaching.
pub fn instructions(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Instruction>> {
    let name = || select(&["stair", "lap", "jig"]).prop_map(|name| Name::new(name).unwrap());
    let part = || {
        let standing =
            (address(), select(&StandingOrder::ALL)).prop_map(|(whom, it)| Order::new(whom, Action::AtWall(it)));
        let call = (address(), name(), 1..=3_u32).prop_map(|(address, name, times)| Call { address, name, times });
        prop_oneof![5 => order().prop_map(Part::from), 2 => standing.prop_map(Part::from), 2 => call.prop_map(Part::from)]
    };
    let teaching = || (name(), vec(part(), 1..4)).prop_map(|(name, parts)| Instruction::from(Routine { name, parts }));
    let rest = vec(prop_oneof![6 => part().prop_map(Instruction::from), 1 => teaching()], count);
    (vec(teaching(), 0..6), rest).prop_map(|(first, rest)| [first, rest].concat())
}

pub fn march() -> impl Strategy<Value = Action> {
    prop_oneof![3 => Just(Action::Forward), 4 => (1..=9_u32).prop_map(Action::Steps), 1 => Just(Action::Steps(MAX_STEPS))]
}

pub fn address() -> impl Strategy<Value = Address> {
    let axis = || select(&Axis::ALL);
    prop_oneof![
        7 => Just(Address::Everybody),
        3 => (axis(), 1..=6_u32).prop_map(|(axis, number)| Address::Nth(axis, number)),
        1 => axis().prop_map(Address::Last),
        3 => (axis(), select(&[Parity::Odd, Parity::Even])).prop_map(|(axis, parity)| Address::Alternate(axis, parity)),
    ]
}
