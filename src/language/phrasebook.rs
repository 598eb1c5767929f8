//! Every wording that the game understands, and the near misses that it can explain.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Command;
use super::number::Number;
use super::phrase::Slot::{Count, Place};
use super::phrase::{Found, Meaning, Phrase, Slot};
use super::routines::{CALL_WORDS, NAMING_WORDS};
use super::words::Word;
use crate::drill::{Action, Address, Axis, Facing, Parity, Rank, StandingOrder, Turn};

const GO: &str = "go march move walk step advance";
const FORWARD: &str = "forward forwards ahead fwd f";
const STEPS: &str = "steps step paces pace squares square cells cell";
/// Routines could have these names before the game learnt the words, so they are not reserved.
const LATER_WORDS: [&str; 4] = ["squares", "square", "cells", "cell"];
const TURN: &str = "turn face look";
pub const TOWARD: &str = "to toward towards";
pub const RUDE_WORDS: &str = "asses ass arses arse";
/// The words that part orders, or are passed over.
const JOINING_WORDS: [&str; 3] = ["then", "and", "please"];

const WAYS: [(&str, Action); 7] = [
    ("east e", Action::Face(Facing::East)),
    ("west w", Action::Face(Facing::West)),
    ("north n", Action::Face(Facing::North)),
    ("south s", Action::Face(Facing::South)),
    ("left l", Action::Turn(Turn::Left)),
    ("right r", Action::Turn(Turn::Right)),
    ("backward backwards back b", Action::Turn(Turn::Backward)),
];

/// These are ways to turn but not to travel: `go around` does not mean `go back`.
const ABOUT: (&str, Action) = ("around round about", Action::Turn(Turn::Backward));

/// Up the screen is north, but a soldier's "up" could be his own front, so these are only suggested.
const SCREEN_WAYS: [(&str, Action); 2] = [("up", Action::Face(Facing::North)), ("down", Action::Face(Facing::South))];

static RESTARTS: [Command; 3] = [
    Command::Restart(Some(Rank::Greenhorn)),
    Command::Restart(Some(Rank::Corporal)),
    Command::Restart(Some(Rank::Sergeant)),
];

/// Of two phrases that fit a typo equally well, the earlier is offered.
pub fn phrases() -> &'static [Phrase] {
    static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
        let mut book = Book::default();
        book.turns();
        book.standing_orders();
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
        spellings.chain(other_words()).map(|&word| (word, None)).chain(numbers).collect()
    });
    &VOCABULARY
}

/// Whether it is a word of anything that is accepted, and so cannot be a routine's name. Players' scripts hold the
/// names of routines, so a new wording puts its new words in [`LATER_WORDS`].
pub fn is_drill_word(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
        let slots = phrases().iter().filter(|phrase| !phrase.near_miss).flat_map(|phrase| &phrase.slots);
        slots.flat_map(Slot::spellings).chain(other_words()).copied().chain(Number::words().map(|it| it.0)).collect()
    });
    WORDS.contains(word) && !is_later_word(word)
}

pub fn is_later_word(word: &str) -> bool {
    LATER_WORDS.contains(&word)
}

fn other_words() -> impl Iterator<Item = &'static &'static str> {
    JOINING_WORDS.iter().chain(&NAMING_WORDS).chain(&CALL_WORDS)
}

/// The longest address at the start of the words.
pub fn find_address(words: &[Word]) -> Option<Found<'_>> {
    longest(starting_with(words.first()?).filter(|phrase| phrase.is_address()), words)
}

/// The longest action or other command at the start of the words.
pub fn find_deed(words: &[Word]) -> Option<Found<'_>> {
    longest(starting_with(words.first()?).filter(|phrase| !phrase.is_address()), words)
}

