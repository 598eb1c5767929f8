//! Makes levels of a given par from a seed.
//!
//! It draws up a squad, drills it at random, and keeps the end as a goal if that looks like a formation and its true par
//! is the one asked for. Only true pars and counts of candidates decide, so a faster solver makes the same levels.

mod daily;
mod goals;
mod random_drill;
mod recipe;
mod rng;
mod shape;
mod start;
mod words;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use daily::{Day, daily};
pub use recipe::{Company, Mechanic, Recipe};

use serde::{Deserialize, Serialize};

use self::rng::GeneratorRng;
use super::solver::cost;
use super::{Level, Limits, Solver, Verdict, Without};
use crate::drill::{Field, Ground, Instruction, Terrain};

/// No start and no goal has fewer soldiers.
const SMALLEST_SQUAD: u16 = 4;
/// How many fields are drawn up before it gives up: fewer where each takes long to solve, and more where few goals
/// will do, because par must depend on a mechanic.
const FIELDS: u32 = 400;
const MECHANIC_FIELDS: u32 = 4_000;
const LONG_FIELDS: u32 = 24;
/// On this many of the first fields it holds out for a squad of the size that it drew, since small ones succeed more
/// often, and for a sergeants' level whose par needs a sergeant's orders.
const CHOOSY_FIELDS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum GenerateError {
    #[error("{0} can be generated from par {least} to par {most}, but not at par {par}",
        least = .0.pars().start(), most = .0.pars().end(), par = .0.par)]
    ParOutOfRange(Recipe),
    #[error("this seed gives no {0} of par {par}: try another seed or a lower par", par = .0.par)]
    NoneFound(Recipe),
    #[error("generating was cancelled")]
    Cancelled,
}

/// [`generate_with`] no mechanic.
pub fn generate(
    company: Company,
    par: u32,
    seed: u64,
    cancel: Option<Arc<AtomicBool>>,
) -> Result<Level, GenerateError> {
    generate_with(Recipe { company, par, mechanic: None }, seed, cancel)
}

/// A level whose proved par is exactly the recipe's, with its solution and words. It is the same on every platform.
pub fn generate_with(recipe: Recipe, seed: u64, cancel: Option<Arc<AtomicBool>>) -> Result<Level, GenerateError> {
    let Recipe { company, par, mechanic } = recipe;
    if !recipe.pars().contains(&par) {
        return Err(GenerateError::ParOutOfRange(recipe));
    }
    let rng = &mut GeneratorRng::new(seed, recipe.stream());
    let (title, limits) = (words::title(rng), Limits { cancel, ..Limits::default() });
    let sizes = start::squad_sizes(recipe);
    let wished_squad = rng.between(*sizes.start(), (*sizes.end()).min(7));
    let fields = match mechanic {
        Some(_) => MECHANIC_FIELDS,
        None if company.is_long(par) => LONG_FIELDS,
        None => FIELDS,
    };
    for tried in 0..fields {
        let choosy = tried < CHOOSY_FIELDS && !company.is_long(par);
        let field = start::draw_up(recipe, if choosy { wished_squad } else { *sizes.start() }, rng);
        for goal in goals::candidates(&field, recipe, rng) {
            let Ok(level) = Level::new(field.clone(), goal) else { continue };
            // These searches are much cheaper than the full one, and turn most goals down.
            let is_too_plain = match mechanic {
                None if choosy && company == Company::Sergeant && par > 1 => {
                    let without = Without { freeze: true, relative: true, ..Without::default() };
                    solve_within(par, &level, &Limits { without, ..limits.clone() })?.is_some()
                }
                None => false,
                Some(Mechanic::Routines | Mechanic::StandingOrders) => solve_within(par, &level, &limits)?.is_some(),
                Some(Mechanic::Gates) => {
                    solve_within(par, &with_gates_as(Terrain::Open, &level), &limits)?.is_some()
                        || solve_within(par, &with_gates_as(Terrain::Sandbag, &level), &limits)?.is_some()
                }
            };
            let level = Level { allowed: recipe.allowed(), ..level };
            if !is_too_plain
                && let Some(solution) = solve_within(par, &level, &limits)?.filter(|solution| cost(solution) == par)
            {
                let level = Level { title, par: Some(par), solution, ..level };
                return Ok(Level { brief: words::brief(recipe, &level), hints: vec![words::hint(&level)], ..level });
            }
        }
        if limits.is_cancelled() {
            return Err(GenerateError::Cancelled);
        }
    }
    Err(GenerateError::NoneFound(recipe))
}

/// Nobody starts in a gate of a generated level.
fn with_gates_as(terrain: Terrain, level: &Level) -> Level {
    let replaced = |(cell, old)| (cell, if old == Terrain::Gate { terrain } else { old });
    let ground =
        Ground::with_terrain(level.first().field.size(), level.first().field.ground().features().map(replaced));
    let mut changed = level.clone();
    changed.squads[0].field = Field::from_drilled(ground.into(), level.first().field.soldiers().to_vec());
    changed
}

fn solve_within(par: u32, level: &Level, limits: &Limits) -> Result<Option<Vec<Instruction>>, GenerateError> {
    match Solver::within(par).solve(level, limits, &mut |_| {}) {
        _ if limits.is_cancelled() => Err(GenerateError::Cancelled),
        Ok(Verdict::Solved(orders)) => Ok(Some(orders)),
        _ => Ok(None),
    }
}
