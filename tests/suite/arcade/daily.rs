//! Streaks, the calendar and the line to share.

use fall_in::internal::arcade::{DailyLog, DailyResult, Month, day_of};
use fall_in::internal::puzzle::{Day, daily};

const ON_TIME: DailyResult = DailyResult { score: 5, helped: false, on_the_day: true };

fn day(year: i16, month: i8, day: i8) -> Day {
    Day::new(year, month, day).unwrap()
}

#[test]
fn a_streak_runs_over_the_new_year_and_waits_for_today() {
    let mut log = DailyLog::default();
    assert_eq!((log.streak(day(2027, 1, 1)), log.longest_streak()), (0, 0));
    for solved in [day(2026, 12, 30), day(2026, 12, 31), day(2027, 1, 1), day(2027, 1, 3)] {
        log.add(solved, ON_TIME);
    }
    log.add(day(2027, 1, 2), DailyResult { on_the_day: false, ..ON_TIME });
    assert_eq!([1, 2, 3, 4, 5].map(|today| log.streak(day(2027, 1, today))), [3, 3, 1, 1, 0]);
    assert_eq!(log.longest_streak(), 3);
}

#[test]
fn a_better_score_made_later_keeps_the_streak() {
    let (mut log, monday) = (DailyLog::default(), day(2026, 12, 28));
    for (score, helped, on_the_day) in [(5, false, true), (3, true, false), (3, false, false), (4, false, false)] {
        log.add(monday, DailyResult { score, helped, on_the_day });
    }
    assert_eq!(log.result(monday), Some(DailyResult { score: 3, ..ON_TIME }));
}

#[test]
fn the_shared_line_tells_the_score_and_nothing_of_the_way() {
    let mut log = DailyLog::default();
    log.add(day(2026, 12, 28), DailyResult { score: 3, ..ON_TIME });
    log.add(day(2026, 12, 29), DailyResult { helped: true, ..ON_TIME });
    log.add(day(2026, 12, 30), DailyResult { score: 9, helped: false, on_the_day: false });
    assert_eq!(
        [28, 29, 30, 31].map(|date| log.share_line(day(2026, 12, date))).each_ref().map(Option::as_deref),
        [
            Some("Fall In daily 2026-12-28 ★★★ 3 orders, par 3"),
            Some("Fall In daily 2026-12-29 ★★☆ 5 orders, par 4, with a hint, 2 days in a row"),
            Some("Fall In daily 2026-12-30 ★☆☆ 9 orders, par 4, played later"),
            None
        ]
    );
}

#[test]
fn each_day_of_a_month_stands_once_under_its_weekday() {
    let mut month = Month::of(day(2026, 12, 25));
    assert_eq!((month.title().as_str(), month.weeks()[3][4]), ("December 2026", Some(day(2026, 12, 25))));
    for length in [31, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31, 31, 29] {
        let weeks = month.weeks();
        let days: Vec<Day> = weeks.iter().flatten().flatten().copied().collect();
        assert!(days.len() == length && days.is_sorted() && days.iter().all(|&day| Month::of(day) == month));
        // Only Monday has par 3.
        assert!(weeks.iter().all(|week| week[0].is_none_or(|day| day.par() == 3) && *week != [None; 7]));
        assert_eq!(month.next().previous(), month);
        month = month.next();
    }
}

#[test]
fn a_daily_drill_knows_its_day() {
    let mut level = daily(day(2026, 12, 28), None).unwrap();
    assert_eq!(day_of(&level), Some(day(2026, 12, 28)));
    level.title = "Dawn muster".into();
    assert_eq!(day_of(&level), None);
}
