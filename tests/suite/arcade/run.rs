//! The Arcade run.

use std::collections::BTreeSet;

use fall_in::internal::arcade::{BoutResult, FULL_PURSE, MOST_BOUTS, Run, RunState};
use fall_in::internal::puzzle::Company;
use fall_in::internal::roster::{BuiltIn, Roster};

fn roster(fighters: usize) -> Roster {
    Roster::new([(0..fighters).map(|number| number.to_string())]).unwrap()
}

/// Wins the next bout with this many orders over par.
fn win(run: &mut Run, over: u32, helped: bool) -> BoutResult {
    run.finish_bout(run.bout().unwrap().par + over, helped).unwrap()
}

#[test]
fn a_roster_of_any_size_gives_a_run_that_rises_to_the_same_last_bout() {
    let rising = [Company::Greenhorn, Company::Corporal, Company::Mixed, Company::Sergeant];
    for fighters in (1..=20).chain([256]) {
        let mut run = Run::new(fighters as u64, "0", &roster(fighters));
        let mut bouts = Vec::new();
        while let Some(bout) = run.bout() {
            win(&mut run, 0, false);
            bouts.push(bout);
        }
        let met: BTreeSet<&str> = bouts.iter().map(|bout| bout.opponent.as_str()).collect();
        assert_eq!([bouts.len(), met.len()], [(fighters - 1).clamp(1, MOST_BOUTS); 2]);
        assert_eq!(met.contains("0"), fighters == 1);
        assert!(bouts.is_sorted_by_key(|bout| bout.par));
        assert!(bouts.is_sorted_by_key(|bout| rising.iter().position(|&company| company == bout.company)));
        let last = bouts.pop().unwrap();
        assert!(last.is_last() && (last.company, last.par) == (Company::Sergeant, 6));
        assert!(bouts.iter().all(|bout| !bout.is_last()) && bouts.first().is_none_or(|first| first.par == 2));
        assert_eq!((run.state(), run.finish_bout(6, false)), (RunState::Won, None));
    }
}

#[test]
fn a_name_that_stands_twice_is_met_once() {
    let twins = Roster::new([["Ann", "Bo", ""], ["Bo", "Ann", "Cy"]]).unwrap();
    let mut met = Run::new(1, "Ann", &twins).opponents().to_vec();
    met.sort();
    assert_eq!(met, ["Bo", "Cy"]);
}

#[test]
fn a_whole_run_can_be_won_at_par() {
    let mut run = Run::new(1, "Ryu", &BuiltIn::default().roster());
    let (mut pars, mut fields) = (0, Vec::new());
    while let Some(bout) = run.bout() {
        let level = run.level(None).unwrap();
        assert!(level.par == Some(bout.par) && level.title.ends_with(&bout.opponent));
        assert!(!fields.contains(&(level.first().field.clone(), level.first().goal.clone())));
        run.finish_bout(level.score(&level.solution).unwrap(), false);
        pars += bout.par;
        fields.push((level.first().field.clone(), level.first().goal.clone()));
    }
    assert_eq!((run.state(), run.score()), (RunState::Won, 200 * pars + 500 * FULL_PURSE));
    assert!(run.level(None).is_err());
}

/// Saved runs depend on it.
#[test]
fn a_seed_always_gives_the_same_run() {
    let run = Run::new(7, "0", &roster(6));
    let level = run.level(None).unwrap();
    let first_level = fall_in::internal::files::write_grid(&level.first().field).split_whitespace().collect::<String>();
    assert_eq!(
        (run.opponents().concat().as_str(), first_level.as_str()),
        ("12534", ".#..#...g<g<...g<..g<...g<g<...#..#.")
    );
    let other = Run::new(8, "0", &roster(6));
    assert!(other.opponents() != run.opponents() && other.level(None).unwrap().first().goal != level.first().goal);
}

#[test]
fn the_purse_pays_for_orders_over_par_and_hints_and_par_refills_it() {
    let mut run = Run::new(1, "0", &roster(16));
    let bouts = [(0, false, 5, 400), (2, false, 3, 200), (0, false, 4, 600), (1, true, 1, 0), (1, false, 0, 300)];
    for (over, helped, purse, points) in bouts {
        assert_eq!((win(&mut run, over, helped).points, run.purse()), (points, purse));
    }
    assert_eq!((run.state(), run.score()), (RunState::Playing, 1500));
    assert_eq!(win(&mut run, 1, false), BoutResult { spent: 1, points: 0 });
    assert_eq!((run.state(), run.score(), run.wins(), run.bout()), (RunState::Lost, 1500, 5, None));
}

#[test]
fn giving_up_keeps_the_points_and_cannot_spoil_a_win() {
    for (fighters, state, score) in [(3, RunState::Lost, 400), (2, RunState::Won, 3700)] {
        let mut run = Run::new(1, "0", &roster(fighters));
        win(&mut run, 0, false);
        run.give_up();
        assert_eq!((run.state(), run.score()), (state, score));
    }
}
