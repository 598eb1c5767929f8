//! Alpha-beta search, deepened until its allowance of positions is spent. Effort is counted in positions and not in
//! time, so that a seed gives the same game on every machine.

use super::bits::{Board, MOST_MARCHES, March, State};
use super::value::{PROVED, value, win_on};
use crate::versus::LAST_GO;

const INFINITY: i32 = 2 * win_on(0);
/// How often the search asks whether it must stop, in positions.
const POLL: u32 = 4096;
/// About the most that a go gains if it takes nobody, and about what it gains for each man that it takes.
const QUIET_GAIN: i32 = 60;
const TAKING_GAIN: i32 = 160;

/// A go to choose from, with what is added to its value for reasons that the search knows nothing of.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub after: State,
    pub liking: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    /// The index of the best candidate.
    pub best: usize,
    /// Without the liking.
    pub value: i32,
    /// The deepest search that was finished, in goes by either side.
    pub depth: i32,
    pub positions: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Bound {
    #[default]
    AtMost,
    Exactly,
    AtLeast,
}

/// What is known of a position that has been searched.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u32,
    value: i32,
    depth: i8,
    best: u8,
    bound: Bound,
}

pub struct Search<'a> {
    board: &'a Board,
    table: Vec<Entry>,
    /// By side and id: how often a march has refuted a go. Such marches are tried first.
    history: [[i32; MOST_MARCHES]; 2],
    /// The marches of every position on the line being searched, each with its priority.
    stack: Vec<(i32, March)>,
    positions: u32,
    allowance: u32,
    must_stop: &'a dyn Fn() -> bool,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, allowance: u32, must_stop: &'a dyn Fn() -> bool) -> Self {
        let table = vec![Entry::default(); (allowance as usize / 4).next_power_of_two()];
        Self { board, table, history: [[0; MOST_MARCHES]; 2], stack: Vec::new(), positions: 0, allowance, must_stop }
    }

    /// `candidates` must not be empty.
    pub fn choose(mut self, candidates: &[Candidate], deepest: i32) -> Finding {
        let mut order: Vec<usize> = (0..candidates.len()).collect();
        let mut finding = Finding::default();
        'deepening: for depth in 1..=deepest {
            let mut best = -INFINITY;
            for place in 0..order.len() {
                let Candidate { after, liking } = candidates[order[place]];
                let to_beat = best - liking;
                let is_better = place == 0 || -self.search(&after, depth - 1, -to_beat - 1, -to_beat) > to_beat;
                let value = if is_better { -self.search(&after, depth - 1, -INFINITY, -to_beat) } else { to_beat };
                // The last search's best is tried first, so whatever has beaten it so far can be trusted.
                if self.is_spent() {
                    break 'deepening;
                } else if value > to_beat {
                    best = value + liking;
                    order[..=place].rotate_right(1);
                    finding = Finding { best: order[0], value, ..finding };
                }
            }
            finding.depth = depth;
            if finding.value.abs() >= PROVED || candidates[0].after.goes + depth as u32 > LAST_GO {
                break;
            }
        }
        Finding { positions: self.positions, ..finding }
    }

    fn is_spent(&self) -> bool {
        self.positions >= self.allowance
    }

    /// The value for the side that is to go, if it lies between `alpha` and `beta`, and otherwise a bound on it. At
    /// depth 0 and below only the likeliest taking is tried, so that no position is judged in the middle of an exchange.
    fn search(&mut self, state: &State, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        self.positions += 1;
        if self.positions.is_multiple_of(POLL) && (self.must_stop)() {
            self.allowance = 0;
        }
        let standing = value(self.board, state);
        if standing.abs() >= PROVED || state.goes >= LAST_GO || self.is_spent() {
            return standing;
        }
        // An enemy on his last column must be taken at once, unless time will stop him.
        let is_in_peril = state.enemy() & self.board.last_column[state.to_go().other() as usize] != 0;
        let is_settling = depth <= 0 && !is_in_peril;
        // If no quiet go is worth a search, this is what they are all taken to be worth.
        let quiet = if is_in_peril {
            (state.goes + 2 <= LAST_GO).then_some(-win_on(state.goes + 2))
        } else if is_settling {
            Some(standing)
        } else if depth <= 2 && beta - alpha == 1 && beta > -PROVED && standing - QUIET_GAIN * depth >= beta {
            return standing;
        } else {
            Some(standing + QUIET_GAIN).filter(|&hope| depth == 1 && hope <= alpha)
        };
        let (mut best, only_takings) = (quiet.unwrap_or(-INFINITY), quiet.is_some());
        if best >= beta {
            return best;
        }
        alpha = alpha.max(best);
        let takers = self.board.takers(state);
        if only_takings && takers == [0; 5] {
            return best;
        }

        let (slot, key) = self.place_in_table(state);
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            let value = entry.value;
            match entry.bound {
                Bound::Exactly => return value,
                Bound::AtLeast if value >= beta => return value,
                Bound::AtMost if value <= alpha => return value,
                Bound::AtLeast | Bound::AtMost => {}
            }
        }

        let (side, first) = (state.to_go() as usize, self.stack.len());
        state.marches(|march| {
            let takings = march.named & takers[usize::from(march.way)];
            let priority = if known.is_some_and(|entry| entry.best == march.id) {
                i32::MAX
            } else if takings != 0 {
                (takings.count_ones() << 24) as i32 + self.history[side][usize::from(march.id)]
            } else {
                self.history[side][usize::from(march.id)]
            };
            if takings != 0 || !only_takings {
                self.stack.push((priority, march));
            }
        });

        let (mut bound, mut best_id, mut tried) = (Bound::AtMost, u8::MAX, 0);
        while let Some(march) = self.next_march(first) {
            let Some(next) = self.board.after(state, march) else { continue };
            let takes = next.own() != state.enemy();
            if only_takings && !takes {
                continue;
            }
            let hope = standing + QUIET_GAIN / 2 + TAKING_GAIN * (state.enemy() & !next.own()).count_ones() as i32;
            if is_settling && hope <= alpha {
                best = best.max(hope);
                continue;
            }
            // Quiet goes that come late in the order are seldom the best, so they get a shallower look first.
            let reduction =
                if takes || depth < 3 { 0 } else { i32::from(tried >= 4) + i32::from(tried >= 12 && depth > 3) };
            let is_promising = tried == 0 || -self.search(&next, depth - 1 - reduction, -alpha - 1, -alpha) > alpha;
            tried += 1;
            let value = if is_promising { -self.search(&next, depth - 1, -beta, -alpha) } else { alpha };
            best = best.max(value);
            if value > alpha {
                alpha = value;
                best_id = march.id;
                bound = Bound::Exactly;
            }
            if value >= beta {
                self.history[side][usize::from(march.id)] += depth.max(0).pow(2);
                bound = Bound::AtLeast;
                break;
            }
            // Several addresses take the same man. Following them all would spend most of the allowance here.
            if is_settling {
                break;
            }
        }
        self.stack.truncate(first);
        if best == -INFINITY {
            return -win_on(state.goes);
        }
        self.table[slot] = Entry { key, value: best, depth: depth.max(0) as i8, best: best_id, bound };
        best
    }

    /// Takes the march of highest priority off the stack. Most positions are refuted by the first, so sorting would waste time.
    #[inline]
    fn next_march(&mut self, first: usize) -> Option<March> {
        let (place, _) = self.stack[first..].iter().enumerate().max_by_key(|(_, (priority, _))| *priority)?;
        Some(self.stack.swap_remove(first + place).1)
    }

    #[inline]
    fn place_in_table(&self, state: &State) -> (usize, u32) {
        let words = [state.men[0], state.men[1], state.facing[0], state.facing[1], state.facing[2]];
        let hash = words.into_iter().fold(u64::from(state.goes) << 56, |hash, word| mix(hash ^ word));
        (hash as usize & (self.table.len() - 1), (hash >> 32) as u32 | 1)
    }
}

/// Scrambles a number, for the table and for the computer's whims.
#[inline]
pub fn mix(number: u64) -> u64 {
    let product = u128::from(number ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
