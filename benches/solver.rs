//! Times the solver, the hints and the generator. `docs/solver.md` has the figures.
//!
//! `cargo bench --no-default-features --bench solver -- [levels] [limits] [hints] [generator]`; with no name, all.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use fall_in::internal::campaign::chapters;
use fall_in::internal::drill::{Address, Call, Instruction, Part, Position, Promotion, Routine};
use fall_in::internal::files::read_folder;
use fall_in::internal::language::Voice;
use fall_in::internal::puzzle::{
    Advice, Adviser, Company, HINT_TIME, Level, Limits, Mechanic, Recipe, Solver, Stuck, Verdict, Way, Without,
    generate_with, solve,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use usage::timed;

#[path = "../tests/suite/solver/orders.rs"]
mod orders;
mod usage;

type Outcome = Result<(), Box<dyn Error>>;

const RUNS: usize = 3;
const CANCEL_AFTER: Duration = Duration::from_secs(60);
const MISTAKES_PER_LEVEL: usize = 10;
const TEACHINGS_PER_LEVEL: usize = 3;
const SEEDS: u64 = 10;

fn main() -> Outcome {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn() -> Outcome); 4] =
        [("levels", levels), ("limits", limits), ("hints", hints), ("generator", generator)];
    for (name, run) in parts.into_iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name)) {
        println!("\n{name}");
        run()?;
    }
    Ok(())
}

fn read_levels(folder: &str) -> Result<Vec<Level>, Box<dyn Error>> {
    let loaded = read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/solver_levels").join(folder))?;
    assert_eq!(loaded.notices, [""; 0]);
    Ok(loaded.value.into_iter().map(|(_, level)| level).collect())
}

/// The best time of several, on one thread. A level without a par is impossible.
fn time_proof(level: &Level) -> Duration {
    let solver = Solver { threads: Some(1), ..Solver::default() };
    let prove = |_| {
        let (time, verdict) = timed(|| solver.solve(level, &Limits::default(), &mut |_| {}));
        match verdict {
            Ok(Verdict::Solved(orders)) => assert_eq!(level.score(&orders), level.par, "{}", level.title),
            other => assert_eq!((other, level.par), (Ok(Verdict::Impossible), None), "{}", level.title),
        }
        time
    };
    (0..RUNS).map(prove).min().unwrap_or_default()
}

/// The levels that have a par, and so are within the solver's reach.
fn campaign() -> impl Iterator<Item = &'static Level> {
    chapters().iter().flat_map(|chapter| &chapter.levels).filter(|level| level.par.is_some())
}

fn levels() -> Outcome {
    let starters = read_levels("../../tests/cases/starters-3")?.into_iter().filter(|level| level.par.is_some());
    for level in read_levels("proved")?.into_iter().chain(starters) {
        let (size, par) =
            (level.first().field.size(), level.par.map_or("impossible".to_owned(), |par| format!("par {par}")));
        println!("{:28} {:2} × {:2}  {par:10} {:9.1?}", level.title, size.rows(), size.columns(), time_proof(&level));
    }
    let mut proofs: Vec<_> = campaign().map(|level| (time_proof(level), &level.title)).collect();
    proofs.sort();
    let (all, median) = (proofs.iter().map(|(time, _)| time).sum::<Duration>(), proofs[proofs.len() / 2].0);
    println!("{} campaign levels: {all:.1?} in all, median {median:.1?}", proofs.len());
    proofs.iter().rev().take(3).for_each(|(time, title)| println!("  {title}: {time:.1?}"));
    Ok(())
}

/// Cancels a search that has filled its memory.
fn limits() -> Outcome {
    for level in read_levels("too_hard")? {
        let cancel = Arc::new(AtomicBool::new(false));
        let limits = Limits { cancel: Some(cancel.clone()), ..Limits::default() };
        let (elapsed, mut cancelled) = (usage::stopwatch(), None);
        let verdict = solve(&level, &limits, &mut |_| {
            cancelled = cancelled.or(Some(elapsed()).filter(|&time| time >= CANCEL_AFTER));
            cancel.store(cancelled.is_some(), Ordering::Relaxed);
        })?;
        let delay = elapsed() - cancelled.ok_or("the search ended by itself")?;
        println!("{}: {verdict:?}, {delay:.1?} after being cancelled", level.title);
    }
    println!("peak memory: {}", usage::megabytes(usage::peak_memory()));
    Ok(())
}

