//! Which Daily drills a player has solved, and how well.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::calendar::CalendarDay;
use crate::campaign::medals;
use crate::language::count;
use crate::puzzle::{Day, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub score: u32,
    /// A hint gave an order away.
    pub helped: bool,
    /// A day made up later from the calendar does not count toward a streak.
    pub on_the_day: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyLog {
    days: BTreeMap<CalendarDay, DailyResult>,
    /// The best solutions from before there was a log have been searched for Daily drills.
    #[serde(default)]
    pub has_old_wins: bool,
}

impl DailyLog {
    /// The best of that day.
    pub fn result(&self, day: Day) -> Option<DailyResult> {
        self.days.get(&day.into()).copied()
    }

    /// In the order of the calendar.
    pub fn results(&self) -> impl Iterator<Item = (Day, DailyResult)> {
        self.days.iter().map(|(day, &result)| (day.day(), result))
    }

    /// Keeps the better score. A day that was once solved on the day stays so.
    pub fn add(&mut self, day: Day, new: DailyResult) {
        let kept = self.days.entry(day.into()).or_insert(new);
        let best = std::cmp::min_by_key(*kept, new, |result| (result.score, result.helped));
        *kept = DailyResult { on_the_day: kept.on_the_day || new.on_the_day, ..best };
    }

    /// The days in a row that were solved on the day. Today does not break it until today is over.
    pub fn streak(&self, today: Day) -> usize {
        let mut days = CalendarDay::from(today).and_earlier().peekable();
        days.next_if(|day| !self.counts(day));
        days.take_while(|day| self.counts(day)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<_> = self.days.keys().filter(|day| self.counts(day)).collect();
        days.chunk_by(|&&day, next| next.and_earlier().nth(1) == Some(day)).map(<[_]>::len).max().unwrap_or(0)
    }

    fn counts(&self, day: &CalendarDay) -> bool {
        self.days.get(day).is_some_and(|result| result.on_the_day)
    }

    /// A line to show to friends. It names no order.
    pub fn share_line(&self, day: Day) -> Option<String> {
        let (DailyResult { score, helped, on_the_day }, par) = (self.result(day)?, day.par());
        let stars = "★".repeat(medals(score, Some(par)).into());
        let hint = if helped { ", with a hint" } else { "" };
        let when = match self.streak(day) {
            _ if !on_the_day => ", played later".to_owned(),
            1 => String::new(),
            days => format!(", {days} days in a row"),
        };
        Some(format!("Fall In daily {day} {stars:☆<3} {}, par {par}{hint}{when}", count(score as usize, "order")))
    }

    /// From `today` back to the day on which the first Daily drill could be played.
    pub fn days_played_until(today: Day) -> impl Iterator<Item = Day> {
        let first = Day::new(2026, 12, 25);
        CalendarDay::from(today).and_earlier().map(CalendarDay::day).take_while(move |&day| Some(day) >= first)
    }
}

/// The date of a Daily drill, which its title ends with. A game resumed after midnight is still that day's.
pub fn day_of(level: &Level) -> Option<Day> {
    CalendarDay::try_from(level.title.rsplit(' ').next()?.to_owned()).ok().map(CalendarDay::day)
}
