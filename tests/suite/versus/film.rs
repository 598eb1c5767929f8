//! The slow work that a browser hands to a worker as JSON: the computer's go, and the GIF.

use fall_in::internal::requests::{Request, SentBytes, Think, VersusGif, answer_json};
use fall_in::internal::versus::computer::Strength;
use fall_in::internal::versus::{Commander, Match, Rival, Side, Sitting, Stage};

use super::go;

fn by_worker<R: Request>(request: &R) -> R::Answer {
    serde_json::from_str(&answer_json(R::NAME, &serde_json::to_string(request).unwrap(), &mut |_| {}).unwrap()).unwrap()
}

fn opened() -> Match {
    let mut contest = Match::new(["Ken", "Vega"].map(Commander::named), Stage::ParadeGround, 1, 0);
    contest.game_mut().play(go("or e")).unwrap();
    contest
}

#[test]
fn a_worker_gives_the_go_that_the_computer_would() {
    let sitting = Sitting { contest: opened(), rival: Rival::Computer(Strength::Regular), seed: 9 };
    let position = sitting.contest.game().position();
    let (expected, _) = sitting.computer(Side::East).unwrap().choose(position, &|| false).unwrap();
    let place = by_worker(&Think(sitting.clone())).unwrap();
    assert_eq!(position.accepted().nth(place).unwrap().0, expected);
}

#[test]
fn a_gif_shows_each_go_and_then_the_win() {
    let frames = |contest: &Match| {
        let SentBytes(bytes) = by_worker(&VersusGif(contest.clone())).unwrap();
        let decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
        assert_eq!((decoder.width(), decoder.height()), (640, 496));
        decoder.into_iter().map(Result::unwrap).count()
    };
    let mut contest = opened();
    assert_eq!(frames(&contest), 6);
    contest.game_mut().resign().unwrap();
    assert!(frames(&contest) > 20);
}
