//! How the company took an order, and why anybody did not move.

use super::{count, grouped};
use crate::drill::{
    Account, Action, Address, CallReport, Hindrance, MOST_CIRCLING_BEATS, Rank, Report, Sheet, StandingOrder, Turn,
};

/// One short line with no full stop: `3 turned east; 6 greenhorns did not understand (it takes a corporal)`.
pub fn reply(report: &Report) -> String {
    order_reply(report, report.is_step())
}

/// It `is_counted` if it changed any squad's field, which need not be this one.
fn order_reply(report: &Report, is_counted: bool) -> String {
    if report.named == 0 {
        let address = report.order.address;
        return nobody_named(address, address.axis().map_or(0, |axis| report.lines(axis)));
    }
    let mut parts = Parts::default();
    parts.obedient(report);
    parts.as_it_was(report.full_circle, is_counted);
    parts.did(report.in_tents, if report.in_tents == 1 { "stayed in his tent" } else { "stayed in their tents" });
    parts.puzzled(report);
    parts.were(report.frozen, if report.order.action == Action::Freeze { "already frozen" } else { "frozen" });
    for rank in Rank::ALL {
        parts.were(report.promoted[rank as usize], &format!("promoted to {}", rank.name()));
    }
    parts.0.join("; ")
}

/// As [`reply`], for an order, a call or a teaching.
pub fn reply_to(account: &Account) -> String {
    squad_reply(account, account.is_step())
}

/// As [`reply_to`], given each squad's account of one line. Squads that answer alike share a line, which starts with
/// their numbers: `squads 1 and 3: 4 turned east`. With one squad, or for a teaching, there is one line and no number.
pub fn replies_by_squad(accounts: &[Account]) -> Vec<String> {
    if let [only] | [only @ Account::Teach(_), ..] = accounts {
        return vec![reply_to(only)];
    }
    let is_counted = accounts.iter().any(Account::is_step);
    let mut groups: Vec<(String, Vec<usize>)> = Vec::new();
    for (squad, account) in accounts.iter().enumerate() {
        let reply = squad_reply(account, is_counted);
        match groups.iter_mut().find(|group| group.0 == reply) {
            Some(group) => group.1.push(squad),
            None => groups.push((reply, vec![squad])),
        }
    }
    let who = |squads: &[usize]| if groups.len() == 1 { "each squad".into() } else { squads_named(squads) };
    groups.iter().map(|(reply, squads)| format!("{}: {reply}", who(squads))).collect()
}

/// [`replies_by_squad`] on one line.
pub fn reply_to_all(accounts: &[Account]) -> String {
    replies_by_squad(accounts).join(" | ")
}

/// `squad 2` or `squads 1, 2 and 4`, given their places from 0.
pub fn squads_named(squads: &[usize]) -> String {
    numbered("squad", squads)
}

fn numbered(noun: &str, places: &[usize]) -> String {
    let numbers: Vec<String> = places.iter().map(|place| (place + 1).to_string()).collect();
    match &numbers[..] {
        [] => format!("no {noun}"),
        [only] => format!("{noun} {only}"),
        [earlier @ .., last] => format!("{noun}s {} and {last}", earlier.join(", ")),
    }
}

/// As [`reply`], for an edit that has left this sheet, in which the lines from `first` on were given again.
pub fn edit_reply(sheet: &Sheet, first: usize) -> String {
    const MOST_NAMED: usize = 4;
    let idle: Vec<usize> = (first..).zip(sheet.lines_from(first)).filter(|it| it.1.idle).map(|it| it.0).collect();
    let outcome = format!("the drill now has {} and scores {}", count(sheet.len(), "line"), sheet.score());
    match idle.len() {
        0 => outcome,
        1 => format!("{outcome}; {} changes nothing", numbered("line", &idle)),
        2..=MOST_NAMED => format!("{outcome}; {} change nothing", numbered("line", &idle)),
        many => format!("{outcome}; {} change nothing", count(many, "line")),
    }
}

/// Where a drill that goes on too long had met its goal, as a sentence. `line` is counted from 0.
pub fn met_on_the_way(line: usize, rounds: Option<u32>) -> String {
    let round = rounds.map(|rounds| format!("round {rounds} of ")).unwrap_or_default();
    format!("The goal was met on the way, after {round}line {}.", line + 1)
}

/// Why a drill that meets the goal has not won, as a sentence.
pub fn over_the_limit(score: u32, limit: u32) -> String {
    let excess = score.saturating_sub(limit);
    format!("The goal is met, but a score of {score} is {excess} over the limit of {limit}, so it does not win.")
}

fn squad_reply(account: &Account, is_counted: bool) -> String {
    match account {
        Account::Order(report) => order_reply(report, is_counted),
        Account::Call(report) => call_reply(report, is_counted),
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

fn call_reply(report: &CallReport, is_counted: bool) -> String {
    if report.named == 0 {
        return nobody_named(report.call.address, report.lines);
    }
    let mut parts = Parts::default();
    parts.did(report.obeyed, &format!("went through {}", count(report.orders as usize, "order")));
    parts.say(report.obeyed == 0 && report.named > report.puzzled, "nobody obeyed any order in it");
    if report.obeyed > 0 && report.idle_orders > 0 {
        parts.0.push(format!("{} changed nothing", count(report.idle_orders as usize, "order")));
    }
    parts.recruits(report.recruited);
    parts.did(report.deserted, "deserted over the edge");
    if report.puzzled > 0 {
        parts.0.push(format!("{} did not understand (it takes a corporal)", count(report.puzzled, "greenhorn")));
    }
    parts.cut_short(report.cut_short, "a march", if report.recruited > 0 { AMONG_TENTS } else { LONGEST });
    parts.as_it_was(report.obeyed > 0 && !report.changed, is_counted);
    parts.0.join("; ")
}

/// Why a march was cut short.
const AMONG_TENTS: &str = "the most on a field with a tent";
const CIRCLING: &str = "since it might go round for ever";
const LONGEST: &str = "the most that it may last here";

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

    fn cut_short(&mut self, is_so: bool, march: &str, why: &str) {
        self.say(is_so, &format!("{march} was cut short at {MOST_CIRCLING_BEATS} beats, {why}"));
    }

    fn as_it_was(&mut self, is_so: bool, is_counted: bool) {
        self.say(is_so && is_counted, "the field is as it was");
        self.say(is_so && !is_counted, "the field is as it was, so it is not counted");
    }

    fn recruits(&mut self, recruits: usize) {
        self.say(recruits > 0, &format!("{} joined", count(recruits, "recruit")));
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
                self.did(affected, &format!("will {} at a wall", standing.deed()));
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
        self.recruits(report.recruited);
        self.did(report.deserted + report.recruits_deserted, "deserted over the edge");
        let why = match (report.recruited, report.wheeled) {
            (1.., _) => AMONG_TENTS,
            (0, 1..) => CIRCLING,
            (0, 0) => LONGEST,
        };
        self.cut_short(report.cut_short, "the march", why);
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

impl StandingOrder {
    /// What it has a man do at a wall: `halt`, `turn east`.
    pub(super) fn deed(self) -> String {
        match self {
            Self::Halt => "halt".into(),
            Self::Face(way) => format!("turn {}", way.name()),
            Self::Turn(Turn::Left) => "turn left".into(),
            Self::Turn(Turn::Right) => "turn right".into(),
            Self::Turn(Turn::Backward) => "turn about".into(),
        }
    }
}

fn was(soldiers: usize) -> &'static str {
    if soldiers == 1 { "was" } else { "were" }
}
