//! Numbers as people write them: digits or words, counts or ordinals, valid or not.

use crate::drill::MAX_STEPS;

const CARDINALS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
    fifteen sixteen seventeen eighteen nineteen twenty";
const ORDINALS: &str = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth \
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";

/// Any of these may follow any digits: `3th` is as good as `3rd`.
pub const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];

/// The hyphen, the minus sign, and the dashes that word processors put for them.
pub const MINUS_SIGNS: [char; 6] = ['-', '\u{2212}', '\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}'];

/// Why a number cannot stand in an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Zero,
    Negative,
    Fraction,
    TooLarge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// With a flaw, the nearest valid number.
    pub value: u32,
    pub ordinal: bool,
    pub flaw: Option<Flaw>,
}

impl Number {
    fn whole(value: u64, ordinal: bool) -> Self {
        let nearest = value.clamp(1, MAX_STEPS.into());
        let flaw = (nearest != value).then_some(if value == 0 { Flaw::Zero } else { Flaw::TooLarge });
        Self { value: nearest as u32, ordinal, flaw }
    }

    /// Every number word, in lower case.
    pub fn words() -> impl Iterator<Item = (&'static str, Self)> {
        let list = |words: &'static str, ordinal| {
            words.split(' ').zip(0..).map(move |(word, value)| (word, Self::whole(value, ordinal)))
        };
        list(CARDINALS, false).chain(list(ORDINALS, true))
    }

    /// The number in digits at the start of `text`, and its length in bytes. Sign and fraction are taken with it, so
    /// that no part of `-2` or `1.5` can pass for a count.
    pub fn scan(text: &str) -> Option<(Self, usize)> {
        let unsigned = text.strip_prefix(MINUS_SIGNS).map(str::trim_start);
        let (whole, mut rest) = split_digits(unsigned.unwrap_or(text));
        let append = |value: u64, digit: u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
        let mut value = whole.bytes().fold(0, append);
        while let Some((group, after)) = rest.strip_prefix(',').map(split_digits)
            && group.len() == 3
            && (1..=3).contains(&whole.len())
        {
            (value, rest) = (group.bytes().fold(value, append), after);
        }
        let fraction = rest.strip_prefix('.').map(split_digits).filter(|(digits, _)| !digits.is_empty());
        if let Some((digits, after)) = fraction {
            (value, rest) = (value.saturating_add((digits >= "5").into()), after);
        } else if whole.is_empty() {
            return None;
        }
        let mut number = Self::whole(value, false);
        number.flaw = unsigned.map(|_| Flaw::Negative).or(fraction.map(|_| Flaw::Fraction)).or(number.flaw);
        Some((number, text.len() - rest.len()))
    }
}

/// Whether it is a number word that the game does not read.
pub fn is_large_number_word(word: &str) -> bool {
    const WORDS: &str = "thirty forty fifty sixty seventy eighty ninety hundred thousand million billion";
    let cardinal = word.replace("tieth", "ty");
    WORDS.split(' ').any(|it| it == cardinal.trim_end_matches("th"))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
