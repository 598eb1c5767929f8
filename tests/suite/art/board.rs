//! What each cell shows, and the still pictures of a level.

use fall_in::internal::art::{Board, Gate, Layer, Scenery, Sprite, Stamp, Stop, goal_picture, thumbnail};
use fall_in::internal::drill::{
    Cell, Facing, Field, Ground, Outlook, Promotion, Rank, Rehearsal, Size, Soldier, StandingOrder, Turn, forecast,
};
use fall_in::internal::puzzle::{Goal, Mark};

use super::{after, field, instruction, level};

fn stamps(field: &Field, lay: impl FnOnce(&mut Board)) -> Vec<Stamp> {
    let mut board = Board::whole(Scenery::Parade, field.ground());
    lay(&mut board);
    board.stamps()
}

/// From back to front, without the ground.
fn on(stamps: &[Stamp], row: f32, column: f32) -> Vec<Sprite> {
    let here = stamps.iter().filter(|stamp| (stamp.row, stamp.column) == (row, column) && stamp.layer != Layer::Ground);
    here.map(|stamp| stamp.sprite).collect()
}

fn man(rank: Rank, facing: Facing) -> Sprite {
    Sprite::of(Soldier::new(Cell::default(), facing, rank))
}

#[test]
fn a_mark_adds_one_sign_at_most_and_only_for_what_its_shape_cannot_tell() {
    let level = level("c^ c^ c^ . c^", "c^ c> so so .");
    let stamps = stamps(&level.first().field, |board| board.lay_field(&level.first().field, Some(&level.first().goal)));
    let mark = |facing, rank, met| Sprite::Mark { facing, rank: Some(rank), met };
    let (corporal, pointer) = (man(Rank::Corporal, Facing::North), Sprite::Pointer(Facing::North));
    assert_eq!(
        on(&stamps, 0.0, 0.0),
        [mark(Some(Facing::North), Rank::Corporal, true), corporal, pointer, Sprite::Met]
    );
    assert_eq!(on(&stamps, 0.0, 1.0), [mark(Some(Facing::East), Rank::Corporal, false), corporal, pointer]);
    let wanted = mark(None, Rank::Sergeant, false);
    assert_eq!(on(&stamps, 0.0, 2.0), [wanted, corporal, pointer, Sprite::HatCard(Rank::Sergeant)]);
    assert_eq!(on(&stamps, 0.0, 3.0), [wanted, Sprite::Hat(Rank::Sergeant)]);
}

#[test]
fn plates_gates_and_badges_follow_the_field() {
    let shown = |orders| {
        let field = after(field("s> ._ ._ .+"), orders).field;
        stamps(&field, |board| board.lay_field(&field, None))
    };
    let (before, after) = (shown(&[]), shown(&["@l", "f"]));
    assert_eq!(on(&before, 0.0, 1.0), [Sprite::Plate { pressed: false }]);
    assert_eq!(on(&before, 0.0, 3.0), [Sprite::Gate(Gate::Shut)]);
    let (sergeant, badge) = (man(Rank::Sergeant, Facing::East), Sprite::Badge(StandingOrder::Turn(Turn::Left)));
    assert_eq!(on(&after, 0.0, 1.0), [Sprite::Plate { pressed: true }, sergeant, Sprite::Pointer(Facing::East), badge]);
    assert_eq!(on(&after, 0.0, 2.0), [Sprite::Plate { pressed: false }]);
    assert_eq!(on(&after, 0.0, 3.0), [Sprite::Gate(Gate::Open)]);
}

