//! Generated levels and the Daily drill.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use fall_in::internal::drill::{Field, Ground, Rank};
use fall_in::internal::files::{write_goal, write_grid};
use fall_in::internal::puzzle::{
    Company, Day, GenerateError, Level, Limits, Mechanic, Recipe, Solver, Verdict, Without, daily, generate,
    generate_with, solve,
};

use super::agreement::checked;
use super::oracle::Survey;

fn made(company: Company, par: u32, seed: u64) -> Level {
    generate(company, par, seed, None).unwrap()
}

#[test]
fn levels_have_the_par_the_company_and_the_words_asked_for() {
    for (company, par) in Company::ALL.into_iter().flat_map(|company| (1..=5).map(move |par| (company, par))) {
        let level = made(company, par, u64::MAX - u64::from(par));
        assert_eq!((level.par, level.score(&level.solution)), (Some(par), Some(par)), "{level:?}");
        let verdict = solve(&level, &Limits::default(), &mut |_| {}).unwrap();
        assert_eq!(verdict, Verdict::Solved(level.solution.clone()));
        assert!(Level::new(level.first().field.clone(), level.first().goal.clone()).is_ok());
        assert!([&level.title, &level.brief, &level.hints[0]].iter().all(|words| !words.is_empty()));
        let ranks: HashSet<Rank> = level.first().field.soldiers().iter().map(|soldier| soldier.rank).collect();
        match company.rank() {
            Some(rank) => assert_eq!(ranks, HashSet::from([rank])),
            None => assert!(ranks.len() > 1),
        }
    }
}

#[test]
fn a_level_needs_the_mechanic_asked_for() {
    for (company, mechanic) in Company::ALL.into_iter().flat_map(|company| Mechanic::ALL.map(|each| (company, each))) {
        let recipe = Recipe { company, par: 0, mechanic: Some(mechanic) };
        let par = *recipe.pars().start();
        let level = generate_with(Recipe { par, ..recipe }, 1, None).unwrap();
        assert_eq!((level.par, level.score(&level.solution)), (Some(par), Some(par)), "{level:?}");
        assert_eq!(checked(Solver::default(), &level, Without::default()).par(), Some(par));
        let sandbags = level.first().field.ground().sandbags().iter().copied();
        let field =
            Field::new(Ground::new(level.first().field.size(), sandbags), level.first().field.soldiers().to_vec())
                .unwrap();
        let bare = Level::new(field, level.first().goal.clone()).unwrap();
        assert_eq!(checked(Solver::within(par), &bare, Without::default()).par(), None, "{recipe}");
    }
}

/// A formation was once called a gate, on fields that had none.
#[test]
fn a_brief_speaks_of_gates_only_where_there_are_some() {
    let briefs: Vec<String> = (0..150).map(|seed| made(Company::Greenhorn, 2, seed).brief).collect();
    assert!(briefs.iter().any(|brief| brief.contains("stand in a letter H")));
    assert!(briefs.iter().all(|brief| !brief.contains("gate")));
}

/// This seed turns down several hundred fields.
#[test]
fn it_persists_where_few_goals_need_the_mechanic() {
    let recipe = Recipe { company: Company::Corporal, par: 5, mechanic: Some(Mechanic::Gates) };
    assert_eq!(generate_with(recipe, 4, None).map(|level| level.par), Ok(Some(5)));
}

#[test]
fn plain_search_finds_no_shorter_way() {
    for (company, par) in [(Company::Greenhorn, 8), (Company::Corporal, 3), (Company::Sergeant, 2), (Company::Mixed, 3)]
    {
        let level = made(company, par, 5);
        let survey = Survey::new(&level.first().field, level.allowed, Without::default(), 100_000);
        assert!(survey.layers.len() >= par as usize, "the survey of {company:?} is too shallow to tell");
        assert!(survey.par(&level.first().goal).is_none_or(|found| found == par as usize));
    }
}

#[test]
fn seeds_give_different_levels() {
    let levels: HashSet<_> = (0..30)
        .map(|seed| made(Company::Corporal, 3, seed))
        .map(|level| (level.first().field.clone(), level.first().goal.clone()))
        .collect();
    assert_eq!(levels.len(), 30);
}

/// People pass seeds and daily scores around, so a change here breaks a promise.
#[test]
fn seeds_and_dates_keep_their_levels() {
    let seeded = Company::ALL.into_iter().flat_map(|company| [2, 5].map(|par| made(company, par, 1)));
    let days = (21..25).map(|day| daily(Day::new(2026, 12, day).unwrap(), None).unwrap());
    let drawn = |level: Level| {
        format!(
            "{}\n{}\n--\n{}\n\n",
            level.title,
            write_grid(&level.first().field).trim_end(),
            write_goal(level.first()).trim_end()
        )
    };
    let all: String = seeded.chain(days).map(drawn).collect();
    assert!(all.split_whitespace().eq(include_str!("generated.txt").split_whitespace()), "the levels are now:\n{all}");
}

#[test]
fn a_par_out_of_range_is_refused_with_the_range() {
    for par in [0, 9, u32::MAX] {
        let error = generate(Company::Mixed, par, 1, None).unwrap_err();
        assert_eq!(error, GenerateError::ParOutOfRange(Recipe { company: Company::Mixed, par, mechanic: None }));
        assert!(error.to_string().contains("from par 1 to par 8"), "{error}");
    }
}

#[test]
fn generating_can_be_cancelled() {
    let cancel = Some(Arc::new(AtomicBool::new(true)));
    assert_eq!(generate(Company::Sergeant, 8, 1, cancel), Err(GenerateError::Cancelled));
}

#[test]
fn four_weeks_of_daily_drills_give_every_company_every_par() {
    let days: Vec<Day> = (1..=28).map(|day| Day::new(2027, 2, day).unwrap()).collect();
    assert_eq!(days.iter().map(|day| (day.company(), day.par())).collect::<HashSet<_>>().len(), 16);
    assert_eq!((days[0].to_string(), days[0].seed()), ("2027-02-01".to_owned(), 20270201));
    assert_eq!(Day::new(2027, 2, 29), None);
}
