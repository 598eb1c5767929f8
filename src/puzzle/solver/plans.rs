//! The bound: which plans could still finish the level in exactly so many orders.
//!
//! A plan is a list of [`Sketch`]es, such as "some turn east, then some march three steps". For each man and mark, a
//! table has one bit for each plan: whether it might bring him there. A plan is dropped unless it offers every man a mark
//! and every mark a man, which takes a few operations for 64 plans at once. The plans that are left also say which
//! orders are worth trying next.

use std::sync::OnceLock;

use super::MOST_SOLDIERS;
use super::address::AddressSet;
use super::board::Board;
use super::man::Man;
use super::moves::Vocabulary;
use super::sketch::{Outcome, Sketch};
use super::step::Verb;
use crate::drill::Rank;

/// Longer plans rule out too little to pay for themselves. Standing orders make many more plans, and weaker ones.
const LONGEST_PLAN: usize = 4;
const LONGEST_WITH_STANDING_ORDERS: usize = 3;
/// Plans are kept shorter where their table might outgrow this.
const MOST_TABLE_BYTES: usize = 128 << 20;

/// The plans of one length. Plan `sketch × (plans one shorter) + rest` is that sketch followed by plan `rest`.
struct Table {
    plans: usize,
    words: usize,
    all: Vec<u64>,
    /// By man. A row is filled by whichever thread first needs it.
    rows: Vec<OnceLock<Box<[u64]>>>,
}

/// What the plans of one length can do for one man.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The plans that bring him to any mark, those that do so or march him off, the plans by word and mark, and last
    /// [`Prospect::marks`].
    sets: &'a [u64],
    words: usize,
}

impl<'a> Row<'a> {
    /// One word of the plans for each of the `marks` on his field.
    #[inline]
    pub fn by_mark(self, word: usize, marks: usize) -> &'a [u64] {
        &self.sets[2 * self.words + word * marks..][..marks]
    }
}

/// The part of a [`Row`] that is tested first.
#[derive(Clone, Copy)]
pub struct Prospect<'a> {
    /// The plans that have a use for him.
    plans: &'a [u64],
    /// The marks that he might reach, in 16 bits for each field. Where tents fill more, some share a bit. It is all the
    /// marks unless one order is left, since longer plans are [paired off](super::pairing) one by one.
    marks: u64,
}

impl Prospect<'_> {
    #[inline]
    pub fn is_among(self, plans: &[u64]) -> bool {
        match (plans, self.plans) {
            ([plans], [own]) => plans & own != 0,
            (plans, own) => plans.iter().zip(own).any(|(plans, own)| plans & own != 0),
        }
    }
}

/// Sets `kept` to those of `plans` that have a use for all these men. Unless there are none, it returns the marks that
/// the men might reach.
#[inline(always)]
pub fn sift<'a>(men: impl Iterator<Item = Prospect<'a>>, plans: &[u64], kept: &mut [u64]) -> Option<u64> {
    let mut marks = 0;
    // Most sets of plans are one word.
    if let (&[mut left], [kept]) = (plans, &mut *kept) {
        for man in men {
            left &= man.plans[0];
            marks |= man.marks;
            if left == 0 {
                return None;
            }
        }
        *kept = left;
        return Some(marks);
    }
    kept.copy_from_slice(plans);
    for man in men {
        let mut any = 0;
        for (kept, own) in kept.iter_mut().zip(man.plans) {
            *kept &= own;
            any |= *kept;
        }
        marks |= man.marks;
        if any == 0 {
            return None;
        }
    }
    Some(marks)
}

fn mark_bit(plot: usize, mark: usize) -> u64 {
    1 << (MOST_SOLDIERS * plot + mark % MOST_SOLDIERS)
}

pub struct Plans<'a> {
    board: &'a Board<'a>,
    /// For the last order of a solution, and for any other.
    alphabets: [Vec<Sketch>; 2],
    /// Every man that the search meets has a kind of this many bits.
    kind_bits: u32,
    /// As in [`Prospect::marks`].
    pub all_marks: u64,
    /// By length, from 0.
    tables: Vec<Table>,
}

impl<'a> Plans<'a> {
    pub fn new(board: &'a Board, vocabulary: &Vocabulary) -> Self {
        let kind_bits = if vocabulary.has_standing_orders { Man::KIND_BITS } else { Man::PLAIN_BITS };
        let marks = board.plots.iter().flat_map(|plot| (0..plot.marks()).map(|mark| mark_bit(plot.number, mark)));
        let (alphabets, all_marks) = (Sketch::alphabets(board, vocabulary), marks.fold(0, |all, mark| all | mark));
        let mut plans = Self { board, alphabets, kind_bits, all_marks, tables: Vec::new() };
        // Sergeants come frozen or not.
        let has = |rank| board.men().any(|man| man.rank() == rank);
        let grades = Rank::ALL.into_iter().chain([Rank::Sergeant]).filter(|&rank| has(rank)).count();
        let standing_orders = vocabulary.verbs.iter().filter(|verb| verb.is_standing()).count().max(1);
        let sets: usize = board.plots.iter().map(|plot| plot.size().area() * (plot.marks() + 2)).sum();
        let bytes_per_word = sets * 4 * grades * standing_orders * size_of::<u64>();
        let mut count = 1_usize;
        let longest = if vocabulary.has_standing_orders { LONGEST_WITH_STANDING_ORDERS } else { LONGEST_PLAN };
        for length in 0..=longest {
            let words = count.div_ceil(64);
            if length > 1 && words * bytes_per_word > MOST_TABLE_BYTES {
                break;
            }
            let all = (0..words).map(|word| low_bits(count - 64 * word)).collect();
            plans.tables.push(Table {
                plans: count,
                words,
                all,
                rows: vec![OnceLock::new(); board.len() << kind_bits],
            });
            count *= plans.first_sketches(length + 1).len();
        }
        plans
    }