#[test]
fn the_cause_of_a_pile_up_lies_between_the_cells_and_a_queue_is_apart_from_it() {
    let start = after(field(". c> c< / c> . c< / c> # c> / c> c> s^*"), &[]);
    let scene = Rehearsal::new(&start, &instruction("f"), Promotion::Off).unwrap().next().unwrap();
    let stamps = stamps(&start.field, |board| board.hindrances(&scene));
    for (row, column, stop) in [
        (3.0, 0.0, Stop::Queue),
        (0.0, 1.5, Stop::HeadOn),
        (1.0, 0.5, Stop::Contender(Facing::East)),
        (1.0, 1.0, Stop::Contested),
        (1.0, 1.5, Stop::Contender(Facing::West)),
        (2.0, 0.5, Stop::Wall(Facing::East)),
        (2.0, 2.5, Stop::Wall(Facing::East)),
        (3.0, 1.5, Stop::Man),
    ] {
        let mut here = on(&stamps, row, column);
        here.dedup();
        assert_eq!(here, [Sprite::Stop(stop)], "at {row}, {column}");
    }
}

#[test]
fn the_goal_shows_the_men_that_it_asks_for_and_nobody_else() {
    let level = level("g^ c^ . .", ". . c< o");
    let shown = stamps(&level.first().field, |board| board.lay_goal(&level.first().field, &level.first().goal));
    assert_eq!(on(&shown, 0.0, 0.0), []);
    assert_eq!(on(&shown, 0.0, 2.0)[1..], [man(Rank::Corporal, Facing::West), Sprite::Pointer(Facing::West)]);
    assert_eq!(on(&shown, 0.0, 3.0)[1..], [Sprite::Anybody(Facing::South)]);
    let sergeants = level.first().field.recruited_as(Rank::Sergeant);
    let shown = stamps(&sergeants, |board| board.lay_goal(&sergeants, &level.first().goal));
    assert_eq!(on(&shown, 0.0, 3.0)[1..], [man(Rank::Sergeant, Facing::South)]);
}

#[test]
fn only_what_is_in_view_is_listed() {
    let army = Field::parade(10_000, Rank::Corporal);
    let mut board = Board::new(Scenery::Snow, army.ground(), [50..53, 50..53]);
    board.lay_field(&army, None);
    board.spotlight(Cell::new(0, 0));
    assert_eq!(board.stamps().len(), 9 * 3, "a square, a man and a pointer for each cell");
}

#[test]
fn pictures_of_any_field_fit_their_room_and_tell_goals_apart() {
    for (rows, columns) in [(1, 2), (3, 3), (7, 7), (9, 14), (40, 40), (1, 2048), (2048, 300)] {
        let soldier = Soldier::new(Cell::new(0, 0), Facing::North, Rank::Corporal);
        let field = Field::new(Ground::new(Size::clamped(rows, columns), []), vec![soldier]).unwrap();
        let goal = |way| Goal::new([Mark { cell: Cell::new(rows - 1, columns - 1), facing: Some(way), rank: None }]);
        for room in [[48, 40], [100, 100], [260, 180]] {
            let [east, west] =
                [Facing::East, Facing::West].map(|way| goal_picture(&field, &goal(way), Scenery::Night, room));
            let [marked, bare] =
                [goal(Facing::East), Goal::default()].map(|it| thumbnail(&field, &it, Scenery::Night, room));
            assert!(east != west && marked != bare, "{rows} × {columns} in {room:?}");
            for picture in [east, marked] {
                assert!((1..=room[0]).contains(&picture.width()) && (1..=room[1]).contains(&picture.height()));
                assert!(picture.inks().iter().all(|ink| ink.rgba()[3] == 255));
            }
        }
        assert_eq!(thumbnail(&field, &Goal::default(), Scenery::Night, [0, 0]).inks().len(), 1);
    }
}

