//! Orders with the address left open, and all that they might do to one soldier, wherever the others stand.
//!
//! The solver's bounds are sound as long as [`Sketch::outcomes`] misses nothing that a real order can do. A recruit needs
//! no outcome of his own: he is what the man before him would be, had he been held back in the tent.

use super::address::AddressSet;
use super::board::{Ahead, Board, Gates};
use super::man::{Change, Man};
use super::moves::Vocabulary;
use super::step::Verb;
use super::target::Target;
use crate::drill::Rank;

/// Last marches of this many beats or more share one sketch, which keeps the tables small on large fields.
const LONG_MARCH: u8 = 7;
const ADDRESSED: AddressSet = AddressSet(AddressSet::ALL.0 & !AddressSet::EVERYBODY.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Becomes(Man),
    Deserts,
    /// After a call, which is too long to follow for one man alone.
    Anything,
}

#[derive(Clone, Copy)]
pub struct Sketch {
    pub verb: Verb,
    /// Everybody, every other address, or both.
    pub addresses: AddressSet,
    /// The least and the most beats, for a march that ends the solution and in which whoever is stopped stays stopped.
    last_beats: Option<(u8, u8)>,
}

impl Sketch {
    /// Sketches that between them cover every order: those for the last order of a solution, and those for any other.
    pub fn alphabets(board: &Board, vocabulary: &Vocabulary) -> [Vec<Self>; 2] {
        let greenhorns = board.men().filter(|man| man.rank() == Rank::Greenhorn).count();
        // An address may name anybody of rank, so only greenhorns make it worth telling the two kinds of order apart.
        let scopes: &[AddressSet] = match greenhorns {
            0 => &[AddressSet::ALL],
            _ if greenhorns == board.men().count() => &[AddressSet::EVERYBODY],
            _ => &[AddressSet::EVERYBODY, ADDRESSED],
        };
        let any_target = |asks: fn(&Target) -> bool| board.plots.iter().any(|plot| asks(plot.target));
        let is_straight = !(board.has_gates || board.has_tents || vocabulary.has_standing_orders);
        let (mut last, mut earlier) = (Vec::new(), Vec::new());
        for &verb in &vocabulary.verbs {
            let is_split = verb.is_compass() || scopes.len() == 1 && verb.is_standing();
            let scopes_of_verb = if is_split { scopes } else { &[AddressSet::ALL] };
            let sketches = scopes_of_verb.iter().map(|&addresses| Self { verb, addresses, last_beats: None });
            earlier.extend(sketches.clone());
            let may_be_last = match verb {
                Verb::March | Verb::Call => true,
                Verb::Freeze | Verb::Release => any_target(Target::asks_freezing),
                _ if verb.is_turn() => any_target(Target::asks_facing),
                _ => any_target(Target::asks_standing),
            };
            if verb == Verb::March && is_straight {
                let longest = board.longest_march - u8::from(greenhorns == 0);
                for least in 1..=longest.min(LONG_MARCH) {
                    let last_beats = Some((least, if least == LONG_MARCH { longest } else { least }));
                    last.extend(scopes.iter().map(|&addresses| Self { verb, addresses, last_beats }));
                }
            } else if may_be_last {
                last.extend(sketches);
            }
        }
        [last, earlier]
    }

    /// Sets `outcomes` to all that may have become of the man after such an order.
    pub fn outcomes(self, man: Man, board: &Board, outcomes: &mut Vec<Outcome>) {
        outcomes.clear();
        let obeys = self.verb.is_heard_by(man) && (self.addresses != ADDRESSED || man.rank() >= Rank::Corporal);
        if !obeys || self.addresses != AddressSet::EVERYBODY {
            outcomes.push(Outcome::Becomes(man));
        }
        match (self.verb.change(), self.last_beats) {
            _ if !obeys => {}
            (Some(change), _) => outcomes.push(Outcome::Becomes(man.changed(change))),
            _ if self.verb == Verb::Call => outcomes.push(Outcome::Anything),
            (None, None) => any_march(man, board, outcomes),
            (None, Some(beats)) => last_march(man, beats, board, outcomes),
        }
    }
}

/// What stops him, as opposed to where he goes.
fn faces_wall(man: Man, board: &Board, gates: Gates) -> bool {
    match board.ahead(man.post(), man.facing(), gates) {
        Ahead::Wall => true,
        Ahead::Outside => !man.rank().deserts(),
        Ahead::Post(_) => false,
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
            let turned = if faces_wall(man, board, gates) { man.changed(Change::Turn(man.standing())) } else { man };
            let mut add = |next: Outcome| {
                if !outcomes.contains(&next) {
                    outcomes.push(next);
                }
            };
            if turned != man {
                add(Outcome::Becomes(turned));
            }
            match board.ahead(turned.post(), turned.facing(), gates) {
                Ahead::Post(next) => add(Outcome::Becomes(turned.at(next))),
                Ahead::Outside if man.rank().deserts() => add(Outcome::Deserts),
                Ahead::Outside | Ahead::Wall => {}
            }
        }
    }
}

fn last_march(man: Man, (least, most): (u8, u8), board: &Board, outcomes: &mut Vec<Outcome>) {
    let mut post = man.post();
    for beats in 0..=most {
        if beats >= least || may_stop(man.at(post), board) {
            outcomes.push(Outcome::Becomes(man.at(post)));
        }
        match board.ahead(post, man.facing(), Gates::Shut) {
            Ahead::Post(next) => post = next,
            Ahead::Outside if man.rank().deserts() && beats < most => return outcomes.push(Outcome::Deserts),
            Ahead::Outside | Ahead::Wall => return,
        }
    }
}

/// Whether the last march can be cut short for him here. In a straight march whoever stops another stays put himself,
/// so he stands on a mark.
fn may_stop(man: Man, board: &Board) -> bool {
    let Ahead::Post(aim) = board.ahead(man.post(), man.facing(), Gates::Shut) else {
        return faces_wall(man, board, Gates::Shut);
    };
    // A rival may stand in a gate that never opens.
    let rivals = (0..4).filter_map(|way| board.neighbour(aim, way)).filter(|&post| post != man.post());
    rivals.chain([aim]).any(|post| board.is_marked(post))
}
