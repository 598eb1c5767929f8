//! The bound: which plans could still finish the level in exactly so many orders.
//!
//! A plan is a list of [`Sketch`]es, such as "some turn east, then some march three steps". For each man and mark, a
//! table has one bit for each plan: whether it might bring him there. A plan is dropped unless it offers every man a mark
//! and every mark a man, which takes a few operations for 64 plans at once. The plans that are left also say which
//! orders are worth trying next.

use super::board::Board;
use super::moves::Moves;
use super::sketch::{Halts, Outcome, Sketch};
use super::squad::{Group, MOST_SOLDIERS, Man, Squad, members};
use super::target::Target;
use crate::drill::{Field, Rank};

/// The plans of one length. Plan `sketch × (plans one shorter) + rest` is that sketch followed by plan `rest`.
struct Table {
    plans: usize,
    words: usize,
    /// By man: the number of his row from 1, or 0 until it is first needed.
    rows: Vec<u16>,
    filled: usize,
    /// By row, word and mark.
    by_mark: Vec<u64>,
    /// By row and word: the plans that bring him to any mark, and those that do so or march him off.
    overall: [Vec<u64>; 2],
}

/// Longer plans rule out too little to pay for themselves.
const LONGEST_PLAN: usize = 4;
/// Plans are kept shorter where their table might outgrow this.
const MOST_TABLE_BYTES: usize = 128 << 20;

pub struct Plans<'a> {
    board: &'a Board,
    target: &'a Target,
    marks: usize,
    halts: Halts,
    alphabets: &'a [Vec<Sketch>; 2],
    /// By length, from 0.
    tables: Vec<Table>,
}

impl<'a> Plans<'a> {
    pub fn new(moves: &'a Moves, field: &Field, target: &'a Target, alphabets: &'a [Vec<Sketch>; 2]) -> Self {
        let (board, marks, halts) = (&moves.board, target.goal().marks().len(), Halts::new(target.goal()));
        let mut plans = Self { board, target, marks, halts, alphabets, tables: Vec::new() };
        // Sergeants come frozen or not.
        let has = |rank| field.soldiers().iter().any(|soldier| soldier.rank == rank);
        let grades = Rank::ALL.into_iter().chain([Rank::Sergeant]).filter(|&rank| has(rank)).count();
        let standing_orders = moves.verbs.iter().filter(|verb| verb.is_standing()).count().max(1);
        let bytes_per_word = field.size().area() * 4 * grades * standing_orders * (marks + 2) * size_of::<u64>();
        let mut count = 1_usize;
        for length in 0..=LONGEST_PLAN {
            let (words, rows) = (count.div_ceil(64), vec![0; moves.kinds_of_men()]);
            if words * bytes_per_word > MOST_TABLE_BYTES {
                break;
            }
            plans.tables.push(Table {
                plans: count,
                words,
                rows,
                filled: 0,
                by_mark: Vec::new(),
                overall: Default::default(),
            });
            count *= plans.first_sketches(length + 1).len();
        }
        plans
    }

    /// The length of the longest plans that it has room for.
    #[inline]
    pub fn longest(&self) -> usize {
        self.tables.len() - 1
    }

