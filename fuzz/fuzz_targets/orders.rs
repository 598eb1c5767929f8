//! The order line, in a game that each line of the input carries on: no panic, errors point into the line, whatever is
//! offered is allowed, and whatever is understood reads back from its canonical wording.
#![no_main]

use fall_in::internal::drill::{Address, Axis, Field, Promotion, Rank};
use fall_in::internal::language::{Situation, complete, parse_line, plain, reading, with_address};
use fall_in::internal::puzzle::Controller;
use fall_in::internal::language::Voice;

libfuzzer_sys::fuzz_target!(|script: &str| {
    let mut session = Controller::of_field(Field::parade(4, Rank::Sergeant), 1, Promotion::On);
    for line in script.split('|').take(4) {
        let (formation, book) = (session.field().formation(), session.history().book());
        let permitted = session.permitted();
        complete(
            line,
            &Situation { formation: &formation, highest_rank: Rank::Sergeant, permitted, book, voice: Voice::Gruff },
        );
        with_address(line, Address::Nth(Axis::Row, 2));
        match session.read(line) {
            Ok(commands) => {
                for command in &commands {
                    assert_eq!(parse_line(&command.wording(Voice::Polite)).unwrap(), [command.clone()]);
                    assert_eq!(parse_line(&reading(&[command.clone()], false)).unwrap(), [command.clone()]);
                    session.apply(command);
                }
            }
            Err(error) => {
                assert!(line.get(error.span.clone()).is_some_and(|culprit| !culprit.is_empty()));
                assert_eq!(plain(&error.to_string()), error.to_string());
                if let Some(mended) = error.suggestion(Voice::Gruff) {
                    assert!(session.read(&mended).is_ok(), "{mended}");
                }
            }
        }
    }
});
