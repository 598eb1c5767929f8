//! Every wording that the game understands, and the near misses that it can explain.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Command;
use super::number::Number;
use super::phrase::Slot::{Count, Place};
use super::phrase::{Found, Meaning, Phrase, Slot};
use super::words::Word;
use crate::drill::{Action, Address, Axis, Facing, Parity, Rank, Turn};

const GO: &str = "go march move walk step advance";
const FORWARD: &str = "forward forwards ahead fwd f";
const STEPS: &str = "steps step paces pace";
const TURN: &str = "turn face look";
const TOWARD: &str = "to toward towards";

const WAYS: [(&str, Action); 7] = [
    ("east e", Action::Face(Facing::East)),
    ("west w", Action::Face(Facing::West)),
    ("north n", Action::Face(Facing::North)),
    ("south s", Action::Face(Facing::South)),
    ("left l", Action::Turn(Turn::Left)),
    ("right r", Action::Turn(Turn::Right)),
    ("backward backwards back around round about b", Action::Turn(Turn::Backward)),
];

/// Up the screen is north, but a soldier's "up" could be his own front, so these are only suggested.
const SCREEN_WAYS: [(&str, Action); 2] = [("up", Action::Face(Facing::North)), ("down", Action::Face(Facing::South))];

/// Of two phrases that fit a typo equally well, the earlier is offered.
pub fn phrases() -> &'static [Phrase] {
    static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
        let mut book = Book::default();
        book.turns();
        book.marches();
        book.other_actions();
        book.addresses();
        book.commands();
        book.near_misses();
        book.phrases
    });
    &PHRASES
}

/// Every known word, with the number that it stands for if any.
pub fn vocabulary() -> &'static FxHashMap<&'static str, Option<Number>> {
    static VOCABULARY: LazyLock<FxHashMap<&str, Option<Number>>> = LazyLock::new(|| {
        let spellings = phrases().iter().flat_map(|phrase| &phrase.slots).flat_map(Slot::spellings);
        let numbers = Number::words().map(|(word, number)| (word, Some(number)));
        spellings.chain(&["then", "and"]).map(|&word| (word, None)).chain(numbers).collect()
    });
    &VOCABULARY
}

/// The longest address at the start of the words.
pub fn find_address(words: &[Word]) -> Option<Found<'_>> {
    longest(phrases().iter().filter(|phrase| phrase.is_address()), words)
}

/// The longest action or other command at the start of the words.
pub fn find_deed(words: &[Word]) -> Option<Found<'_>> {
    longest(phrases().iter().filter(|phrase| !phrase.is_address()), words)
}

fn longest<'a>(phrases: impl Iterator<Item = &'static Phrase>, words: &'a [Word]) -> Option<Found<'a>> {
    phrases.filter_map(|phrase| phrase.find(words)).max_by_key(|found| (found.length, !found.near_miss))
}

fn one(spellings: &'static str) -> Slot {
    Slot::OneOf(spellings.split(' ').collect())
}

fn maybe(spellings: &'static str) -> Slot {
    Slot::Optional(spellings.split(' ').collect())
}

#[derive(Default)]
struct Book {
    phrases: Vec<Phrase>,
}

impl Book {
    fn accept(&mut self, meaning: Meaning, slots: &[Slot]) {
        self.phrases.push(Phrase { slots: slots.to_vec(), meaning, near_miss: false });
    }

    fn suggest(&mut self, meaning: Meaning, slots: &[Slot]) {
        self.phrases.push(Phrase { slots: slots.to_vec(), meaning, near_miss: true });
    }

    fn turns(&mut self) {
        for (way, action) in WAYS {
            let turn = Meaning::action(action);
            self.accept(turn, &[maybe(TURN), maybe(TOWARD), maybe("the your"), one(way)]);
            self.accept(turn, &[one(way), one("face turn")]);
        }
        let north = Meaning::action(Action::Face(Facing::North));
        self.accept(north, &[one(TURN), maybe("to toward towards on at"), one("me")]);
        self.accept(north, &[one(TOWARD), one("me")]);
    }

    fn marches(&mut self) {
        let (forward, steps) = (Meaning::action(Action::Forward), Meaning::action(Action::Steps(1)));
        self.accept(forward, &[maybe(GO), one(FORWARD), maybe("march")]);
        self.accept(forward, &[maybe("quick"), one("march advance")]);
        self.accept(
            steps,
            &[maybe(GO), one(FORWARD), maybe("march"), maybe("by"), Count, maybe(STEPS), maybe("march")],
        );
        self.accept(steps, &[one(GO), Count, maybe(STEPS), maybe(FORWARD)]);
        self.accept(steps, &[maybe("take"), Count, one(STEPS), maybe(FORWARD), maybe("march")]);
    }