    /// What plans of this length, at least 1, can begin with.
    #[inline]
    pub fn first_sketches(&self, length: usize) -> &'a [Sketch] {
        &self.alphabets[usize::from(length > 1)]
    }

    /// How many words a set of plans of this length takes.
    #[inline]
    pub fn words(&self, length: usize) -> usize {
        self.tables[length].words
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

    #[inline]
    fn row(&mut self, length: usize, man: Man) -> usize {
        match self.tables[length].rows[man.index()] {
            0 => self.fill_row(length, man),
            number => usize::from(number) - 1,
        }
    }

    #[cold]
    fn fill_row(&mut self, length: usize, man: Man) -> usize {
        let (marks, words) = (self.marks, self.words(length));
        let (mut by_mark, mut overall) = (vec![0; words * marks], [vec![0; words], vec![0; words]]);
        if length == 0 {
            if let Some(mark) = self.target.mark_met_by(man.soldier()) {
                (by_mark[mark], overall[0][0], overall[1][0]) = (1, 1, 1);
            }
        } else {
            let (count, short_words) = (self.tables[length - 1].plans, self.words(length - 1));
            let every_rest = |word: usize| low_bits(count - 64 * word);
            // The plans one shorter that work after a sketch: by word and mark, then the two overall sets.
            let (mut rests, mut outcomes) = (vec![0; short_words * (marks + 2)], Vec::new());
            for (number, sketch) in self.first_sketches(length).iter().enumerate() {
                rests.fill(0);
                let (to_mark, to_any) = rests.split_at_mut(short_words * marks);
                let (to_any, to_any_or_off) = to_any.split_at_mut(short_words);
                sketch.outcomes(man, self.board, &self.halts, &mut outcomes);
                for &outcome in &outcomes {
                    match outcome {
                        Outcome::Becomes(next) => {
                            let (start, shorter) = (self.row(length - 1, next) * short_words, &self.tables[length - 1]);
                            unite(to_mark, &shorter.by_mark[start * marks..]);
                            unite(to_any, &shorter.overall[0][start..]);
                            unite(to_any_or_off, &shorter.overall[1][start..]);
                        }
                        Outcome::Deserts => (0..short_words).for_each(|word| to_any_or_off[word] = every_rest(word)),
                        Outcome::Anything => (0..short_words).for_each(|word| {
                            to_mark[word * marks..][..marks].fill(every_rest(word));
                            (to_any[word], to_any_or_off[word]) = (every_rest(word), every_rest(word));
                        }),
                    }
                }
                merge(&mut by_mark, to_mark, marks, number * count);
                merge(&mut overall[0], to_any, 1, number * count);
                merge(&mut overall[1], to_any_or_off, 1, number * count);
            }
        }
        let table = &mut self.tables[length];
        table.by_mark.extend(by_mark);
        table.overall.iter_mut().zip(overall).for_each(|(rows, row)| rows.extend(row));
        table.filled += 1;
        table.rows[man.index()] = table.filled as u16;
        table.filled - 1
    }

    /// Whether any of `plans` has a use for everybody in `group` as he stands. It is much cheaper than `narrow`.
    #[inline]
    pub fn suit(&mut self, length: usize, squad: &Squad, group: Group, plans: &[u64]) -> bool {
        let column = usize::from(squad.len() > self.marks);
        plans.iter().enumerate().any(|(word, &(mut left))| {
            left != 0
                && members(group).all(|place| {
                    let (row, table) = (self.row(length, squad.men[place]), &self.tables[length]);
                    left &= table.overall[column][row * table.words + word];
                    left != 0
                })
        })
    }

    /// Sets `kept` to those of `plans` that might finish the level from this position, and tells whether there are any.
    #[inline]
    pub fn narrow(&mut self, length: usize, squad: &Squad, plans: &[u64], kept: &mut [u64]) -> bool {
        let (marks, words) = (self.marks, self.words(length));
        let mut starts = [0; MOST_SOLDIERS];
        let starts = &mut starts[..squad.len()];
        starts.iter_mut().zip(squad.present()).for_each(|(start, &man)| *start = self.row(length, man) * words);
        let (table, spare_men) = (&self.tables[length], squad.len() > marks);
        let overall = &table.overall[usize::from(spare_men)];
        if let ([kept], &[plans]) = (&mut *kept, plans) {
            *kept = starts.iter().fold(plans, |left, &start| left & overall[start]);
        } else {
            kept.copy_from_slice(plans);
            for &start in &*starts {
                kept.iter_mut().zip(&overall[start..]).for_each(|(kept, plans)| *kept &= plans);
            }
        }
        let mut any = 0;
        for (word, kept) in kept.iter_mut().enumerate().filter(|(_, kept)| **kept != 0) {
            let options = starts.iter().map(|start| &table.by_mark[(start + word) * marks..][..marks]);
            *kept = pair_off(*kept, options, marks, spare_men);
            any |= *kept;
        }
        any != 0
    }
}

/// Those of `plans` under which every mark might get a man of its own. `options` has the plans by man, then by mark.
#[inline]
fn pair_off<'a>(
    mut plans: u64,
    options: impl Iterator<Item = &'a [u64]> + Clone,
    marks: usize,
    spare_men: bool,
) -> u64 {
    let (mut once, mut twice) = ([0; MOST_SOLDIERS], [0; MOST_SOLDIERS]);
    for man in options.clone() {
        for ((once, twice), &option) in once.iter_mut().zip(&mut twice).zip(man) {
            *twice |= *once & option;
            *once |= option;
        }
    }
    plans = once[..marks].iter().fold(plans, |plans, &offered| plans & offered);
    let mut claimed = [0; MOST_SOLDIERS];
    for man in options {
        if plans == 0 {
            break;
        }
        // Nobody can be the only candidate for two marks.
        let (mut needed, mut one_mark, mut more_marks) = (0, 0, 0);
        for (&option, &twice) in man.iter().zip(&twice) {
            plans &= !(needed & option & !twice);
            needed |= option & !twice;
            more_marks |= one_mark & option;
            one_mark |= option;
        }
        // No mark can be the only choice of two men, unless one may desert.
        if !spare_men {
            for (claimed, &option) in claimed.iter_mut().zip(man) {
                plans &= !(*claimed & option & !more_marks);
                *claimed |= option & !more_marks;
            }
        }
    }
    plans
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
