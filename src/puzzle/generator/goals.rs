//! Formations that might make a goal of the par asked for.

use super::random_drill::random_drill;
use super::rng::GeneratorRng;
use super::shape::Shape;
use super::{Company, Mechanic, Recipe};
use crate::drill::{Cell, Field, Rank, Soldier};
use crate::puzzle::{Goal, Mark};

/// How many goals are tried for on each field, and how many are kept.
const ATTEMPTS: usize = 300;
const KEPT: usize = 6;

/// Different goals, none in the shape that the squad starts in.
pub fn candidates(field: &Field, recipe: Recipe, rng: &mut GeneratorRng) -> Vec<Goal> {
    let (start, mut goals) = (Shape::of(field), Vec::new());
    for _ in 0..ATTEMPTS {
        let goal = if recipe.company.is_long(recipe.par) { placed(field, rng) } else { drilled(field, recipe, rng) };
        let is_fit = |goal: &Goal| {
            let shape = Shape::new(goal.marks().iter().map(|mark| mark.cell));
            shape != start && shape.is_formation() && !goals.contains(goal)
        };
        goals.extend(goal.filter(is_fit));
        if goals.len() == KEPT {
            break;
        }
    }
    goals
}

/// Where a random drill ends.
fn drilled(field: &Field, recipe: Recipe, rng: &mut GeneratorRng) -> Option<Goal> {
    // A long random drill nearly always has a short cut, so it must be longer than the par that it is to give.
    let Recipe { company, par, mechanic } = recipe;
    let most_detours = if mechanic == Some(Mechanic::Routines) { 0 } else { par.saturating_sub(4) };
    let length = par + 2 * u32::from(rng.between(0, most_detours as u16));
    // In a mixed company it matters where the greenhorns stand.
    let asks_rank = |rank: &Rank| company == Company::Mixed && *rank == Rank::Greenhorn;
    let mark = |man: &Soldier| Mark { cell: man.cell, facing: None, rank: Some(man.rank).filter(asks_rank) };
    Some(Goal::new(random_drill(field, length, mechanic, rng)?.soldiers().iter().map(mark)))
}

/// A named formation, anywhere that it fits.
fn placed(field: &Field, rng: &mut GeneratorRng) -> Option<Goal> {
    let (shape, size) = (Shape::random_named(field.soldiers().len()..=field.soldiers().len(), rng), field.size());
    let top = rng.between(0, size.rows().checked_sub(shape.rows)?);
    let left = rng.between(0, size.columns().checked_sub(shape.columns)?);
    let cells = shape.cells.iter().map(|cell| Cell::new(top + cell.row, left + cell.column));
    let marks =
        cells.map(|cell| (!field.ground().has_sandbag(cell)).then_some(Mark { cell, facing: None, rank: None }));
    marks.collect::<Option<Vec<Mark>>>().map(Goal::new)
}
