//! Routines, standing orders, gates and tents as the manual words them, with no thought for speed. The game is held to it.

use std::collections::HashMap;

use fall_in::internal::drill::{
    Action, Address, Cell, Field, Formation, Ground, Instruction, Name, Obedience, Order, Part, Promotion, Rank,
    Soldier, StandingOrder, Terrain,
};
use fall_in::internal::language::{parse_instruction, reply_to};
use fall_in::internal::puzzle::{Controller, Event};
use proptest::prelude::*;
use proptest::sample::select;

use super::oracle::{self, Man};
use super::strategies::{field, instructions, runner, with_gates, with_tents};

struct Plain {
    ground: Ground,
    /// Each keeps his place in the list; a deserter leaves `None`.
    men: Vec<Option<Soldier>>,
    /// By place in the list: whose copy he is. A man of the first field is his own.
    origins: Vec<usize>,
    routines: HashMap<Name, Vec<Part>>,
    was_cut_short: bool,
}

impl Plain {
    fn field(&self) -> Field {
        Field::new(self.ground.clone(), self.men.iter().flatten().copied().collect()).unwrap()
    }

    /// Returns what it adds to the score.
    fn give(&mut self, instruction: &Instruction) -> u32 {
        let before = self.field();
        match instruction {
            Instruction::Teach(routine) => {
                self.routines.insert(routine.name, routine.parts.clone());
                return routine.parts.len() as u32;
            }
            _ => self.carry_out(instruction.part().unwrap(), &(0..self.men.len()).collect::<Vec<_>>()),
        }
        u32::from(self.field() != before)
    }

    /// These men, and every recruit after the first `known` men who descends from one of them.
    fn with_recruits(&self, men: &[usize], known: usize) -> Vec<usize> {
        let mut men = men.to_vec();
        for recruit in known..self.men.len() {
            if men.contains(&self.origins[recruit]) {
                men.push(recruit);
            }
        }
        men
    }

    fn carry_out(&mut self, part: Part, held: &[usize]) {
        let formation: Formation = self.field().formation();
        let among_held = |test: &dyn Fn(Soldier) -> bool| -> Vec<usize> {
            held.iter().copied().filter(|&man| self.men[man].is_some_and(test)).collect()
        };
        match part {
            Part::Call(call) => {
                let is_named = |man: Soldier| man.rank != Rank::Greenhorn && formation.names(call.address, man.cell);
                let held = among_held(&|man| call.address == Address::Everybody || is_named(man));
                let known = self.men.len();
                for part in self.routines[&call.name].repeat(call.times as usize) {
                    self.carry_out(part, &self.with_recruits(&held, known));
                }
            }
            Part::Order(order) => {
                self.obey(order, &among_held(&|man| order.obedience(&formation, man) == Obedience::Obeys))
            }
        }
    }

    fn obey(&mut self, order: Order, obeying: &[usize]) {
        if let Some(count) = order.action.beats() {
            return self.march(count, obeying);
        }
        for &man in obeying {
            let man = self.men[man].as_mut().unwrap();
            match order.action {
                Action::Face(way) => man.facing = way,
                Action::Turn(turn) => man.facing = man.facing.turned(turn),
                Action::Freeze => man.frozen = true,
                Action::Release => man.frozen = false,
                Action::AtWall(standing) => man.standing = standing,
                Action::Forward | Action::Steps(_) | Action::Scatter => unreachable!(),
            }
        }
    }

    fn march(&mut self, count: u32, marchers: &[usize]) {
        let circles = marchers.iter().any(|&man| matches!(self.men[man].unwrap().standing, StandingOrder::Turn(_)));
        let is_capped = circles || !self.ground.tents().is_empty();
        let known = self.men.len();
        for beat in 0..count {
            let (turned, next) = self.beat(&self.with_recruits(marchers, known));
            if next == self.men {
                break;
            } else if is_capped && beat == 30 {
                self.was_cut_short = true;
                break;
            }
            self.men = next;
            for (other, man) in turned.into_iter().enumerate() {
                let Some(man) = man.filter(|man| self.ground.terrain(man.cell) == Terrain::Tent) else { continue };
                if self.men.iter().flatten().all(|now| now.cell != man.cell) {
                    self.men.push(Some(man));
                    self.origins.push(other);
                }
            }
        }
    }