    fn other_actions(&mut self) {
        let [scatter, freeze, release] = [Action::Scatter, Action::Freeze, Action::Release].map(Meaning::action);
        self.accept(scatter, &[maybe("go"), one("scatter")]);
        self.accept(freeze, &[one("stand"), one("still fast")]);
        self.accept(freeze, &[one("freeze")]);
        self.accept(release, &[one("move"), one("your"), one("asses ass arses arse")]);
        self.accept(release, &[one("carry"), one("on")]);
        self.accept(release, &[one("release unfreeze")]);
    }

    fn addresses(&mut self) {
        let axes = [
            (Axis::Row, "row", "row r", "rows row", ["or", "er"]),
            (Axis::Column, "column col", "column col c", "columns column cols col", ["oc", "ec"]),
        ];
        for (axis, line, line_or_letter, lines, [odd, even]) in axes {
            let nth = Meaning::Address(Address::Nth(axis, 1));
            self.accept(nth, &[maybe("the"), Place, one(line)]);
            self.accept(nth, &[one(line_or_letter), maybe("number #"), Place]);
            self.accept(Meaning::Address(Address::Last(axis)), &[maybe("the"), one("last"), one(line)]);
            for (parity, name, shorthand) in [(Parity::Odd, "odd", odd), (Parity::Even, "even", even)] {
                let alternate = Meaning::Address(Address::Alternate(axis, parity));
                self.accept(alternate, &[maybe("all every"), maybe("the"), one(name), maybe("numbered"), one(lines)]);
                self.accept(alternate, &[one(shorthand)]);
            }
        }
        self.accept(Meaning::Address(Address::Everybody), &[one("everybody everyone all squad company platoon")]);
    }

    fn commands(&mut self) {
        let words = [
            ("undo", Command::Undo),
            ("redo", Command::Redo),
            ("restart", Command::Restart(None)),
            ("help ?", Command::Help),
            ("hint", Command::Hint),
            ("quit exit", Command::Quit),
        ];
        for (spellings, command) in words {
            self.accept(Meaning::Command(command), &[one(spellings)]);
        }
        self.accept(Meaning::Command(Command::Undo), &[one("as"), one("you"), one("were")]);
        let ranks = ["greenhorns greenhorn", "corporals corporal", "sergeants sergeant"];
        for (rank, name) in Rank::ALL.into_iter().zip(ranks) {
            let restart = Meaning::Command(Command::Restart(Some(rank)));
            self.accept(restart, &[one("restart"), maybe("as with"), maybe("a"), one(name)]);
        }
    }

    fn near_misses(&mut self) {
        for (way, turn) in WAYS.into_iter().chain(SCREEN_WAYS) {
            let travel = Meaning::Travel(turn, Action::Forward);
            self.suggest(travel, &[one(GO), maybe(FORWARD), maybe(TOWARD), maybe("the"), one(way)]);
            self.suggest(travel, &[maybe(GO), one(way), Count, maybe(STEPS)]);
            self.suggest(travel, &[one(GO), Count, one(way)]);
            self.suggest(travel, &[maybe(GO), Count, one(STEPS), maybe(TOWARD), maybe("the"), one(way)]);
        }
        for (way, turn) in SCREEN_WAYS {
            self.suggest(Meaning::action(turn), &[maybe(TURN), one(way)]);
        }
        self.suggest(Meaning::action(Action::Forward), &[one(GO)]);
        self.suggest(Meaning::action(Action::Steps(1)), &[Count, one(FORWARD)]);
        self.suggest(Meaning::action(Action::Scatter), &[one("disperse shuffle")]);
        self.suggest(Meaning::action(Action::Freeze), &[one("stand halt stop stay wait hold"), maybe("still")]);
        self.suggest(Meaning::action(Action::Release), &[one("carry resume continue thaw")]);
        self.suggest(Meaning::action(Action::Release), &[one("move"), one("your")]);
        self.suggest(Meaning::Command(Command::Restart(None)), &[one("reset retry")]);
        let axes = [
            (Axis::Row, "row", "rows", "top front", "bottom back rear"),
            (Axis::Column, "column col", "columns cols", "left leftmost", "right rightmost"),
        ];
        for (axis, line, lines, first, last) in axes {
            let nth = Meaning::Address(Address::Nth(axis, 1));
            self.suggest(nth, &[maybe("the"), one(first), one(line)]);
            self.suggest(Meaning::Address(Address::Last(axis)), &[maybe("the"), one(last), one(line)]);
            self.suggest(nth, &[Place, one(lines)]);
            self.suggest(nth, &[one(lines), Place]);
        }
    }
}
