//! Orders with the address left open, and all that they might do to one soldier, wherever the others stand.
//!
//! The solver's bounds are sound as long as [`Sketch::outcomes`] misses nothing that a real order can do.

use super::board::{Ahead, Board};
use super::moves::Moves;
use super::roll::Call;
use super::squad::{Man, Post, post_of};
use super::step::Verb;
use crate::drill::{Facing, Field, Rank};
use crate::puzzle::Goal;

/// Last marches of this many beats or more share one sketch, which keeps the tables small on large fields.
const LONG_MARCH: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scope {
    Everybody,
    Addressed,
    Either,
}

#[derive(Clone, Copy, Debug)]
pub struct Sketch {
    pub verb: Verb,
    scope: Scope,
    /// The least and the most beats, for a march that ends the solution.
    last_beats: Option<(u8, u8)>,
}

impl Sketch {
    /// Sketches that between them cover every order: those for the last order of a solution, and those for any other.
    pub fn alphabets(field: &Field, goal: &Goal, moves: &Moves) -> [Vec<Self>; 2] {
        let greenhorns = field.soldiers().iter().filter(|soldier| soldier.rank == Rank::Greenhorn).count();
        // An address may name anybody of rank, so only greenhorns make it worth telling the two kinds of order apart.
        let scopes: &[Scope] = match greenhorns {
            0 => &[Scope::Either],
            _ if greenhorns == field.soldiers().len() => &[Scope::Everybody],
            _ => &[Scope::Everybody, Scope::Addressed],
        };
        let asks_facing = goal.marks().iter().any(|mark| mark.facing.is_some());
        let (mut last, mut earlier) = (Vec::new(), Vec::new());
        for &verb in &moves.verbs {
            let scopes_of_verb = if verb.is_compass() { scopes } else { &[Scope::Either] };
            let sketches = scopes_of_verb.iter().map(|&scope| Self { verb, scope, last_beats: None });
            earlier.extend(sketches.clone());
            if verb == Verb::March {
                let longest = moves.board.longest_march - u8::from(greenhorns == 0);
                for least in 1..=longest.min(LONG_MARCH) {
                    let last_beats = Some((least, if least == LONG_MARCH { longest } else { least }));
                    last.extend(scopes.iter().map(|&scope| Self { verb, scope, last_beats }));
                }
            } else if verb.is_turn() && asks_facing {
                last.extend(sketches);
            }
        }
        [last, earlier]
    }

    #[inline]
    pub fn covers(self, call: Call) -> bool {
        self.scope == Scope::Either || (self.scope == Scope::Everybody) == (call == Call::EVERYBODY)
    }

    /// All that may have become of the man after such an order; `None` is a deserter.
    pub fn outcomes(self, man: Man, board: &Board, halts: &Halts) -> Vec<Option<Man>> {
        let understands = man.rank() >= self.verb.action().lowest_rank()
            && (self.scope != Scope::Addressed || man.rank() >= Rank::Corporal);
        if !understands || man.is_frozen() != (self.verb == Verb::Release) {
            return vec![Some(man)];
        }
        let may_be_left_out = self.scope != Scope::Everybody;
        let mut outcomes = if may_be_left_out { vec![Some(man)] } else { Vec::new() };
        if self.verb != Verb::March {
            outcomes.push(Some(self.verb.apply(man)));
            return outcomes;
        }
        // In any march but the last, somebody may be in the way anywhere.
        let (least, most) = self.last_beats.unwrap_or((0, board.longest_march));
        let mut post = man.post();
        for beats in 0..=most {
            if beats >= least || halts.may_stop(man.at(post), board) {
                outcomes.push(Some(man.at(post)));
            }
            match board.ahead(post, man.facing()) {
                Ahead::Post(next) => post = next,
                Ahead::Outside if man.rank().deserts() && beats < most => {
                    outcomes.push(None);
                    break;
                }
                Ahead::Outside | Ahead::Sandbag => break,
            }
        }
        outcomes
    }
}

/// Where the last march can be cut short. Whoever stops another stays put himself, so he stands on a mark.
pub struct Halts {
    marked: [bool; 256],
}

impl Halts {
    pub fn new(goal: &Goal) -> Self {
        let mut marked = [false; 256];
        goal.marks().iter().for_each(|mark| marked[usize::from(post_of(mark.cell))] = true);
        Self { marked }
    }

    fn may_stop(&self, man: Man, board: &Board) -> bool {
        let is_marked = |post: Post| post != man.post() && self.marked[usize::from(post)];
        match board.ahead(man.post(), man.facing()) {
            Ahead::Sandbag => true,
            Ahead::Outside => !man.rank().deserts(),
            Ahead::Post(aim) => {
                let has_rival = |way| matches!(board.ahead(aim, way), Ahead::Post(beside) if is_marked(beside));
                is_marked(aim) || Facing::ALL.into_iter().any(has_rival)
            }
        }
    }
}