#[test]
fn a_forecast_traces_the_way_round_a_corner_and_off_the_field() {
    let start = after(field("c> . / g> . / . ."), &[]);
    let forecasts = forecast(&start, &["@s", "f9"].map(instruction), Promotion::Off).unwrap();
    let shown = stamps(&start.field, |board| forecasts.iter().for_each(|man| board.forecast(man)));
    assert_eq!(on(&shown, 0.0, 0.5), [Sprite::Track(Facing::East)]);
    assert_eq!(on(&shown, 1.5, 1.0), [Sprite::Track(Facing::South)]);
    let badge = Sprite::Badge(StandingOrder::Face(Facing::South));
    assert_eq!(on(&shown, 2.0, 1.0), [man(Rank::Corporal, Facing::South), Sprite::NextPointer(Facing::South), badge]);
    assert_eq!(on(&shown, 2.5, 1.0), [Sprite::Stop(Stop::Wall(Facing::South))]);
    assert_eq!(on(&shown, 1.0, 0.0), [Sprite::Spotlight, Sprite::Deserter]);
    assert_eq!(on(&shown, 1.0, 1.5), [Sprite::Track(Facing::East)]);
}

#[test]
fn a_man_is_lit_if_he_moves_at_all_though_he_ends_stopped_where_he_began() {
    let start = after(field("c> / ."), &[]);
    let is_lit = |line: &[&str]| {
        let line: Vec<_> = line.iter().copied().map(instruction).collect();
        let forecasts = forecast(&start, &line, Promotion::Off).unwrap();
        on(&stamps(&start.field, |board| board.forecast(&forecasts[0])), 0.0, 0.0).contains(&Sprite::Spotlight)
    };
    assert!(is_lit(&["s", "f", "n", "f", "e", "f"]));
    assert!(!is_lit(&["f"]));
}

#[test]
fn a_tent_stands_behind_its_man_and_the_preview_shows_the_recruits() {
    let start = after(field("c>= . ."), &[]);
    let forecasts = forecast(&start, &[instruction("f2")], Promotion::Off).unwrap();
    let shown = stamps(&start.field, |board| {
        board.lay_field(&start.field, None);
        forecasts.iter().for_each(|man| board.forecast(man));
    });
    let corporal = man(Rank::Corporal, Facing::East);
    assert_eq!(on(&shown, 0.0, 0.0), [Sprite::Spotlight, Sprite::Tent, corporal, Sprite::Pointer(Facing::East)]);
    assert_eq!(on(&shown, 0.0, 1.0), [corporal, Sprite::NextPointer(Facing::East)]);
}

#[test]
fn a_long_call_shows_its_end_and_only_its_first_fault() {
    let start = after(field("c> . . # / c> . . ."), &["Teach hop: f"]);
    let outlook = Outlook::of(&start, &[instruction("Do hop 9 times")], Promotion::Off).unwrap();
    let shown = stamps(&start.field, |board| {
        board.lay_ending(&start.field, &outlook.end, None);
        board.fault(outlook.first_fault.as_ref().unwrap(), &outlook.end);
    });
    assert_eq!(on(&shown, 1.0, 3.0), [man(Rank::Corporal, Facing::East), Sprite::NextPointer(Facing::East)]);
    assert_eq!(on(&shown, 0.0, 2.5), [Sprite::Stop(Stop::Wall(Facing::East))]);
    assert_eq!(on(&shown, 1.0, 3.5), [], "he meets the edge a round later");
}

#[test]
fn the_end_of_a_changed_drill_is_known_through_its_scatters() {
    let lines = ["e", "scatter", "Teach hop: f", "scatter", "Do hop"];
    let start = after(Field::training(Rank::Corporal), &[]);
    let outlook = Outlook::through_scatters(&start, &lines.map(instruction), Promotion::Off).unwrap();
    assert_eq!(outlook.end, after(start.field, &lines).field);
}

#[test]
fn only_men_off_their_marks_are_framed() {
    let level = level("c^ c^ c^ .", "o > . o");
    let shown = stamps(&level.first().field, |board| board.strays(&level.first().field, &level.first().goal));
    assert_eq!(shown.iter().map(|stamp| stamp.column).collect::<Vec<_>>(), [1.0, 2.0]);
}
