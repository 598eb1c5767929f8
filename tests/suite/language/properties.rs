//! What holds for every order and for any input.

use fall_in::internal::drill::{
    Action, Address, Axis, Book, Facing, Field, MAX_STEPS, Order, Parity, Permitted, Rank, StandingOrder, Turn,
};
use fall_in::internal::drill::{Call, Instruction, Name, Routine};
use fall_in::internal::language::Voice;
use fall_in::internal::language::{
    Command, Situation, complete, parse_instruction, parse_line, parse_order, plain, with_address,
};
use fall_in::internal::language::{parse_instruction_after, shorthand};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const FRAGMENTS: &str = "turn|face|go|forward|march|east|left|back|to|me|row|rows|col|odd|last|first|twenty|one|steps|\
    stand|move your|scatter|restart|as|sergeants|undo|then|and|r|c|f|e|or|0|1|3rd|th|-|.|,|000|99999999999|!|;|\"|’|\
    trun|rwo|é|İ|\u{202e}|\u{1b}|\n|up|all|?|teach|do|x|stair|:|times|@|at a wall|halt|again|#|)|repeat|[|]|\
    change|delete|move|line|sheet|command|ｆ|３|😀|\\|ж|\u{301}|…";

fn order() -> impl Strategy<Value = Order> {
    let number = || prop_oneof![1..130_u32, 1..=MAX_STEPS, Just(MAX_STEPS)];
    let axis = || select(&Axis::ALL);
    let address = prop_oneof![
        Just(Address::Everybody),
        (axis(), number()).prop_map(|(axis, number)| Address::Nth(axis, number)),
        axis().prop_map(Address::Last),
        (axis(), select(&[Parity::Odd, Parity::Even])).prop_map(|(axis, parity)| Address::Alternate(axis, parity)),
    ];
    let action = prop_oneof![
        select(&Facing::ALL).prop_map(Action::Face),
        select(&[Turn::Left, Turn::Right, Turn::Backward]).prop_map(Action::Turn),
        select(&[Action::Forward, Action::Scatter, Action::Freeze, Action::Release]),
        number().prop_map(Action::Steps),
        select(&StandingOrder::ALL).prop_map(Action::AtWall),
    ];
    (address, action).prop_map(|(address, action)| Order::new(address, action))
}