/// What a player might give in the place of `right`: any order, a call with another count or no address, or a teaching
/// with one order changed.
fn alternatives(level: &Level, position: &Position, right: &Instruction) -> Vec<Instruction> {
    let orders = orders::understood(&position.field, level.allowed, Without::default());
    let mut others: Vec<Instruction> = orders.iter().copied().map(Instruction::from).collect();
    for name in position.book.names() {
        others.extend((1..=8).map(|times| Instruction::from(Call { address: Address::Everybody, name, times })));
    }
    if let Instruction::Teach(routine) = right {
        for (place, &order) in (0..routine.parts.len()).cycle().zip(&orders) {
            let mut wrong = Routine::clone(routine);
            wrong.parts[place] = Part::Order(order);
            others.push(wrong.into());
        }
    }
    others
}

/// Each start of the level's solution, followed by each alternative that leads to a different position off it.
fn mistakes(level: &Level) -> Vec<Vec<Instruction>> {
    let after = |position: &Position, order: &Instruction| {
        let mut position = position.clone();
        let _ = position.give(order, Promotion::Off);
        position
    };
    let mut seen = vec![Position::new(level.first().field.clone(), 0)];
    for (done, order) in level.solution.iter().enumerate() {
        seen.push(after(&seen[done], order));
    }
    let mut mistakes = Vec::new();
    for (done, right) in level.solution.iter().enumerate() {
        for order in alternatives(level, &seen[done], right) {
            let position = after(&seen[done], &order);
            if !seen.contains(&position) && !level.first().goal.is_met(&position.field) {
                seen.push(position);
                mistakes.push([&level.solution[..done], &[order]].concat());
            }
        }
    }
    mistakes
}

fn hints() -> Outcome {
    ask_for_hints("any wrong order", MISTAKES_PER_LEVEL, |_| true);
    ask_for_hints("a wrong teaching", TEACHINGS_PER_LEVEL, |wrong| matches!(wrong, Instruction::Teach(_)));
    Ok(())
}

/// A hint's limit is on the clock, so a busy machine answers fewer. The last line shows how much that took away.
fn ask_for_hints(kind: &str, per_level: usize, is_of_kind: fn(&Instruction) -> bool) {
    let limits = Limits { time: Some(HINT_TIME), ..Limits::default() };
    let (mut times, mut cut_short) = (Vec::new(), Vec::new());
    let [mut shortest_way, mut some_way, mut lost, mut unknown] = [0; 4];
    println!("after {kind}:");
    for level in campaign() {
        let mut mistakes = mistakes(level);
        mistakes.retain(|played| played.last().is_some_and(is_of_kind));
        for played in mistakes.sample(&mut ChaCha8Rng::seed_from_u64(0), per_level) {
            let clock = Instant::now();
            let (time, advice) = timed(|| Adviser::new(Arc::new(level.clone())).advise(played, &limits));
            times.push(time);
            cut_short.extend((clock.elapsed() >= HINT_TIME).then_some(time));
            *match advice {
                Advice::Route(Way { orders, shortest, .. }) => {
                    assert!(level.score(&[&played[..], &orders].concat()).is_some(), "{}", level.title);
                    if shortest { &mut shortest_way } else { &mut some_way }
                }
                Advice::Stuck { why: Stuck::OutOfReach | Stuck::OverLimit, .. } => &mut lost,
                Advice::Stuck { why: Stuck::Unknown, .. } | Advice::Solved => {
                    let played: Vec<String> = played.iter().map(|order| order.wording(Voice::Gruff)).collect();
                    println!("  unanswered in {}: {}", level.title, played.join(" / "));
                    &mut unknown
                }
            } += 1;
        }
    }
    times.sort();
    let (asked, percentile) = (times.len(), |share: usize| times[(times.len() - 1) * share / 100]);
    println!("  {asked} hints: {shortest_way} shortest, {some_way} not proved shortest, {lost} out of reach");
    println!("  {unknown} unanswered, so {:.1}% answered", 100.0 * (asked - unknown) as f64 / asked as f64);
    println!("  median {:.1?}, 90% within {:.1?}, longest {:.1?}", percentile(50), percentile(90), percentile(100));
    let mean = cut_short.iter().sum::<Duration>() / cut_short.len().max(1) as u32;
    println!("  {} took all of their {HINT_TIME:?}, and had a processor for {mean:.1?} on average", cut_short.len());
}

fn generator() -> Outcome {
    for mechanic in [None].into_iter().chain(Mechanic::ALL.map(Some)) {
        for company in Company::ALL {
            let kind = Recipe { company, par: 0, mechanic };
            for par in kind.pars() {
                let make = |seed| timed(|| generate_with(Recipe { par, ..kind }, seed, None).is_ok());
                let mut runs: Vec<_> = (0..SEEDS).map(make).collect();
                runs.sort();
                let (median, longest) = (runs[runs.len() / 2].0, runs[runs.len() - 1].0);
                let made = runs.iter().filter(|(_, made)| *made).count();
                println!("{kind}, par {par}: {made} of {SEEDS}, median {median:.1?}, longest {longest:.1?}");
            }
        }
    }
    Ok(())
}
