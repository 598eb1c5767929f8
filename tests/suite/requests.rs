//! A request that has travelled as JSON, as it does to a browser's worker, gets the answer that a thread would give.

use std::sync::Arc;

use fall_in::internal::arcade::Run;
use fall_in::internal::art::{Film, Scenery};
use fall_in::internal::campaign::chapters;
use fall_in::internal::drill::Promotion;
use fall_in::internal::language::Voice;
use fall_in::internal::language::parse_instruction;
use fall_in::internal::puzzle::{Advice, Adviser, Company, Day, Findings, Found, Level, Limits, Recipe, Way};
use fall_in::internal::requests::{Generate, Gif, Hint, Prove, Request, SentLevel, answer_json};
use fall_in::internal::roster::BuiltIn;

fn on_a_thread<R: Request>(request: R) -> R::Answer {
    request.answer(Arc::default(), &mut |_| {})
}

fn in_a_worker<R: Request>(request: R) -> R::Answer {
    let answer = answer_json(R::NAME, &serde_json::to_string(&request).unwrap(), &mut |_| {});
    serde_json::from_str(&answer.unwrap()).unwrap()
}

fn sent(level: &Level) -> SentLevel {
    SentLevel(level.clone().into())
}

#[test]
fn every_level_of_the_campaign_arrives_whole() {
    for level in chapters().iter().flat_map(|chapter| &chapter.levels).map(sent) {
        assert_eq!(serde_json::from_str::<SentLevel>(&serde_json::to_string(&level).unwrap()).unwrap(), level);
    }
}

#[test]
fn a_worker_generates_and_proves_the_same() {
    let recipe = |par| Recipe { company: Company::Mixed, par, mechanic: None };
    let requests = || {
        [
            Generate::Single { recipe: recipe(3), seed: u64::MAX },
            Generate::Single { recipe: recipe(99), seed: 1 },
            Generate::Daily(Day::new(2027, 2, 1).unwrap().into()),
            Generate::Bout(Run::new(7, "Nobody", &BuiltIn::default().roster())),
        ]
    };
    assert_eq!(requests().map(in_a_worker), requests().map(on_a_thread));
    let prove = || Prove(sent(&chapters()[0].levels[2]));
    assert_eq!(in_a_worker(prove()), on_a_thread(prove()));
}

#[test]
fn what_a_worker_has_found_serves_the_next_hint() {
    let level = sent(&Level { solution: Vec::new(), ..chapters()[0].levels[2].clone() });
    let so_far = vec![parse_instruction("Turn West!").unwrap()];
    let hint = Hint { level: level.clone(), lines: so_far.clone(), findings: Findings::default() };
    let Found { advice: Advice::Route(Way { orders, .. }), findings } = in_a_worker(hint) else { panic!("no route") };
    let (so_far, no_work) = ([&so_far, &orders[..1]].concat(), Limits { work: Some(0), ..Limits::default() });
    let advise = |findings| Adviser::knowing(level.0.clone(), findings).advise(&so_far, &no_work);
    assert!(matches!(advise(findings), Advice::Route(way) if way.orders == orders[1..] && way.shortest));
    assert!(matches!(advise(Findings::default()), Advice::Stuck { .. }));
}

#[test]
fn a_worker_films_the_same() {
    let level = &chapters()[0].levels[0];
    let film = Film {
        scenery: Scenery::Snow,
        title: level.title.clone(),
        commander: "Nobody".into(),
        orders: level.solution.clone(),
        promotion: Promotion::Off,
        seed: 1,
        voice: Voice::Gruff,
        ..Film::of(Some(level), || unreachable!())
    };
    let gif = in_a_worker(Gif(film.clone())).unwrap().unwrap();
    assert!(gif.0.starts_with(b"GIF89a") && Some(Ok(gif)) == on_a_thread(Gif(film)));
}
