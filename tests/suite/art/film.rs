//! The GIF export, read back with a decoder.

use std::io;

use fall_in::internal::art::{Film, FilmError, Gate, Ink, Picture, Pose, Scenery, Sprite, Stop, facing_ink, lettering};
use fall_in::internal::drill::{
    Action, Address, Axis, Cell, Facing, Field, Ground, MAX_STEPS, Order, Parity, Promotion, Rank, Size, Soldier,
    StandingOrder,
};
use fall_in::internal::puzzle::{Goal, Mark};

use super::{field, instruction, starters};
use fall_in::internal::language::Voice;

fn film(start: Field, orders: &[Order]) -> Film {
    let (title, commander) = ("Training".to_owned(), "Vega".to_owned());
    Film {
        starts: vec![start],
        goals: Vec::new(),
        limit: None,
        title,
        commander,
        orders: orders.iter().map(|&order| order.into()).collect(),
        scenery: Scenery::Parade,
        promotion: Promotion::Off,
        seed: 1,
        voice: Voice::Gruff,
    }
}

fn lone(rows: u16, columns: u16) -> Field {
    let soldier = Soldier::new(Cell::new(0, 0), Facing::East, Rank::Corporal);
    Field::new(Ground::new(Size::clamped(rows, columns), []), vec![soldier]).unwrap()
}

fn gif(film: &Film) -> Vec<u8> {
    let mut bytes = Vec::new();
    film.write_gif(&mut bytes).unwrap();
    bytes
}

/// What a viewer shows at one moment.
#[derive(Clone)]
struct Shot {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Shot {
    /// Whether all opaque pixels of the picture are to be seen somewhere.
    fn shows(&self, picture: &Picture) -> bool {
        let places = (0..picture.height() as i32).flat_map(|y| (0..picture.width() as i32).map(move |x| (x, y)));
        let dots = places.map(|(x, y)| (y as usize * self.width + x as usize, picture.ink_at(x, y)));
        let dots: Vec<_> = dots.filter(|(_, ink)| ink.rgba()[3] == 255).map(|(at, ink)| (at, ink.rgb())).collect();
        (0..self.pixels.len()).any(|start| dots.iter().all(|(at, rgb)| self.pixels.get(start + at) == Some(rgb)))
    }

    fn count(&self, ink: Ink) -> usize {
        let rgb = ink.rgb();
        self.pixels.iter().filter(|&&pixel| pixel == rgb).count()
    }
}

fn play(film: &Film) -> Vec<Shot> {
    let (bytes, mut options) = (gif(film), gif::DecodeOptions::new());
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let (width, colours) = (usize::from(decoder.width()), decoder.global_palette().unwrap().as_chunks().0.to_vec());
    let mut shot = Shot { width, pixels: vec![[0; 3]; width * usize::from(decoder.height())] };
    let mut shots = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "browsers slow quicker frames down");
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            let painted = row.iter().zip(usize::from(frame.left)..).filter(|dot| Some(*dot.0) != frame.transparent);
            painted.for_each(|(&number, x)| shot.pixels[y * width + x] = colours[usize::from(number)]);
        }
        shots.push(shot.clone());
    }
    assert!(!shots[0].pixels.contains(&[0; 3]), "the first frame has holes");
    shots
}

/// With its paper, or the letters would be found in any dark patch.
fn caption(words: &str, zoom: u32) -> Picture {
    let letters = lettering(words, Ink::BLACK);
    let mut paper = Picture::filled(letters.width(), letters.height(), Ink::TEXT);
    paper.draw(&letters, 0, 0);
    paper.enlarged(zoom)
}

#[test]
fn a_solution_is_shouted_marched_and_lights_its_mark() {
    let mut film = film(lone(1, 3), &[Order::everybody(Action::Steps(2))]);
    film.goals = vec![Goal::new([Mark { cell: Cell::new(0, 2), facing: None, rank: None }])];
    let shots = play(&film);
    assert!(shots.len() > 10);
    let mark = |met| Sprite::Mark { facing: None, rank: None, met }.picture();
    assert!(shots[0].shows(&mark(false).enlarged(2)));
    assert!(shots[1].shows(&caption("Go forward 2 steps!", 4)));
    let (mut trodden, last) = (mark(true), shots.last().unwrap());
    trodden.draw(&Sprite::Soldier(Rank::Corporal, Facing::East, Pose::Stand).picture(), 0, 0);
    trodden.draw(&Sprite::Pointer(Facing::East).picture(), 0, 0);
    trodden.draw(&Sprite::Met.picture(), 0, 0);
    assert!(last.shows(&trodden.enlarged(2)) && last.shows(&caption("Well drilled!", 4)));
}

#[test]
fn ice_does_not_hide_what_an_unmet_mark_asks_for() {
    let (facing, rank) = (Some(Facing::West), Some(Rank::Corporal));
    let mut film = film(lone(1, 1).recruited_as(Rank::Sergeant), &[Order::everybody(Action::Freeze)]);
    film.goals = vec![Goal::new([Mark { cell: Cell::new(0, 0), facing, rank }])];
    let last = play(&film).pop().unwrap();
    assert!(last.shows(&Sprite::HatCard(Rank::Corporal).picture().enlarged(2)));
    assert!(!last.shows(&caption("Well drilled!", 4)));
}

#[test]
fn captions_are_polite_when_asked_and_the_longest_fits() {
    let longest = Order::new(Address::Nth(Axis::Column, MAX_STEPS), Action::Steps(MAX_STEPS));
    let shots = play(&Film { voice: Voice::Polite, ..film(lone(1, 1), &[Order::everybody(Action::Release), longest]) });
    assert!(shots[1].shows(&caption("Carry on!", 4)));
    assert!(shots.last().unwrap().shows(&caption("Go forward 1000000000 steps!", 2)));
}

