//! The Arcade run and the Daily drill's results, between one start and the next.

use std::sync::atomic::AtomicBool;

use fall_in::internal::arcade::{DailyResult, Run};
use fall_in::internal::puzzle::{Day, daily};
use fall_in::internal::roster::BuiltIn;

use super::*;

fn december(day: i8) -> Day {
    Day::new(2026, 12, day).unwrap()
}

#[test]
fn a_run_resumes_at_its_bout_and_a_new_one_keeps_the_best_score() {
    let (disk, roster) = (Arc::default(), BuiltIn::default().roster());
    let mut run = Run::new(u64::MAX, "Ryu", &roster);
    run.finish_bout(3, false);
    window_on(&disk).begin_run(&run);
    let resumed = window_on(&disk).arcade().run.unwrap();
    assert_eq!((resumed.purse(), resumed.level(None)), (4, run.level(None)));
    assert_eq!(window_on(&disk).begin_run(&Run::new(2, "Ken", &roster)).best, 200);
}

#[test]
fn a_second_window_cannot_wind_the_run_back() {
    let (disk, start) = (Arc::new(Memory::default()), Run::new(1, "Ryu", &BuiltIn::default().roster()));
    let after = |wins| (0..wins).fold(start.clone(), |mut run, _| run.finish_bout(2, false).map(|_| run).unwrap());
    let (first, second) = (window_on(&disk), window_on(&disk));
    first.begin_run(&start);
    first.change_run(&start, &after(1)).unwrap();
    assert_eq!(second.change_run(&start, &start), None);

    // Nor can a change that a full disk has held up.
    disk.set_capacity(0);
    second.change_run(&after(1), &after(2)).unwrap();
    disk.set_capacity(usize::MAX);
    first.change_run(&after(1), &after(3)).unwrap();
    second.flush().unwrap();
    assert_eq!(window_on(&disk).arcade().run, Some(after(3)));
    assert_eq!(second.begin_run(&start).run, Some(start), "a new run may have the same seed");
}

#[test]
fn daily_results_of_two_windows_add_up_and_wait_for_a_full_disk() {
    let disk = Arc::new(Memory::default());
    let (store, result) = (window_on(&disk), DailyResult { score: 6, helped: false, on_the_day: true });
    window_on(&disk).record_daily(december(26), result);
    disk.set_capacity(0);
    assert_eq!(store.record_daily(december(27), result).streak(december(27)), 2);
    assert_told(&store, "the disk is full");
    disk.set_capacity(usize::MAX);
    store.flush().unwrap();
    assert_eq!(window_on(&disk).dailies().streak(december(28)), 2);
}

#[test]
fn daily_drills_won_under_format_1_join_the_log() {
    let home = Home::new();
    for level in [27, 28].map(|day| daily(december(day), None).unwrap()) {
        home.window().record(&level, Best { orders: level.solution.clone(), helped: false }).unwrap();
    }
    assert_eq!(home.window().find_old_dailies(december(28), None).results().count(), 0);
    let records: serde_json::Value = serde_json::from_slice(&home.read("records.json")).unwrap();
    home.write("records.json", serde_json::json!({"format": 1, "bests": records["bests"]}).to_string());
    home.window().record(&level(), best("e", false)).unwrap();

    let cancelled = home.window().find_old_dailies(december(28), Some(Arc::new(AtomicBool::new(true))));
    assert!(!cancelled.has_old_wins);
    assert!(home.window().find_old_dailies(december(28), None).has_old_wins);
    let log = home.window().dailies();
    assert_eq!((log.streak(december(28)), log.result(december(28)).unwrap().score), (2, 3));
}
