//! How the company took an order, and why anybody did not move.

use super::{count, grouped};
use crate::drill::{Action, Axis, Rank, Report, Turn};

/// One short line with no full stop: `3 turned east; 6 greenhorns did not understand (it takes a corporal)`.
pub fn reply(report: &Report) -> String {
    if report.named == 0 {
        return match report.order.address.axis().filter(|_| report.lines(Axis::Row) > 0) {
            Some(axis) => format!("the formation has only {}", count(report.lines(axis).into(), axis.name())),
            None => "nobody is left on the field".into(),
        };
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

#[derive(Default)]
struct Parts(Vec<String>);

impl Parts {
    fn did(&mut self, soldiers: usize, what: &str) {
        if soldiers > 0 {
            self.0.push(format!("{} {what}", grouped(soldiers)));
        }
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
        self.did(all_the_way, &format!("marched {}", count(report.longest_stride.into(), "step")));
        self.did(cut_short, "marched until blocked");
        self.were(report.stuck, "blocked");
        self.did(report.deserted, "deserted over the edge");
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