    /// Everybody after the turns at walls, and after the step.
    fn beat(&self, marchers: &[usize]) -> (Vec<Option<Soldier>>, Vec<Option<Soldier>>) {
        let (ground, size) = (&self.ground, self.ground.size());
        let open = self.men.iter().flatten().any(|man| ground.terrain(man.cell) == Terrain::Plate);
        let walls: Vec<Cell> = [ground.sandbags(), if open { &[] } else { ground.gates() }].concat();
        let mut men = self.men.clone();
        for (_, man) in men.iter_mut().enumerate().filter(|(place, _)| marchers.contains(place)) {
            let Some(man) = man else { continue };
            if size.ahead(man.cell, man.facing, 1).map_or(man.rank != Rank::Greenhorn, |cell| walls.contains(&cell)) {
                man.facing = match man.standing {
                    StandingOrder::Halt => man.facing,
                    StandingOrder::Face(way) => way,
                    StandingOrder::Turn(turn) => man.facing.turned(turn),
                };
            }
        }
        let enlist = |(place, man): (usize, &Option<Soldier>)| {
            Some(Man { soldier: (*man)?, marching: marchers.contains(&place) })
        };
        let enlisted: Vec<Man> = men.iter().enumerate().filter_map(enlist).collect();
        let standing = oracle::standing(&Ground::new(size, walls), &enlisted);
        let step = |man: Soldier| match standing.contains(&oracle::place(man.cell)) {
            true => Some(man),
            false => Some(Soldier { cell: size.ahead(man.cell, man.facing, 1)?, ..man }),
        };
        (men.clone(), men.into_iter().map(|man| man.and_then(step)).collect())
    }
}

#[test]
fn the_game_agrees_with_the_plain_wording_of_the_rules() {
    let [calls, cut_short] = [const { std::cell::Cell::new(0) }; 2];
    let check = |(field, instructions): (Field, Vec<Instruction>)| {
        let (ground, men) = (Ground::clone(field.ground()), field.soldiers().iter().copied().map(Some).collect());
        let origins = (0..field.soldiers().len()).collect();
        let mut plain = Plain { ground, men, origins, routines: HashMap::new(), was_cut_short: false };
        let (mut session, mut score) = (Controller::of_field(field, 0, Promotion::Off), 0);
        for instruction in instructions.into_iter().filter(|it| it.actions().all(|action| action != Action::Scatter)) {
            if session.sheet().taught_again(&instruction).is_some() {
                continue;
            }
            let Some(Event::Given(given)) = session.apply(&instruction.clone().into()) else { continue };
            let account = given.first();
            score += plain.give(&instruction);
            prop_assert_eq!((session.field(), session.score()), (&plain.field(), score), "{}", instruction);
            let says_so = reply_to(account).contains("cut short at 30 beats");
            prop_assert_eq!(says_so, std::mem::take(&mut plain.was_cut_short), "{}", instruction);
            calls.set(calls.get() + usize::from(matches!(instruction, Instruction::Call(_)) && account.is_step()));
            cut_short.set(cut_short.get() + usize::from(says_so));
        }
        Ok(())
    };
    runner(1000).run(&(with_gates(field()), instructions(4..16)), check).unwrap();
    runner(600).run(&(with_tents(with_gates(field())), instructions(3..10)), check).unwrap();
    // Sergeants who turn from their own facings on long marches, which the mixture above seldom comes to.
    let circling = (with_gates(field()), select(&["@l", "@r", "@b"]), instructions(0..3), 28..34_u32);
    let circling = circling.prop_map(|(field, turn, more, beats)| {
        let (turn, march) = (parse_instruction(turn).unwrap(), Order::everybody(Action::Steps(beats)).into());
        (field.recruited_as(Rank::Sergeant), [vec![turn], more, vec![march]].concat())
    });
    runner(400).run(&circling, check).unwrap();
    assert!(calls.get() > 300 && cut_short.get() > 10, "too few of the rare cases: {calls:?}, {cut_short:?}");
}
