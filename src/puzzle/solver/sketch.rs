//! Orders with the address left open, and all that they might do to one soldier, wherever the others stand.
//!
//! The solver's bounds are sound as long as [`Sketch::outcomes`] misses nothing that a real order can do.

use super::address::PackedAddress;
use super::board::{Ahead, Board, Gates};
use super::moves::Moves;
use super::squad::{Man, Post, post_of};
use super::step::Verb;
use super::target::Target;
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Becomes(Man),
    Deserts,
    /// After a call, which is too long to follow for one man alone.
    Anything,
}

#[derive(Clone, Copy, Debug)]
pub struct Sketch {
    pub verb: Verb,
    scope: Scope,
    /// The least and the most beats, for a march that ends the solution and in which whoever is stopped stays stopped.
    last_beats: Option<(u8, u8)>,
}

impl Sketch {
    /// Sketches that between them cover every order: those for the last order of a solution, and those for any other.
    pub fn alphabets(field: &Field, target: &Target, moves: &Moves) -> [Vec<Self>; 2] {
        let greenhorns = field.soldiers().iter().filter(|soldier| soldier.rank == Rank::Greenhorn).count();
        // An address may name anybody of rank, so only greenhorns make it worth telling the two kinds of order apart.
        let scopes: &[Scope] = match greenhorns {
            0 => &[Scope::Either],
            _ if greenhorns == field.soldiers().len() => &[Scope::Everybody],
            _ => &[Scope::Everybody, Scope::Addressed],
        };
        let (mut last, mut earlier) = (Vec::new(), Vec::new());
        for &verb in &moves.verbs {
            let is_split = verb.is_compass() || scopes.len() == 1 && verb.is_standing();
            let scopes_of_verb = if is_split { scopes } else { &[Scope::Either] };
            let sketches = scopes_of_verb.iter().map(|&scope| Self { verb, scope, last_beats: None });
            earlier.extend(sketches.clone());
            let may_be_last = match verb {
                Verb::March | Verb::Call => true,
                Verb::Freeze | Verb::Release => target.asks_freezing(),
                _ if verb.is_turn() => target.asks_facing(),
                _ => target.asks_standing(),
            };
            if verb == Verb::March && !moves.is_winding() {
                let longest = moves.board.longest_march - u8::from(greenhorns == 0);
                for least in 1..=longest.min(LONG_MARCH) {
                    let last_beats = Some((least, if least == LONG_MARCH { longest } else { least }));
                    last.extend(scopes.iter().map(|&scope| Self { verb, scope, last_beats }));
                }
            } else if may_be_last {
                last.extend(sketches);
            }
        }
        [last, earlier]
    }

    #[inline]
    pub fn covers(self, address: PackedAddress) -> bool {
        self.scope == Scope::Either || (self.scope == Scope::Everybody) == (address == PackedAddress::EVERYBODY)
    }

    /// Sets `outcomes` to all that may have become of the man after such an order.
    pub fn outcomes(self, man: Man, board: &Board, halts: &Halts, outcomes: &mut Vec<Outcome>) {
        outcomes.clear();
        let obeys = self.verb.is_heard_by(man) && (self.scope != Scope::Addressed || man.rank() >= Rank::Corporal);
        if !obeys || self.scope != Scope::Everybody {
            outcomes.push(Outcome::Becomes(man));
        }
        match (self.verb, self.last_beats) {
            _ if !obeys => {}
            (Verb::Call, _) => outcomes.push(Outcome::Anything),
            (Verb::March, None) => any_march(man, board, outcomes),
            (Verb::March, Some(beats)) => last_march(man, beats, board, halts, outcomes),
            (verb, _) => outcomes.push(Outcome::Becomes(verb.change().apply(man))),
        }
    }
}

/// Somebody may be in his way anywhere, and the gates may be open or shut in any beat.
fn any_march(man: Man, board: &Board, outcomes: &mut Vec<Outcome>) {
    outcomes.clear();
    outcomes.push(Outcome::Becomes(man));
    let mut followed = 0;
    while let Some(&outcome) = outcomes.get(followed) {
        followed += 1;
        let Outcome::Becomes(man) = outcome else { continue };
        for &gates in board.gate_states() {
            let turned = board.after_standing_order(man, gates);
            let stepped = match board.ahead(turned.post(), turned.facing(), gates) {
                Ahead::Post(next) => Outcome::Becomes(turned.at(next)),
                Ahead::Outside if man.rank().deserts() => Outcome::Deserts,
                Ahead::Outside | Ahead::Wall => outcome,
            };
            for next in [Outcome::Becomes(turned), stepped] {
                if next != outcome && !outcomes.contains(&next) {
                    outcomes.push(next);
                }
            }
        }
    }
}

fn last_march(man: Man, (least, most): (u8, u8), board: &Board, halts: &Halts, outcomes: &mut Vec<Outcome>) {
    let mut post = man.post();
    for beats in 0..=most {
        if beats >= least || halts.may_stop(man.at(post), board) {
            outcomes.push(Outcome::Becomes(man.at(post)));
        }
        match board.ahead(post, man.facing(), Gates::Shut) {
            Ahead::Post(next) => post = next,
            Ahead::Outside if man.rank().deserts() && beats < most => return outcomes.push(Outcome::Deserts),
            Ahead::Outside | Ahead::Wall => return,
        }
    }
}

/// Where the last march can be cut short. With no gates and no standing orders, whoever stops another stays put
/// himself, so he stands on a mark.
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
        // Neighbours are found by number, since a rival may stand in a gate that never opens.
        let is_marked = |post: Post| post != man.post() && self.marked[usize::from(post)];
        match board.ahead(man.post(), man.facing(), Gates::Shut) {
            Ahead::Wall => true,
            Ahead::Outside => !man.rank().deserts(),
            Ahead::Post(aim) => {
                let has_rival = |way: Facing| {
                    let (down, right) = way.offset();
                    let is_on_field = board.ahead(aim, way, Gates::Shut) != Ahead::Outside;
                    is_on_field && is_marked((i32::from(aim) + 16 * down + right) as Post)
                };
                is_marked(aim) || Facing::ALL.into_iter().any(has_rival)
            }
        }
    }
}