    /// The length of the longest plans that it has room for, which is at least 1.
    #[inline]
    pub fn longest(&self) -> usize {
        self.tables.len() - 1
    }

    /// What plans of this length, at least 1, can begin with.
    #[inline]
    pub fn first_sketches(&self, length: usize) -> &[Sketch] {
        &self.alphabets[usize::from(length > 1)]
    }

    /// How many words a set of plans of this length takes.
    #[inline]
    pub fn words(&self, length: usize) -> usize {
        self.tables[length].words
    }

    #[inline]
    pub fn all(&self, length: usize) -> &[u64] {
        &self.tables[length].all
    }

    /// Sets `rests` to what follows the sketch of this number among `plans`, and tells whether there is anything.
    #[inline]
    pub fn after(&self, length: usize, plans: &[u64], sketch: usize, rests: &mut [u64]) -> bool {
        let count = self.tables[length - 1].plans;
        let (first, shift) = (sketch * count / 64, sketch * count % 64);
        let mut any = 0;
        for (word, rest) in rests.iter_mut().enumerate() {
            let high = plans.get(first + word + 1).map_or(0, |&high| high << 1 << (63 - shift));
            *rest = (plans[first + word] >> shift | high) & low_bits(count - 64 * word);
            any |= *rest;
        }
        any != 0
    }

    /// The verbs of some plans of one order, each with the addresses that they leave open.
    #[inline]
    pub fn last_orders(&self, plans: &[u64]) -> impl Iterator<Item = (Verb, AddressSet)> {
        let (sketches, mut left) = (self.first_sketches(1), plans[0]);
        std::iter::from_fn(move || {
            let (verb, mut addresses) = (sketches.get(left.trailing_zeros() as usize)?.verb, AddressSet::NONE);
            while let Some(sketch) = sketches.get(left.trailing_zeros() as usize).filter(|next| next.verb == verb) {
                addresses.0 |= sketch.addresses.0;
                left &= left - 1;
            }
            Some((verb, addresses))
        })
    }

    #[inline(always)]
    pub fn row(&self, length: usize, man: Man) -> Row<'_> {
        let table = &self.tables[length];
        let sets = table.rows[man.post() << self.kind_bits | man.kind()].get_or_init(|| self.fill_row(length, man));
        Row { sets, words: table.words }
    }

    #[cold]
    fn fill_row(&self, length: usize, man: Man) -> Box<[u64]> {
        let plot = self.board.plot_at(man.post());
        let (marks, words) = (plot.marks(), self.words(length));
        let mut row = vec![0; words * (2 + marks) + 1].into_boxed_slice();
        if length == 0 {
            if let Some(mark) = plot.target.mark_met_by(man.soldier(plot.cell(man.post()))) {
                row[..2].fill(1);
                row[2 + mark] = 1;
            }
            return row;
        }
        let (count, short_words) = (self.tables[length - 1].plans, self.words(length - 1));
        let every_rest = |word: usize| self.all(length - 1)[word];
        // The plans one shorter that work after a sketch, laid out as a row.
        let (mut rests, mut outcomes) = (vec![0; short_words * (2 + marks)], Vec::with_capacity(64));
        for (number, sketch) in self.first_sketches(length).iter().enumerate() {
            rests.fill(0);
            sketch.outcomes(man, self.board, &mut outcomes);
            for &outcome in &outcomes {
                match outcome {
                    Outcome::Becomes(next) => unite(&mut rests, self.row(length - 1, next).sets),
                    Outcome::Deserts => (0..short_words).for_each(|word| rests[short_words + word] = every_rest(word)),
                    Outcome::Anything => (0..short_words).for_each(|word| {
                        rests[word] = every_rest(word);
                        rests[short_words + word] = every_rest(word);
                        rests[2 * short_words + word * marks..][..marks].fill(every_rest(word));
                    }),
                }
            }
            // A plan that has no use for him, even as a deserter, adds nothing.
            if rests[short_words..2 * short_words].iter().all(|&of_use| of_use == 0) {
                continue;
            }
            merge(&mut row[..words], &rests[..short_words], 1, number * count);
            merge(&mut row[words..2 * words], &rests[short_words..2 * short_words], 1, number * count);
            merge(&mut row[2 * words..], &rests[2 * short_words..], marks, number * count);
        }
        let reached = (0..marks).filter(|mark| row[2 + mark] != 0).map(|mark| mark_bit(plot.number, mark));
        row[words * (2 + marks)] = if length == 1 { reached.fold(0, |all, mark| all | mark) } else { self.all_marks };
        row
    }

    #[inline(always)]
    pub fn prospect(&self, length: usize, man: Man, may_desert: bool) -> Prospect<'_> {
        let Row { sets, words } = self.row(length, man);
        Prospect { plans: &sets[usize::from(may_desert) * words..][..words], marks: sets[sets.len() - 1] }
    }
}

#[inline]
fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// Adds the sets in `from` to those in `into`, `offset` bits further on. Both hold `width` sets, word by word.
fn merge(into: &mut [u64], from: &[u64], width: usize, offset: usize) {
    let (first, shift) = (offset / 64 * width, offset % 64);
    into[first..].iter_mut().zip(from).for_each(|(into, from)| *into |= from << shift);
    if shift > 0 {
        into[first + width..].iter_mut().zip(from).for_each(|(into, from)| *into |= from >> (64 - shift));
    }
}

#[inline]
fn unite(into: &mut [u64], from: &[u64]) {
    into.iter_mut().zip(from).for_each(|(into, from)| *into |= from);
}