fn scripted(rows: &str, lines: &[&str]) -> Film {
    Film { orders: lines.iter().map(|line| instruction(line)).collect(), ..film(field(rows), &[]) }
}

#[test]
fn gates_badges_and_the_cause_of_a_stop_are_seen() {
    let shots = play(&scripted("c>_ . .+", &["@w", "f2"]));
    let signs = [Sprite::Gate(Gate::Ajar), Sprite::Badge(StandingOrder::Face(Facing::West))];
    assert!(signs.iter().all(|sign| shots.iter().any(|shot| shot.shows(&sign.picture().enlarged(2)))));
    let (shots, burst) = (play(&scripted("c> c<", &["f"])), Sprite::Stop(Stop::HeadOn).picture().enlarged(2));
    assert!(shots[shots.len() - 2].shows(&burst) && !shots[shots.len() - 1].shows(&burst));
}

#[test]
fn a_call_is_shown_order_by_order_unless_it_is_too_long() {
    let (shots, words) =
        (play(&scripted("s^", &["Teach spin: r", "Do spin 2 times"])), caption("spin 2/2: Turn right!", 4));
    assert!(shots.iter().rev().any(|shot| shot.shows(&words)));
    let shots = play(&scripted("s^", &["Teach spin: r; r", "Teach whirl: Do spin 19 times", "Do whirl 19 times"]));
    assert!(shots.len() < 10 && shots.last().unwrap().shows(&caption("Do whirl 19 times!", 4)));
}

#[test]
fn a_call_that_was_never_taught_is_refused_before_anything_is_written() {
    let mut bytes = Vec::new();
    let outcome = scripted("s^", &["e", "Do spin"]).write_gif(&mut bytes);
    assert!(matches!(outcome, Err(FilmError::Refused(_))) && bytes.is_empty());
}

#[test]
fn the_seed_decides_a_scatter() {
    let scatter = film(Field::training(Rank::Greenhorn), &[Order::everybody(Action::Scatter)]);
    assert_eq!(gif(&scatter), gif(&scatter));
    assert_ne!(gif(&scatter), gif(&Film { seed: 2, ..scatter }));
}

#[test]
fn any_shape_of_field_and_any_title_give_a_picture_of_bounded_size() {
    for (rows, columns) in [(1, 1), (10, 10), (24, 24), (25, 1), (1, 2048), (2048, 1), (513, 513), (2048, 2048)] {
        let title = "春\u{1b}é\n".repeat(10_000);
        let shots = play(&Film { title: title.clone(), ..film(lone(rows, columns), &[]) });
        assert!(shots[0].width <= 900 && shots[0].pixels.len() / shots[0].width <= 920, "{rows} × {columns}");
        let without = Field::new(Ground::new(Size::clamped(rows, columns), []), Vec::new()).unwrap();
        assert!(
            shots[0].pixels != play(&Film { title, ..film(without, &[]) })[0].pixels,
            "he is not in sight on {rows} × {columns}"
        );
    }
}

#[test]
fn stripes_too_fine_to_draw_show_both_their_colours() {
    let odd_rows = Order::new(Address::Alternate(Axis::Row, Parity::Odd), Action::Face(Facing::East));
    let shots = play(&film(Field::parade(200_000, Rank::Corporal), &[odd_rows]));
    let [north, east] = [Facing::North, Facing::East].map(|facing| shots.last().unwrap().count(facing_ink(facing)));
    assert!(north > 20_000 && north.abs_diff(east) < north / 10, "{north} and {east}");
}

#[test]
fn too_many_orders_are_refused_before_anything_is_written() {
    let mut bytes = Vec::new();
    let error = film(lone(7, 7), &[Order::everybody(Action::Forward); 501]).write_gif(&mut bytes).unwrap_err();
    assert_eq!(error.to_string(), "a GIF of this field can show at most 500 orders, and there are 501");
    assert!(bytes.is_empty());
}

#[test]
fn a_write_that_fails_at_any_point_is_reported() {
    let film = film(lone(1, 1), &[]);
    for room in [0, 100, gif(&film).len() - 1] {
        let outcome = film.write_gif(&mut vec![0; room][..]);
        assert!(matches!(outcome, Err(FilmError::Write(error)) if error.kind() == io::ErrorKind::WriteZero), "{room}");
    }
}

#[test]
fn every_squad_is_filmed_and_a_drill_over_the_limit_gets_no_praise() {
    let level = starters().into_iter().find(|level| level.title == "Meet me halfway").unwrap();
    let film = Film { orders: level.solution.clone(), ..Film::of(Some(&level), || unreachable!()) };
    let (shots, praise) = (play(&film), caption("Well drilled!", 2));
    for number in 1..=3 {
        let label = lettering(&format!("Squad {number} ✓"), Ink::BLACK);
        let mut plate = Picture::filled(label.width(), label.height(), Ink::GREEN);
        plate.draw(&label, 0, 0);
        assert!(shots.last().unwrap().shows(&plate) && !shots[0].shows(&plate), "squad {number}");
    }
    assert!(shots.last().unwrap().shows(&praise));
    let last = play(&Film { limit: Some(2), ..film }).pop().unwrap();
    assert!(!last.shows(&praise) && last.shows(&caption("1 over the limit!", 2)));
}

#[test]
fn a_greek_or_cyrillic_title_is_drawn() {
    for title in ["Φάλαγγα", "Шеренга"] {
        let shots = play(&Film { title: title.into(), ..film(lone(1, 1), &[]) });
        assert!(lettering(title, Ink::GOLD).width() > 40 && shots[0].shows(&lettering(title, Ink::GOLD).enlarged(2)));
    }
}
