//! How the company took an order, and why anybody did not move.

use super::{count, grouped};
use crate::drill::{
    Account, Action, Address, CallReport, Hindrance, MOST_CIRCLING_BEATS, Rank, Report, StandingOrder, Turn,
};

/// One short line with no full stop: `3 turned east; 6 greenhorns did not understand (it takes a corporal)`.
pub fn reply(report: &Report) -> String {
    if report.named == 0 {
        let address = report.order.address;
        return nobody_named(address, address.axis().map_or(0, |axis| report.lines(axis)));
    }
    let mut parts = Parts::default();
    parts.obedient(report);
    parts.puzzled(report);
    parts.were(report.frozen, if report.order.action == Action::Freeze { "already frozen" } else { "frozen" });
    for rank in Rank::ALL {
        parts.were(report.promoted[rank as usize], &format!("promoted to {}", rank.name()));
    }
    parts.0.join("; ")
}

/// As [`reply`], for an order, a call or a teaching.
pub fn reply_to(account: &Account) -> String {
    match account {
        Account::Order(report) => reply(report),
        Account::Call(report) => call_reply(report),
        Account::Teach(routine) => {
            format!("taught, at a cost of {}; \"Do {}!\" carries it out", routine.cost(), routine.name)
        }
    }
}

/// Why a marcher stood, as a sentence about him.
pub fn why_he_stood(hindrance: Hindrance) -> &'static str {
    match hindrance {
        Hindrance::Sandbag => "A sandbag is in his way.",
        Hindrance::Edge => "He is at the edge of the field.",
        Hindrance::Gate => "The gate ahead was shut.",
        Hindrance::Standing => "The man ahead is not marching.",
        Hindrance::HeadOn => "He and the man ahead face each other, and nobody swaps places.",
        Hindrance::Contested => "Another man aims at the same cell, so neither steps.",
        Hindrance::Queue => "He is only waiting behind a man who is stopped.",
    }
}

fn nobody_named(address: Address, lines: u16) -> String {
    match address.axis().filter(|_| lines > 0) {
        Some(axis) => format!("the formation has only {}", count(lines.into(), axis.name())),
        None => "nobody is left on the field".into(),
    }
}

fn call_reply(report: &CallReport) -> String {
    if report.named == 0 {
        return nobody_named(report.call.address, report.lines);
    }
    let mut parts = Parts::default();
    parts.did(report.obeyed, &format!("went through {}", count(report.orders as usize, "order")));
    parts.say(report.obeyed == 0 && report.named > report.puzzled, "nobody obeyed any order in it");
    if report.obeyed > 0 && report.idle_orders > 0 {
        parts.0.push(format!("{} changed nothing", count(report.idle_orders as usize, "order")));
    }
    parts.did(report.deserted, "deserted over the edge");
    if report.puzzled > 0 {
        parts.0.push(format!("{} did not understand (it takes a corporal)", count(report.puzzled, "greenhorn")));
    }
    parts.cut_short(report.cut_short, "a march");
    parts.say(report.obeyed > 0 && !report.changed, AS_IT_WAS);
    parts.0.join("; ")
}

const AS_IT_WAS: &str = "the field is as it was, so it is not counted";

#[derive(Default)]
struct Parts(Vec<String>);

impl Parts {
    fn did(&mut self, soldiers: usize, what: &str) {
        if soldiers > 0 {
            self.0.push(format!("{} {what}", grouped(soldiers)));
        }
    }

    fn say(&mut self, is_so: bool, what: &str) {
        self.0.extend(is_so.then(|| what.to_owned()));
    }

    fn cut_short(&mut self, is_so: bool, march: &str) {
        self.say(
            is_so,
            &format!("{march} was cut short at {MOST_CIRCLING_BEATS} beats, since it might go round for ever"),
        );
    }

    fn were(&mut self, soldiers: usize, what: &str) {
        self.did(soldiers, &format!("{} {what}", was(soldiers)));
    }

    fn obedient(&mut self, report: &Report) {
        let (affected, unaffected) = (report.affected, report.obeyed - report.affected);
        match report.order.action {
            Action::Face(way) => {
                self.did(affected, &format!("turned {}", way.name()));
                self.did(unaffected, &format!("already faced {}", way.name()));
            }
            Action::Turn(Turn::Left) => self.did(affected, "turned left"),
            Action::Turn(Turn::Right) => self.did(affected, "turned right"),
            Action::Turn(Turn::Backward) => self.did(affected, "turned about"),
            Action::AtWall(standing) => {
                let deed = match standing {
                    StandingOrder::Halt => "halt".into(),
                    StandingOrder::Face(way) => format!("turn {}", way.name()),
                    StandingOrder::Turn(Turn::Left) => "turn left".into(),
                    StandingOrder::Turn(Turn::Right) => "turn right".into(),
                    StandingOrder::Turn(Turn::Backward) => "turn about".to_owned(),
                };
                self.did(affected, &format!("will {deed} at a wall"));
                self.did(unaffected, "already had that standing order");
            }
            Action::Forward | Action::Steps(_) => self.marchers(report),
            Action::Scatter => self.did(affected, "scattered"),
            Action::Freeze => self.did(affected, "froze"),
            Action::Release => {
                self.were(affected, "released");
                self.were(unaffected, "not frozen");
            }
        }
    }

    fn marchers(&mut self, report: &Report) {
        let (all_the_way, cut_short) =
            (report.obeyed - report.blocked - report.deserted, report.blocked - report.stuck);
        // In a winding march some may have waited, so their steps differ.
        let length = if report.winding {
            count(report.beats as usize, "beat")
        } else {
            count(report.longest_stride.into(), "step")
        };
        self.did(all_the_way, &format!("marched {length}"));
        self.did(cut_short, "marched until blocked");
        self.were(report.stuck, "blocked");
        self.did(report.wheeled, "turned at a wall");
        self.did(report.deserted, "deserted over the edge");
        self.cut_short(report.cut_short, "the march");
        self.say(report.full_circle, AS_IT_WAS);
    }

    fn puzzled(&mut self, report: &Report) {
        let ranks = Rank::ALL.into_iter().zip(report.puzzled).filter(|&(_, soldiers)| soldiers > 0);
        let who: Vec<String> = ranks.map(|(rank, soldiers)| count(soldiers, rank.name())).collect();
        if !who.is_empty() {
            let needed = report.order.lowest_rank().name();
            self.0.push(format!("{} did not understand (it takes a {needed})", who.join(" and ")));
        }
    }
}

fn was(soldiers: usize) -> &'static str {
    if soldiers == 1 { "was" } else { "were" }
}
