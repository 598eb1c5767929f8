//! The order parser: no panic, errors point into the line, and whatever it offers is understood.
#![no_main]

use fall_in::internal::drill::{Address, Axis, Field, Rank};
use fall_in::internal::language::{Command, Situation, complete, parse_line, parse_order, plain, with_address};

libfuzzer_sys::fuzz_target!(|line: &str| {
    match parse_line(line) {
        Ok(commands) => {
            for command in commands {
                if let Command::Order(order) = command {
                    assert_eq!(parse_order(&order.to_string()), Ok(order));
                }
            }
        }
        Err(error) => {
            assert!(line.get(error.span.clone()).is_some());
            assert_eq!(plain(&error.to_string()), error.to_string());
            if let Some(mended) = error.suggestion(false) {
                assert!(parse_line(&mended).is_ok(), "{mended}");
            }
        }
    }
    let formation = Field::training(Rank::Sergeant).formation();
    complete(line, &Situation { formation: &formation, highest_rank: Rank::Sergeant, in_level: false, polite: false });
    with_address(line, Address::Nth(Axis::Row, 2));
});
