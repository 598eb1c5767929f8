//! Turns at walls, gates and calls, as they are acted out.

use fall_in::internal::art::{Act, Figure, Gate, Playback, Sound, Sprite};
use fall_in::internal::drill::{
    Cell, Facing, Field, Ground, Outlook, Position, Promotion, Rank, Rehearsal, Size, Soldier, Terrain,
};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{after, field, instruction, starters};

fn act(position: &Position, order: &str) -> Act {
    Act::new(Rehearsal::new(position, &instruction(order), Promotion::Off).unwrap().next().unwrap())
}

/// What it shows every hundredth of a second, without repeats.
fn changes<T: PartialEq>(act: &Act, seen: impl Fn(f32) -> T) -> Vec<T> {
    let mut all: Vec<T> = (0..=(act.seconds() * 100.0) as u32 + 1).map(|tick| seen(tick as f32 / 100.0)).collect();
    all.dedup();
    all
}

#[test]
fn a_man_goes_round_the_corner_and_not_across_it() {
    let act = act(&after(field("c> . . / # # . / # # ."), &["@s"]), "f4");
    let way = changes(&act, |seconds| {
        let Some(Figure { row, column, sprite: Sprite::Soldier(_, facing, _), .. }) = act.figures(seconds).next()
        else {
            panic!("he is out of sight");
        };
        (row.round() as u16, column.round() as u16, facing)
    });
    let (east, south) = (Facing::East, Facing::South);
    assert_eq!(way, [(0, 0, east), (0, 1, east), (0, 2, east), (0, 2, south), (1, 2, south), (2, 2, south)]);
    assert_eq!(act.sounds().iter().filter(|(_, sound)| *sound == Sound::Pivot).count(), 1);
}

#[test]
fn gates_move_between_beats_and_after_the_last() {
    let start = after(field("c> ._ .+ . ."), &[]);
    for (order, gates) in [
        ("f", &[Gate::Shut, Gate::Ajar, Gate::Open][..]),
        ("f4", &[Gate::Shut, Gate::Ajar, Gate::Open, Gate::Ajar, Gate::Shut]),
        ("s", &[Gate::Shut]),
    ] {
        let act = act(&start, order);
        assert_eq!(changes(&act, |seconds| act.gate(seconds)), gates, "{order}");
        assert_eq!(act.sounds().iter().filter(|(_, sound)| *sound == Sound::Gate).count(), gates.len() / 2);
    }
}

#[test]
fn on_any_ground_everybody_moves_smoothly_to_where_the_rules_put_him() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let kinds = [Terrain::Open, Terrain::Open, Terrain::Open, Terrain::Sandbag, Terrain::Plate, Terrain::Gate];
    for _ in 0..25 {
        let size = Size::clamped(4, 5);
        let features: Vec<(Cell, Terrain)> =
            size.cells().map(|cell| (cell, *kinds.choose(&mut random).unwrap())).collect();
        let mut enlist = |&(cell, terrain): &(Cell, Terrain)| {
            let man = Soldier::new(cell, *Facing::ALL.choose(&mut random)?, *Rank::ALL.choose(&mut random)?);
            (terrain != Terrain::Sandbag && random.random_bool(0.35)).then_some(man)
        };
        let soldiers = features.iter().filter_map(&mut enlist).collect();
        let mut position = Position::new(Field::new(Ground::with_terrain(size, features), soldiers).unwrap(), 1);
        for _ in 0..8 {
            let order = *["f", "f3", "f12", "f12", "@e", "@l", "or @s", "w", "r1 freeze"].choose(&mut random).unwrap();
            let act = act(&position, order);
            assert_eq!(
                act.gate(-1.0) == Gate::Open,
                position.field.gates_open() && !position.field.ground().gates().is_empty()
            );
            position.give(&instruction(order), Promotion::Off).unwrap();
            let mut ended: Vec<Figure> = act.figures(act.seconds()).collect();
            ended.sort_by_key(|figure| (figure.row as u16, figure.column as u16));
            assert!(ended.into_iter().eq(position.field.soldiers().iter().copied().map(Figure::at_rest)), "{order}");
            assert!(act.sounds().iter().all(|(at, _)| (0.0..=act.seconds()).contains(at)), "{order}");
            for pair in changes(&act, |seconds| act.figures(seconds).collect::<Vec<_>>()).windows(2) {
                let near = |one: &Figure, other: &Figure| (one.row - other.row).hypot(one.column - other.column) < 0.25;
                assert!(pair[1].iter().all(|now| pair[0].iter().any(|before| near(now, before))), "{order}: {pair:?}");
            }
        }
    }
}

