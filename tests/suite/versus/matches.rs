//! Matches, their codes, and the ladder.

use fall_in::internal::files::{read_versus_code, versus_code};
use fall_in::internal::roster::BuiltIn;
use fall_in::internal::versus::computer::{Computer, Strength, Style};
use fall_in::internal::versus::{Commander, Ladder, Match, Rival, Side, Sitting, Stage};

use super::go;

fn fresh() -> Match {
    Match::new(["Chun Li", "Łukasz"].map(Commander::named), Stage::ParadeGround, Match::BEST_OF, 0)
}

/// Ends the game with a resignation by this seat.
fn lose(contest: &mut Match, seat: usize) {
    if contest.seat(Side::West) != seat {
        contest.game_mut().play(go("r3 e")).unwrap();
    }
    contest.game_mut().resign().unwrap();
}

#[test]
fn sides_change_and_two_wins_take_the_match() {
    let mut contest = fresh();
    assert!(!contest.next_game());
    lose(&mut contest, 1);
    assert!(!contest.is_over() && contest.next_game());
    assert_eq!(contest.commander(Side::East).name, "Chun Li");
    assert_eq!(contest.game().start(), fresh().rematch().game().start());
    let mut level = contest.clone();
    lose(&mut contest, 1);
    assert_eq!((contest.winner(), contest.next_game()), (Some(0), false));
    lose(&mut level, 0);
    assert_eq!((level.winner(), level.next_game()), (None, true));
    lose(&mut level, 0);
    assert_eq!((level.winner(), level.wins(0), level.wins(1)), (Some(1), 1, 2));
}

#[test]
fn a_code_gives_back_the_match_after_every_go() {
    let mut contest = fresh();
    lose(&mut contest, 1);
    while contest.next_game() || !contest.is_over() {
        let position = contest.game().position();
        let (go, _) = Computer::new(Strength::Recruit, Style::Rash, 5).choose(position, &|| false).unwrap();
        let sender = contest.seat(position.to_go());
        contest.game_mut().play(go).unwrap();
        let link = format!("Your go! https://example.org/play/#{} Good luck.", contest.code().unwrap());
        assert_eq!(Match::from_code(&link).unwrap(), contest);
        assert_eq!(Sitting::received(contest.clone()).rival, Rival::Link(1 - sender));
    }
}

#[test]
fn a_damaged_or_illegal_code_is_refused_with_the_cause() {
    let mut contest = fresh();
    contest.game_mut().play(go("r3 e")).unwrap();
    let code = contest.code().unwrap();
    let fault = |code: &str| Match::from_code(code).unwrap_err().to_string();
    assert!(fault(&code[..code.len() - 3]).contains("damaged"));
    let bytes = read_versus_code(&code).unwrap();
    let followed_by = |byte: u8| fault(&versus_code(&[&bytes[..], &[byte]].concat()).unwrap());
    let illegal = "go 2 of game 1 in this code, \"1st row, March East!\", is against the rules. Nobody would step: only the far edge can be crossed.";
    assert_eq!(followed_by(1), illegal);
    assert!(followed_by(100).contains("no match of Versus") && followed_by(255).contains("no match of Versus"));
    for length in 0..bytes.len() - 1 {
        assert!(Match::from_code(&versus_code(&bytes[..length]).unwrap()).is_err());
    }
}

#[test]
fn the_ladder_rises_to_the_chosen_strength_and_a_loss_is_played_again() {
    let ladder = Ladder::new(&BuiltIn::Classic.roster(), "Ken", Strength::Veteran, 7);
    assert_eq!((ladder.opponents.len(), ladder.opponents[10].as_str()), (11, "M.Bison"));
    let (mut sitting, mut met) = (Sitting::on_ladder(Commander::named("Ken"), ladder.clone(), 7), Vec::new());
    lose(&mut sitting.contest, 0);
    while !sitting.is_finished() {
        sitting.go_on();
        met.push((sitting.contest.commanders[1].name.clone(), sitting.strength().unwrap().number()));
        lose(&mut sitting.contest, 1);
    }
    assert_eq!(met, ladder.opponents.into_iter().zip([1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3]).collect::<Vec<_>>());
    assert!(matches!(sitting.rival, Rival::Ladder(Ladder { retries: 1, .. })));
}
