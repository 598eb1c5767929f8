//! What a person reads about the drill. The text format prints it, and `replies` has it as `why`.

use crate::campaign::medals;
use crate::drill::Instruction;
use crate::language::{Voice, count, edit_reply, met_on_the_way, over_the_limit, replies_by_squad};
use crate::puzzle::{Controller, Event, Level, MetOnTheWay};

/// How the squads took the command, in a line for each answer.
pub fn replies(session: &Controller, event: &Event) -> Vec<String> {
    match event {
        Event::Given(given) => replies_by_squad(&given.accounts),
        Event::Edited { first, .. } => vec![edit_reply(session.sheet(), *first)],
        _ => Vec::new(),
    }
}

/// The win, if the drill wins as it stands.
pub fn victory(session: &Controller) -> Option<String> {
    let level = session.level().filter(|_| session.is_solved())?;
    let score = session.score();
    let (orders, medals) = (count(score as usize, "order"), count(medals(score, level.to_beat()).into(), "medal"));
    let beats_target = level.par.is_none() && level.target.is_some_and(|target| score < target);
    let praise = if beats_target { " That beats the target!" } else { "" };
    Some(format!("Solved in {orders}{}: {medals}.{praise}", scores_to_reach(level)))
}

/// Why the drill does not win, if it meets the goal all the same.
pub fn excess(session: &Controller) -> Option<String> {
    let level = session.level()?;
    let limit = level.limit.filter(|_| level.over_limit(session.score()).is_some() && session.is_on_marks())?;
    Some(over_the_limit(session.score(), limit))
}

/// ` (par 4, limit 5)`, or as much of that as the level has.
pub fn scores_to_reach(level: &Level) -> String {
    let best = level.to_beat().map(|best| format!("{} {best}", if level.par.is_some() { "par" } else { "target" }));
    let scores: Vec<String> = best.into_iter().chain(level.limit.map(|limit| format!("limit {limit}"))).collect();
    if scores.is_empty() { String::new() } else { format!(" ({})", scores.join(", ")) }
}

/// Where the goal was passed, if the event has hidden that. A plain order that meets it shows so for itself.
pub fn passed_goal(session: &Controller, event: &Event) -> Option<MetOnTheWay> {
    match event {
        Event::Edited { .. } => session.goal_on_the_way(0),
        Event::Given(given) if matches!(given.line, Instruction::Call(_)) => {
            // `cut` takes the first such place, which may lie before this call.
            session.goal_on_the_way(session.sheet().len() - 1)?;
            session.goal_on_the_way(0)
        }
        _ => None,
    }
}

pub fn offer_to_cut(met: MetOnTheWay) -> String {
    format!("{} Type cut to end the drill there.", met_on_the_way(met.line, met.rounds))
}

/// The numbered lines, and their score.
pub fn sheet(session: &Controller, voice: Voice) -> String {
    let sheet = session.sheet();
    if sheet.is_empty() {
        return "The sheet has no lines yet.".into();
    }
    let width = sheet.len().to_string().len();
    let mut text = String::new();
    for (number, line) in (1..).zip(sheet.lines()) {
        // As a list with comments, the lines can be pasted back as a script.
        let remark = if line.idle { "  # changes nothing" } else { "" };
        text += &format!("{number:width$}. {}{remark}\n", line.instruction.wording(voice));
    }
    let to_reach = session.level().map(|level| scores_to_reach(level)).unwrap_or_default();
    text + &format!("# score {}{to_reach}", session.score())
}
