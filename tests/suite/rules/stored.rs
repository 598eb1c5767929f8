//! The strict syntax of stored lines.

use fall_in::internal::drill::stored::{LONGEST_LINE, read, read_restart, write, write_restart};
use fall_in::internal::drill::{
    Address, Axis, Call, Instruction, LONGEST_NAME, MAX_STEPS, MOST_PARTS, MOST_TIMES, Name, Rank, Routine,
};
use fall_in::internal::language::parse_instruction;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every form that a release has stored. None of these may ever stop reading.
const STORED: &str = "Turn to me!|Turn East!|Turn South!|Turn West!|Turn left!|Turn right!|Turn backward!|Go forward!|\
    Go forward 1 step!|Go forward 1000000000 steps!|Go scatter!|Stand still!|Carry on!|At a wall, Halt!|\
    At a wall, Turn to me!|1st row, at a wall, Turn backward!|2nd column, Do stair!|3rd row, Do stair 20 times!|\
    11th row, Carry on!|112th column, Turn East!|21st row, Turn East!|Last row, Go forward!|Last column, Go forward!|\
    Odd rows, Go forward!|Even columns, at a wall, Halt!|Teach a: Go forward! Last row, at a wall, Turn left! Do step!";

#[test]
fn every_stored_form_reads_as_it_was_meant() {
    for line in STORED.split('|') {
        let instruction = parse_instruction(line).unwrap();
        assert_eq!(read(line).as_ref(), Some(&instruction), "{line}");
        assert_eq!(read(&line.replace("Carry on", "Move your asses")).as_ref(), Some(&instruction), "{line}");
        assert_eq!(write(&instruction), line);
    }
    for rank in [None].into_iter().chain(Rank::ALL.map(Some)) {
        assert_eq!(read_restart(write_restart(rank)), Some(rank));
    }
    assert_eq!(write_restart(Some(Rank::Corporal)), "restart as corporals");
}

#[test]
fn no_word_of_the_parser_can_spoil_a_name() {
    for name in ["change", "sheet", "east", "row", "do", "teach", "times", "wall", "лестница", "階段"] {
        let teaching = format!("Teach {name}: Odd rows, Do {name} 2 times! Do {name}!");
        assert_eq!(read(&teaching).map(|it| write(&it)), Some(teaching));
    }
}

#[test]
fn nothing_else_is_read() {
    let lines = "|e|turn east!|Turn East|Turn East! | Turn East!|Turn East! Turn East!|1th row, Turn East!|\
        0th row, Turn East!|Odd row, Turn East!|Go forward 02 steps!|Go forward 2 step!|Go forward 1000000001 steps!|\
        At a wall, Go forward!|At a wall, Stop!|at a wall, Halt!|Do x 1 times!|Do x 21 times!|Do X!|Do x1!|Teach x:|\
        Teach x: |Teach x: Go forward!Turn East!|Teach x: Teach y: Go forward!|Reteach x: Go forward!|undo|restart";
    for line in lines.split('|') {
        assert_eq!(read(line), None, "{line:?}");
    }
    assert_eq!(read(&format!("Teach x:{}", " Go forward!".repeat(MOST_PARTS + 1))), None);
}

#[test]
fn the_longest_teaching_fits_the_longest_line() {
    let name = Name::new(&"ж".repeat(LONGEST_NAME)).unwrap();
    let call = Call { address: Address::Nth(Axis::Column, MAX_STEPS), name, times: MOST_TIMES };
    assert!(write(&Routine { name, parts: vec![call.into(); MOST_PARTS] }.into()).len() <= LONGEST_LINE);
}

#[test]
fn a_name_made_again_from_its_letters_is_the_same_name() {
    let names = (char::MIN..='\u{1ffff}').filter_map(|letter| Name::new(&format!("a{letter}")));
    for name in names {
        assert_eq!(Name::new(name.as_str()), Some(name));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_instruction_reads_back(instructions in super::strategies::instructions(1..4)) {
        let json = serde_json::to_string(&instructions).unwrap();
        prop_assert_eq!(serde_json::from_str::<Vec<Instruction>>(&json).unwrap(), instructions);
    }
}
