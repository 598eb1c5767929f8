//! Designed levels for routines, standing orders and gates, whose pars a separate search has proved.

use std::path::Path;

use fall_in::internal::files::read_folder;
use fall_in::internal::puzzle::{Level, Solver, Without};

use super::agreement::checked;

pub fn starters() -> Vec<Level> {
    eighteen_levels("starters")
}

/// Those with several squads, a limit or tents.
pub fn school_starters() -> Vec<Level> {
    eighteen_levels("starters-3")
}

fn eighteen_levels(folder: &str) -> Vec<Level> {
    let loaded = read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder)).unwrap();
    assert_eq!((loaded.value.len(), loaded.notices), (18, Vec::new()));
    loaded.value.into_iter().map(|(_, level)| level).collect()
}

#[test]
fn each_solution_scores_par_and_the_solver_proves_it() {
    for level in starters() {
        assert!(level.par.is_some());
        assert_eq!(level.score(&level.solution), level.par, "{}", level.title);
        assert_eq!(checked(Solver::default(), &level, Without::default()).par(), level.par, "{}", level.title);
    }
}

#[test]
fn par_needs_the_orders_that_the_level_allows() {
    let without = Without { routines: true, standing: true, ..Without::default() };
    for level in starters().into_iter().filter(|level| level.allowed != Default::default()) {
        assert_eq!(checked(Solver::within(level.par.unwrap()), &level, without).par(), None, "{}", level.title);
    }
}
