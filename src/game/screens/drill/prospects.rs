//! What the preview comes to, in a few words under the order line.

use crate::drill::{Forecast, Hindrance};
use crate::game::view::Preview;
use crate::language::{count, grouped};
use crate::puzzle::Level;

/// In the order in which they are told, each for one man and for several.
const FATES: [(&str, &str); 8] = [
    ("will obey", "will obey"),
    ("meets a man head-on", "meet head-on"),
    ("contests a cell", "contest a cell"),
    ("blocked", "blocked"),
    ("queues behind", "queue behind"),
    ("will desert", "will desert"),
    ("will not listen", "will not listen"),
    ("not named", "not named"),
];

/// Each man has exactly one, so that the counts add up to the squad. Being stopped on the way through a long call is
/// how such calls work, and is not told.
fn fate(man: &Forecast, is_long: bool) -> usize {
    match man.hindrance.filter(|_| !is_long) {
        _ if man.deserts => 5,
        Some(Hindrance::HeadOn) => 1,
        Some(Hindrance::Contested) => 2,
        Some(Hindrance::Queue) => 4,
        Some(_) => 3,
        None if man.obeys => 0,
        None if man.ignores => 6,
        None => 7,
    }
}

/// Of orders that would be added to the sheet.
pub fn of_orders(preview: &Preview) -> String {
    let forecasts = preview.forecasts();
    if forecasts.iter().all(|man| !man.obeys && !man.ignores) {
        return if forecasts.is_empty() { String::new() } else { "nobody is named".into() };
    }
    let mut parts = Vec::new();
    if forecasts.iter().any(Forecast::is_stuck) && forecasts.iter().all(|man| !man.obeys || man.is_stuck()) {
        parts.push("nobody moves".to_owned());
    }
    for (kind, (of_one, of_more)) in FATES.into_iter().enumerate() {
        let many = forecasts.iter().filter(|man| fate(man, preview.is_long()) == kind).count();
        if many > 0 {
            parts.push(format!("{} {}", grouped(many), if many == 1 { of_one } else { of_more }));
        }
    }
    if preview.recruits() > 0 {
        parts.push(format!("{} from the tents", grouped(preview.recruits())));
    }
    parts.extend(preview.first_fault().filter(|_| preview.is_long()));
    parts.join(" · ")
}

/// Of the whole drill, as an edit would leave it.
pub fn of_edit(preview: &Preview, level: Option<&Level>) -> String {
    let Some(ends) = preview.ends() else { return "the later lines will be given again".into() };
    let Some(level) = level else { return "the field shows how the drill would end".into() };
    if level.is_met(ends.iter().copied()) {
        return "the drill would end on the marks".into();
    }
    let met: usize = level.squads.iter().zip(ends).map(|(squad, end)| squad.goal.marks_met(end)).sum();
    let marks = level.squads.iter().map(|squad| squad.goal.marks().len()).sum();
    format!("the drill would end on {met} of {}", count(marks, "mark"))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::drill::{Position, Promotion, Rank};
    use crate::files::{FieldOrLevel, Source};
    use crate::language::parse_instruction;

    fn told(field: &str, lines: &[&str]) -> String {
        let read = Source::from_text("field", field).unwrap().drill(Rank::Corporal).unwrap();
        let FieldOrLevel::Field(field) = read.value else { panic!("{field} is no field") };
        let lines: Vec<_> = lines.iter().map(|line| parse_instruction(line).unwrap()).collect();
        of_orders(&Preview::of_line(&[Arc::new(Position::new(field, 0))], &lines, Promotion::Off))
    }

    #[test]
    fn every_man_is_counted_once() {
        assert_eq!(told("> > <", &["f"]), "nobody moves · 2 meet head-on · 1 queues behind");
        assert_eq!(told("> . > <", &["f"]), "1 will obey · 2 meet head-on");
        assert_eq!(told("> . . g> ^", &["c1 f"]), "1 will obey · 2 not named");
        let long = told("> . . g> .", &["Teach hop: f", "Do hop 9 times"]);
        assert_eq!(long, "1 will obey · 1 will desert · round 2 of hop: 1 deserts");
    }
}