/// The phrases that may begin with this word. A script has millions of clauses, too many to try every phrase on.
fn starting_with(word: &Word) -> impl Iterator<Item = &'static Phrase> + use<> {
    const ANY_NUMBER: &str = "0";
    static BY_FIRST_WORD: LazyLock<FxHashMap<&str, Vec<&Phrase>>> = LazyLock::new(|| {
        let mut lists: FxHashMap<&str, Vec<&Phrase>> = FxHashMap::default();
        for phrase in phrases() {
            let optional = phrase.slots.iter().take_while(|slot| slot.is_optional()).count();
            for slot in &phrase.slots[..=optional] {
                let spellings = if matches!(slot, Count | Place) { &[ANY_NUMBER] } else { slot.spellings() };
                spellings.iter().for_each(|spelling| lists.entry(spelling).or_default().push(phrase));
            }
        }
        lists
    });
    BY_FIRST_WORD.get(if word.number.is_some() { ANY_NUMBER } else { &word.text }).into_iter().flatten().copied()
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
        for (way, action) in WAYS.into_iter().chain([ABOUT]) {
            let turn = Meaning::Action(action);
            self.accept(turn, &[maybe(TURN), maybe(TOWARD), maybe("the your"), one(way)]);
            self.accept(turn, &[one(way), one("face turn")]);
        }
        // The side only says which way round he goes.
        self.accept(Meaning::Action(ABOUT.1), &[one("left right"), one("about"), one("face turn")]);
        let north = Meaning::Action(Action::Face(Facing::North));
        self.accept(north, &[one(TURN), maybe("to toward towards on at"), one("me")]);
        self.accept(north, &[one(TOWARD), one("me")]);
    }

    /// Every wording of a turn so far, and `halt`, after every way of saying when.
    fn standing_orders(&mut self) {
        let is_made_by = |phrase: &Phrase, it: &StandingOrder| it.turn().map(Meaning::Action) == Some(phrase.meaning);
        let turn = |phrase: &Phrase| StandingOrder::ALL.into_iter().find(|standing| is_made_by(phrase, standing));
        let turns = self.phrases.iter().filter_map(|phrase| Some((turn(phrase)?, phrase.slots.clone())));
        let endings: Vec<(StandingOrder, Vec<Slot>)> =
            turns.chain([(StandingOrder::Halt, vec![one("halt")])]).collect();
        let (wall, when) = ("wall walls sandbag sandbags", "when if whenever");
        let accepted = [vec![one("at"), maybe("a the"), one(wall)], vec![one("@")]];
        let near_misses = [
            vec![one(when), maybe("you"), maybe("are"), one("blocked stopped stuck")],
            vec![one(when), maybe("you"), maybe("at hit reach meet"), maybe("a the"), one(wall)],
            vec![one("at"), maybe("a the"), one("edge gate")],
        ];
        for (standing, ending) in endings {
            let meaning = Meaning::Action(Action::AtWall(standing));
            accepted.iter().for_each(|start| self.accept(meaning, &[&start[..], &ending].concat()));
            near_misses.iter().for_each(|start| self.suggest(meaning, &[&start[..], &ending].concat()));
        }
        let halt = Meaning::Action(Action::AtWall(StandingOrder::Halt));
        for start in accepted.iter().chain(&near_misses) {
            self.suggest(halt, &[&start[..], &[one("stop stand wait"), maybe("still")]].concat());
        }
    }

    fn marches(&mut self) {
        let (forward, steps) = (Meaning::Action(Action::Forward), Meaning::Action(Action::Steps(1)));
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
        let [scatter, freeze, release] = [Action::Scatter, Action::Freeze, Action::Release].map(Meaning::Action);
        self.accept(scatter, &[maybe("go"), one("scatter")]);
        self.accept(freeze, &[one("stand"), one("still fast")]);
        self.accept(freeze, &[one("freeze halt")]);
        self.accept(release, &[one("move"), one("your"), one(RUDE_WORDS)]);
        self.accept(release, &[one("carry"), one("on")]);
        self.accept(release, &[one("release unfreeze")]);
    }

    fn addresses(&mut self) {
        let axes = [
            (Axis::Row, "row rank", "row rank r", "rows row rank", ["or", "er"]),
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
        let ends = [
            (Axis::Row, "row rank", "top front", "bottom back rear"),
            (Axis::Column, "column col", "left leftmost", "right rightmost"),
        ];
        for (axis, line, first, last) in ends {
            self.accept(Meaning::Address(Address::Nth(axis, 1)), &[maybe("the"), one(first), one(line)]);
            self.accept(Meaning::Address(Address::Last(axis)), &[maybe("the"), one(last), one(line)]);
        }
        self.accept(Meaning::Address(Address::Everybody), &[one("everybody everyone all squad company platoon")]);
    }

    fn commands(&mut self) {
        let words = [
            ("undo", &Command::Undo),
            ("redo", &Command::Redo),
            ("restart", &Command::Restart(None)),
            ("help ?", &Command::Help),
            ("hint", &Command::Hint),
            ("quit exit", &Command::Quit),
        ];
        for (spellings, command) in words {
            self.accept(Meaning::Command(command), &[one(spellings)]);
        }
        self.accept(Meaning::Command(&Command::Undo), &[one("as"), one("you"), one("were")]);
        self.accept(Meaning::Command(&Command::Restart(None)), &[one("fall"), one("in")]);
        self.accept(Meaning::Again, &[one("again")]);
        let ranks = ["greenhorns greenhorn", "corporals corporal", "sergeants sergeant"];
        for (restart, name) in RESTARTS.iter().zip(ranks) {
            self.accept(Meaning::Command(restart), &[one("restart"), maybe("as with"), maybe("a"), one(name)]);
        }
    }

    fn near_misses(&mut self) {
        for (way, turn) in WAYS.into_iter().chain(SCREEN_WAYS) {
            let travel = Meaning::Travel(turn, Action::Forward);
            self.suggest(travel, &[one(GO), maybe(FORWARD), maybe(TOWARD), maybe("the"), one(way)]);
            self.suggest(travel, &[maybe(GO), one(way), Count, maybe(STEPS), maybe("march")]);
            self.suggest(travel, &[one(GO), Count, one(way)]);
            self.suggest(
                travel,
                &[maybe(GO), Count, one(STEPS), maybe(TOWARD), maybe("the"), one(way), maybe("march")],
            );
        }
        for (way, turn) in SCREEN_WAYS {
            self.suggest(Meaning::Action(turn), &[maybe(TURN), one(way)]);
        }
        self.suggest(Meaning::Action(ABOUT.1), &[maybe(TURN), one("left right"), one(ABOUT.0)]);
        self.suggest(Meaning::Action(Action::Forward), &[one(GO)]);
        self.suggest(Meaning::Action(Action::Steps(1)), &[Count, one(FORWARD)]);
        self.suggest(Meaning::Action(Action::Steps(1)), &[maybe(GO), one(FORWARD), Count, one("times")]);
        self.suggest(Meaning::Action(Action::Forward), &[maybe(GO), one(FORWARD), one("a"), one("step pace")]);
        self.suggest(Meaning::Action(Action::Forward), &[one("take"), one("a"), one("step pace"), maybe(FORWARD)]);
        self.suggest(Meaning::Action(Action::Scatter), &[one("disperse shuffle")]);
        self.suggest(Meaning::Action(Action::Freeze), &[one("stand stop stay wait hold"), maybe("still")]);
        self.suggest(Meaning::Action(Action::Release), &[one("carry resume continue thaw")]);
        self.suggest(Meaning::Action(Action::Release), &[one("move"), one("your")]);
        self.suggest(Meaning::Command(&Command::Restart(None)), &[one("reset retry")]);
        for (axis, lines) in [(Axis::Row, "rows"), (Axis::Column, "columns cols")] {
            let nth = Meaning::Address(Address::Nth(axis, 1));
            self.suggest(nth, &[Place, one(lines)]);
            self.suggest(nth, &[one(lines), Place]);
        }
    }
}
