//! Makes levels of a given par from a seed.
//!
//! It draws up a squad, drills it at random, and keeps the end as a goal if that looks like a formation and its true par
//! is the one asked for. Only true pars and counts of candidates decide, so a faster solver makes the same levels.

mod daily;
mod goals;
mod lots;
mod parade;
mod shape;
mod wander;
mod words;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use daily::{Day, daily};

use self::lots::Lots;
use super::{Goal, Level, Limits, Solver, Verdict, Without};
use crate::drill::{Field, Order, Rank};

/// No start and no goal has fewer soldiers.
const SMALLEST_SQUAD: u16 = 4;
/// How many fields are drawn up before it gives up: fewer where each takes long to solve.
const PARADES: u32 = 400;
const LONG_PARADES: u32 = 24;
/// On this many of the first fields it holds out for a squad of the size that it drew, since small ones succeed more
/// often, and for a sergeants' level whose par needs a sergeant's orders.
const CHOOSY_PARADES: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Company {
    Greenhorn,
    Corporal,
    Sergeant,
    Mixed,
}

impl Company {
    pub const ALL: [Self; 4] = [Self::Greenhorn, Self::Corporal, Self::Sergeant, Self::Mixed];

    pub fn name(self) -> &'static str {
        self.rank().map_or("mixed", Rank::name)
    }

    /// Everybody's rank, unless the company is mixed.
    pub fn rank(self) -> Option<Rank> {
        Rank::ALL.get(self as usize).copied()
    }

    /// [`generate`] takes pars from 1 to this. Higher ones are too rare or too slow to prove.
    pub fn highest_par(self) -> u32 {
        if self == Self::Greenhorn { 14 } else { 8 }
    }

    /// Whether random drills are too full of short cuts to end this far away, so that goals are placed instead.
    fn is_long(self, par: u32) -> bool {
        self != Self::Greenhorn && par > 6
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("{} levels can be generated from par 1 to par {}, but not at par {par}", company.name(), company.highest_par())]
    ParOutOfRange { company: Company, par: u32 },
    #[error("this seed gives no {} level of par {par}: try another seed or a lower par", company.name())]
    NoneFound { company: Company, par: u32 },
    #[error("generating was cancelled")]
    Cancelled,
}

/// A level whose proved par is exactly `par`, with its solution and words. It is the same on every platform.
pub fn generate(
    company: Company,
    par: u32,
    seed: u64,
    cancel: Option<Arc<AtomicBool>>,
) -> Result<Level, GenerateError> {
    if !(1..=company.highest_par()).contains(&par) {
        return Err(GenerateError::ParOutOfRange { company, par });
    }
    let lots = &mut Lots::new(seed, u64::from(par) << 8 | company as u64);
    let (title, limits) = (words::title(lots), Limits { cancel, ..Limits::default() });
    let sizes = parade::squad_sizes(company, par);
    let wished_squad = lots.between(*sizes.start(), (*sizes.end()).min(7));
    for parade in 0..if company.is_long(par) { LONG_PARADES } else { PARADES } {
        let choosy = parade < CHOOSY_PARADES && !company.is_long(par);
        let field = parade::draw_up(company, par, if choosy { wished_squad } else { *sizes.start() }, lots);
        for goal in goals::candidates(&field, company, par, lots) {
            // This search is much the cheaper of the two, and turns most goals down.
            if choosy && company == Company::Sergeant && par > 1 {
                let without = Without { freeze: true, relative: true, parity: false };
                if solve_within(par, &field, &goal, &Limits { without, ..limits.clone() })?.is_some() {
                    continue;
                }
            }
            let solution = solve_within(par, &field, &goal, &limits)?;
            let Some(solution) = solution.filter(|orders| orders.len() == par as usize) else { continue };
            let [brief, hint] = Default::default();
            let (allowed, solution) = (Default::default(), solution.into_iter().map(Into::into).collect());
            let level = Level { field, goal, allowed, title, brief, hint, par: Some(par), solution };
            return Ok(Level { brief: words::brief(company, &level), hint: words::hint(&level), ..level });
        }
    }
    Err(GenerateError::NoneFound { company, par })
}

fn solve_within(par: u32, field: &Field, goal: &Goal, limits: &Limits) -> Result<Option<Vec<Order>>, GenerateError> {
    match Solver::within(par).solve(field, goal, limits, &mut |_| {}) {
        _ if limits.is_cancelled() => Err(GenerateError::Cancelled),
        Ok(Verdict::Solved(orders)) => Ok(Some(orders)),
        _ => Ok(None),
    }
}