#[test]
fn a_call_is_played_order_by_order_and_can_be_stepped() {
    let start = after(field("s> . . / . . . / . . ."), &["Teach leg: f2; r"]);
    let call = || Playback::new(vec![start.clone()], &[instruction("Do leg 2 times")], Promotion::Off).unwrap();
    let place = |playback: &Playback| (playback.place()[0].round, playback.place()[0].part);
    let (mut played, mut stepped, mut places) = (call(), call(), Vec::new());
    while !played.is_over() {
        places.push(place(&played));
        played.advance(0.02);
    }
    places.dedup();
    assert_eq!(places, [(1, 0), (1, 1), (2, 0), (2, 1)]);
    for expected in places {
        assert_eq!((stepped.is_over(), place(&stepped)), (false, expected));
        stepped.finish_order();
    }
    let end = [Figure::at_rest(Soldier::new(Cell::new(2, 2), Facing::West, Rank::Sergeant))];
    assert!(stepped.is_over() && stepped.figures(0).eq(end) && played.figures(0).eq(end));
    assert!(Playback::new(vec![start.clone()], &[instruction("Teach hop: f")], Promotion::Off).is_none());
}

#[test]
fn the_longest_call_is_played_in_under_a_minute() {
    let start = after(
        field("s^"),
        &["Teach spin: r; r; r; r; r", "Teach whirl: Do spin 20 times", "Teach storm: Do whirl 20 times"],
    );
    let mut playback = Playback::new(vec![start.clone()], &[instruction("Do storm 5 times")], Promotion::Off).unwrap();
    assert_eq!(playback.advance(5.0), [Sound::Pivot]);
    assert!(!playback.is_over());
    playback.advance(55.0);
    assert!(playback.is_over());
}

#[test]
fn a_recruit_appears_with_a_sound_as_each_man_steps_out() {
    let act = act(&after(field("c>= . . ."), &[]), "f3");
    assert_eq!(act.figures(0.0).filter(|figure| figure.opacity > 0.0).count(), 1);
    assert_eq!(changes(&act, |seconds| act.figures(seconds).count()), [2, 3, 4]);
    assert_eq!(act.sounds().iter().filter(|(_, sound)| *sound == Sound::Recruit).count(), 3);
}

#[test]
fn squads_keep_step_whatever_the_length_of_their_march_and_whoever_waits_for_a_gate() {
    let long = format!("c>{}", " .".repeat(30));
    for fields in [["c> . . . .", &long], ["c>_ .+ . . .", &long], ["c> . . . . / c>= . . . .", &long]] {
        let starts = fields.map(|rows| after(field(rows), &[])).to_vec();
        let mut playback = Playback::new(starts, &[instruction("f30")], Promotion::Off).unwrap();
        let mut compared = 0;
        while !playback.is_over() {
            let [short, long] = [0, 1].map(|squad| playback.figures(squad).next().unwrap().column);
            if long < 3.0 {
                assert!((short - long).abs() < 0.001, "{short} and {long} on {fields:?}");
                compared += 1;
            }
            playback.advance(0.01);
        }
        assert!(compared > 10);
    }
}

#[test]
fn each_starters_solution_is_acted_and_foreseen_to_its_marks() {
    let levels = starters();
    assert_eq!(levels.len(), 18);
    for level in levels {
        let starts: Vec<Position> = level.squads.iter().map(|squad| Position::new(squad.field.clone(), 0)).collect();
        let mut playback = Playback::new(starts.clone(), &level.solution, Promotion::Off).unwrap();
        while !playback.is_over() {
            playback.advance(0.07);
            assert!((0..starts.len()).all(|squad| playback.figures(squad).all(|man| man.row.is_finite())));
        }
        assert_eq!(playback.instruction(), level.solution.len() - 1);
        for (number, squad) in level.squads.iter().enumerate() {
            let end = Outlook::of(&starts[number], &level.solution, Promotion::Off).unwrap().end;
            assert!(squad.goal.is_met(&end), "{}", level.title);
            let mut acted: Vec<Figure> = playback.figures(number).collect();
            acted.sort_by_key(|figure| (figure.row as u16, figure.column as u16));
            assert!(acted.into_iter().eq(end.soldiers().iter().copied().map(Figure::at_rest)), "{}", level.title);
        }
    }
}
