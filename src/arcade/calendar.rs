//! Days and months, for the Daily drill's calendar.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::puzzle::Day;

/// A [`Day`] that can be counted from, and saved as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct CalendarDay(Date);

impl CalendarDay {
    pub fn day(self) -> Day {
        Day::new(self.0.year(), self.0.month(), self.0.day()).expect("every date is a day")
    }

    /// This day, the day before, and so on.
    pub fn and_earlier(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| day.0.yesterday().ok().map(Self))
    }
}

impl From<Day> for CalendarDay {
    fn from(day: Day) -> Self {
        day.to_string().try_into().expect("a day is written as a date")
    }
}

impl From<CalendarDay> for String {
    fn from(day: CalendarDay) -> Self {
        day.0.to_string()
    }
}

impl TryFrom<String> for CalendarDay {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, jiff::Error> {
        text.parse().map(Self)
    }
}

/// One page of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first: Date,
}

impl Month {
    pub fn of(day: Day) -> Self {
        Self { first: CalendarDay::from(day).0.first_of_month() }
    }

    /// Such as "December 2026".
    pub fn title(self) -> String {
        self.first.strftime("%B %Y").to_string()
    }

    /// Each from Monday to Sunday, with `None` for the days of other months.
    pub fn weeks(self) -> Vec<[Option<Day>; 7]> {
        let mondays = (1 - self.first.weekday().to_monday_zero_offset()..=self.first.days_in_month()).step_by(7);
        let day = |number| Day::new(self.first.year(), self.first.month(), number);
        mondays.map(|monday| std::array::from_fn(|weekday| day(monday + weekday as i8))).collect()
    }

    pub fn previous(self) -> Self {
        self.first.yesterday().map_or(self, |last| Self { first: last.first_of_month() })
    }

    pub fn next(self) -> Self {
        self.first.last_of_month().tomorrow().map_or(self, |first| Self { first })
    }
}