/// Mostly the game's own words, jumbled, since random characters never get past the first check.
fn any_line() -> impl Strategy<Value = String> {
    let piece = (select(FRAGMENTS.split('|').collect::<Vec<_>>()), select(&[" ", " ", " ", ""]));
    let jumble = prop::collection::vec(piece.prop_map(|(word, gap)| format!("{word}{gap}")), 0..7);
    prop_oneof![5 => jumble.prop_map(|pieces| pieces.concat()), 1 => any::<String>()]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_wording_reads_back(
        orders in prop::collection::vec(order(), 1..4),
        voice in select(&[Voice::Gruff, Voice::Polite]),
        joint in select(&[" ", "", "; ", " then ", "\n", " 😀 "]),
    ) {
        let wordings: Vec<String> = orders.iter().map(|order| order.wording(voice)).collect();
        prop_assert_eq!(parse_order(&wordings[0]), Ok(orders[0]));
        prop_assert_eq!(parse_line(&wordings.join(joint)), Ok(orders.into_iter().map(Command::from).collect()));
    }

    #[test]
    fn every_call_and_teaching_reads_back(instructions in crate::rules::strategies::instructions(1..2), voice in select(&[Voice::Gruff, Voice::Polite])) {
        for instruction in instructions {
            prop_assert_eq!(parse_instruction(&instruction.wording(voice)), Ok(instruction));
        }
    }

    #[test]
    fn shorthand_reads_back(orders in prop::collection::vec(order(), 1..4), name in select(&["stair", "step", "a", "cut", "ж"])) {
        let name = Name::new(name).unwrap();
        let call = Call { address: orders[0].address, name, times: orders.len() as u32 };
        let routine = Routine { name, parts: orders.iter().map(|&order| order.into()).chain([call.into()]).collect() };
        for instruction in [orders[0].into(), call.into(), Instruction::from(routine)] {
            prop_assert_eq!(parse_instruction_after(&shorthand(&instruction), &[name]), Ok(instruction));
        }
    }

    #[test]
    fn canonical_orders_may_be_listed_with_commas(
        orders in prop::collection::vec(order(), 1..6),
        joint in select(&[", ", " and ", ", and "]),
    ) {
        let wordings: Vec<String> = orders.iter().map(|order| order.to_string().replace('!', "")).collect();
        prop_assert_eq!(parse_line(&wordings.join(joint)), Ok(orders.into_iter().map(Command::from).collect()));
    }

    #[test]
    fn a_slip_in_one_letter_never_gives_another_order(order in order(), place: Index, slip in 0..3) {
        let mut letters: Vec<char> = order.to_string().chars().collect();
        let inner = |&at: &usize| letters[at - 1..=at + 1].iter().all(char::is_ascii_alphabetic);
        let at = *place.get(&(1..letters.len() - 1).filter(inner).collect::<Vec<_>>());
        match slip {
            0 => letters.swap(at, at + 1),
            1 => letters.insert(at, letters[at]),
            _ => drop(letters.remove(at)),
        }
        let typed = String::from_iter(letters);
        match parse_order(&typed) {
            Ok(read) => prop_assert_eq!(read, order, "{}", typed),
            Err(error) => {
                // `est` is as near to `east` as to `west`.
                let expected = if typed.contains(" Wet") || typed.contains(" Est") { None } else { Some(order.to_string()) };
                prop_assert!(expected.is_none() || error.suggestion(Voice::Gruff) == expected, "{typed}: {error:?}");
            }
        }
    }

    #[test]
    fn any_line_is_read_or_soundly_refused(line in any_line(), voice in select(&[Voice::Gruff, Voice::Polite])) {
        if let Err(error) = parse_line(&line) {
            prop_assert!(line.get(error.span.clone()).is_some_and(|culprit| !culprit.is_empty()));
            let message = error.to_string();
            prop_assert_eq!(&plain(&message), &message);
            prop_assert!(error.suggestion(voice).is_none_or(|mended| parse_line(&mended).is_ok()));
        }
        if let Err(error) = parse_order(&line) {
            prop_assert!(error.suggestion(voice).is_none_or(|mended| parse_order(&mended).is_ok()));
        }
    }

    #[test]
    fn every_completion_leads_to_a_valid_line(line in any_line(), highest_rank in select(&Rank::ALL), voice in select(&[Voice::Gruff, Voice::Polite])) {
        let formation = Field::training(highest_rank).formation();
        let earlier_orders_are_valid = !line.contains(['!', ';', '.', '\n', '…', ':']) && !line.contains("then");
        for mut offer in complete(&line, &Situation { formation: &formation, highest_rank, permitted: Permitted::BareField, book: &Book::default(), voice }) {
            offer += if offer.ends_with(", ") { "e" } else if offer.ends_with("Teach ") { "x: e" } else { "" };
            offer += if offer.ends_with("delete ") { "1" } else if offer.ends_with(' ') { "1: e" } else { "" };
            prop_assert!(!earlier_orders_are_valid || parse_line(&offer).is_ok(), "{offer:?}");
        }
    }

    #[test]
    fn a_click_changes_only_the_address(line in any_line(), order in order(), other in order()) {
        let clicked = with_address(&line, other.address);
        prop_assert!(clicked.contains(&other.address.to_string()));
        let clicked = with_address(&format!("undo; {order}"), other.address);
        prop_assert_eq!(parse_line(&clicked), Ok(vec![Command::Undo, Command::from(Order::new(other.address, order.action))]));
    }
}
