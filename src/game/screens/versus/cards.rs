//! The pages round a game: the stages to choose from, the versus card, and the end of a match or of the ladder.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::board::Board;
use super::orders::{go_on_button, second_button};
use super::turns::CELEBRATION;
use super::{Page, Played, Showing};
use crate::art::versus::{Tableau, man_sprite, scenery, side_ink};
use crate::art::{Character, Emote, Ink, Mood, Occasion, PORTRAIT, Pose, Sprite};
use crate::drill::Facing;
use crate::game::actions::{Focus, MatchAction, VersusAction};
use crate::game::ui::{Egui, FINGER, Paint, Room, Style, Widgets, key_bar, strip};
use crate::versus::{Ladder, Lineup, Rival, Side, Sitting, Stage};

/// The height that a page is given for the men who march along its foot.
const PARADE: f32 = 60.0;

/// The room that a page has.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// A desktop's or a tablet's.
    Large,
    Tall,
    Low,
}

impl Shape {
    fn of(ui: &mut Ui) -> Self {
        let size = ui.ctx().content_rect().size();
        match ui.room() {
            Room::Upright if size.x < 700.0 => Self::Tall,
            Room::Upright | Room::OnItsSide if size.y < 640.0 => Self::Low,
            Room::Upright | Room::OnItsSide | Room::Wide => Self::Large,
        }
    }

    /// For the sentences that a large page sets a little larger.
    fn prose(self, ink: Ink) -> Style {
        Style::body(ink).sized(if self == Self::Large { 16.0 } else { 14.0 }).centred()
    }
}

pub fn show_card(egui: Res<Egui>, table: Single<(&Played, &Page, &Showing)>, focus: Res<Focus>) {
    let (Played::Match(sitting), page @ (Page::Stages | Page::Card | Page::Result), showing) = *table else { return };
    let ui = &mut egui.screen("versus card");
    ui.painter().fill(ui.max_rect(), Ink::NIGHT);
    key_bar(ui, &focus.places);
    let seconds = showing.since.elapsed().as_secs_f32().min(CELEBRATION);
    let show_page = |ui: &mut Ui| match (page, &sitting.rival) {
        (Page::Stages, _) => show_stages(ui, sitting),
        (Page::Result, Rival::Ladder(ladder)) => show_ending(ui, sitting, ladder),
        (Page::Result, _) => show_result(ui, sitting),
        (Page::Card | Page::Game, _) => show_pairing(ui, sitting),
    };
    if Shape::of(ui) == Shape::Large {
        let whole = ui.available_rect_before_wrap();
        let room = Rect::from_center_size(whole.center(), (whole.size() - vec2(24.0, 12.0)).min(vec2(1100.0, 600.0)));
        if *page == Page::Result {
            paint_parade(ui, whole, 2, sitting, seconds);
        }
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        show_page(ui);
        show_ways_on(ui, *page, sitting);
        return;
    }
    // The buttons keep their place under the thumb, and a page that is too long scrolls over them.
    let foot = strip(Panel::bottom("ways on"), Ink::NIGHT, Margin::symmetric(8, 4)).exact_size(FINGER + 8.0);
    foot.show(ui, |ui| show_ways_on(ui, *page, sitting));
    let room = ui.available_rect_before_wrap();
    let inner = &mut ui.new_child(UiBuilder::new().max_rect(room.shrink2(vec2(8.0, 4.0))));
    let height = ScrollArea::vertical().id_salt(*page as u8).show(inner, show_page).content_size.y;
    if *page == Page::Result && height + PARADE <= room.height() {
        paint_parade(ui, room, 0, sitting, seconds);
    }
}

fn show_ways_on(ui: &mut Ui, page: Page, sitting: &Sitting) {
    let (label, has_second) = match (page, &sitting.rival) {
        (Page::Stages, _) => ("Fight here", false),
        (Page::Result, Rival::Ladder(_)) => ("Another match", false),
        (Page::Result, _) => ("Rematch", true),
        (Page::Card | Page::Game, _) => ("Fall in!", false),
    };
    let second = |ui: &mut Ui| second_button(ui, "Another match…", VersusAction::ShowMenu);
    if has_second && Shape::of(ui) != Shape::Large {
        ui.columns(2, |halves| {
            halves[0].vertical_centered(|ui| go_on_button(ui, label));
            halves[1].vertical_centered(second);
        });
        return;
    }
    ui.vertical_centered(|ui| {
        go_on_button(ui, label);
        if has_second {
            second(ui);
        }
    });
}

/// The pixel face at `most`, or in a narrow layout at the largest size up to that at which the text fits in one row.
fn fitted(ui: &mut Ui, text: &str, ink: Ink, most: f32, width: f32) -> Style {
    let mut size = most;
    while ui.is_narrow() && size > 16.0 && ui.set(text, Style::title(ink).sized(size), f32::INFINITY).size().x > width {
        size -= 8.0;
    }
    Style::title(ink).sized(size)
}

/// On a phone it also takes a share of the room that the page leaves over, which is about `tall` or `low` high.
fn show_headline(ui: &mut Ui, text: &str, [tall, low]: [f32; 2]) {
    let shape = Shape::of(ui);
    if shape != Shape::Large {
        let height = if shape == Shape::Tall { tall } else { low };
        ui.add_space(((ui.available_height() - height) * 0.4).max(0.0).round());
    }
    let style = fitted(ui, text, Ink::GOLD, if shape == Shape::Low { 24.0 } else { 32.0 }, ui.available_width());
    ui.words(text, style.at_most(if shape == Shape::Tall { 2 } else { 1 }).centred());
}

fn show_stages(ui: &mut Ui, sitting: &Sitting) {
    let (contest, shape) = (&sitting.contest, Shape::of(ui));
    let gap = if shape == Shape::Large { 16.0 } else { 0.0 };
    if shape == Shape::Large {
        ui.add_space(ui.available_height() * 0.12);
    }
    show_headline(ui, "Choose the stage", [470.0, 260.0]);
    ui.add_space(gap);
    let rows = if shape == Shape::Tall { 2 } else { 1 };
    let across = Stage::ALL.len() / rows;
    let width = ui.available_width() / across as f32;
    let most = (ui.available_height() - if shape == Shape::Tall { 56.0 } else { 28.0 }) / rows as f32;
    let size = vec2(width, (width * 0.85 + 40.0).min(most.max(2.0 * FINGER)));
    let (all, _) = ui.allocate_exact_size(size * vec2(across as f32, rows as f32), egui::Sense::hover());
    for (place, stage) in Stage::ALL.into_iter().enumerate() {
        let corner = all.min + size * vec2((place % across) as f32, (place / across) as f32);
        show_stage(ui, Rect::from_min_size(corner, size).shrink(3.0), sitting, stage);
    }
    ui.add_space(gap * 0.75);
    let note = match contest.stage {
        Stage::ParadeGround => "Each commander draws up his own formation.",
        Stage::OpenCountry => "There is room to go round. Both sides stand in Line.",
        Stage::TwinPosts | Stage::Outposts => "Nobody can step on a sandbag. Both sides stand in Line.",
    };
    ui.words(note, shape.prose(Ink::TEXT));
    if !ui.is_narrow() {
        ui.words("← and → choose.", Style::body(Ink::DIM).centred());
    }
    ui.add_space(gap * 0.5);
}

fn show_stage(ui: &mut Ui, tile: Rect, sitting: &Sitting, stage: Stage) {
    let contest = &sitting.contest;
    let is_chosen = stage == contest.stage;
    ui.painter().notched(tile, if is_chosen { Ink::GOLD } else { Ink::BORDER });
    let picture = tile.shrink(4.0).with_max_y(tile.bottom() - 30.0);
    ui.painter().fill(picture, scenery(stage).verge());
    let start = stage.start(Side::ALL.map(|side| contest.commander(side).lineup));
    let mut tableau = Tableau::of_ground(start.ground(), scenery(stage));
    tableau.at_rest(start.men().iter().copied());
    let board = Board::new(ui, picture.shrink(2.0), start.ground().size());
    board.paint_outline(ui.painter());
    board.paint(ui, tableau);
    let ink = if is_chosen { Ink::BLACK } else { Ink::TEXT };
    // The longest name decides for all, so that they match.
    let fits = |name| ui.set(name, Style::heading(ink), f32::INFINITY).size().x <= tile.width();
    let style = if Stage::ALL.map(Stage::name).into_iter().all(fits) { Style::heading(ink) } else { Style::body(ink) };
    let foot = tile.center_bottom() - vec2(0.0, 14.0);
    ui.painter().caption(foot, Align2::CENTER_CENTER, stage.name(), style, f32::INFINITY);
    if ui.hotspot(tile, stage.name()).clicked() {
        ui.ask(if is_chosen { MatchAction::GoOn } else { MatchAction::Stage(stage) });
    }
}

fn show_pairing(ui: &mut Ui, sitting: &Sitting) {
    let contest = &sitting.contest;
    let headline = match &sitting.rival {
        Rival::Ladder(ladder) if ladder.is_at_top() => "THE TOP RUNG".to_owned(),
        Rival::Ladder(ladder) => format!("RUNG {} OF {}", ladder.rung + 1, ladder.opponents.len()),
        _ if contest.games().len() == contest.length => "THE LAST GAME".to_owned(),
        _ => format!("GAME {}", contest.games().len()),
    };
    show_headline(
        ui,
        &headline,
        if matches!(sitting.rival, Rival::Ladder(_)) { [500.0, 230.0] } else { [380.0, 170.0] },
    );
    let terms = match contest.games().len() {
        _ if contest.length == 1 => "One game".to_owned(),
        1 => "The best of three".to_owned(),
        _ => format!("The sides change. {}", score(sitting)),
    };
    let style = Shape::of(ui).prose(Ink::TEXT);
    ui.words(&format!("{}. {terms}. West goes first.", contest.stage.name()), style);
    show_both(ui, sitting, "VS", |_| Occasion::Taunt);
    if let Rival::Ladder(ladder) = &sitting.rival {
        show_rungs(ui, ladder, ladder.rung);
    }
}

fn score(sitting: &Sitting) -> String {
    let [west, east] = Side::ALL.map(|side| sitting.contest.wins(sitting.contest.seat(side)));
    format!("{west} - {east}")
}

fn show_result(ui: &mut Ui, sitting: &Sitting) {
    let contest = &sitting.contest;
    let headline = contest
        .winner()
        .map_or("THE MATCH IS DRAWN".to_owned(), |seat| format!("{} wins the match!", contest.commanders[seat].name));
    show_headline(ui, &headline, [380.0, 210.0]);
    show_both(ui, sitting, &score(sitting), |side| match contest.winner() {
        Some(seat) if seat == contest.seat(side) => Occasion::Par,
        Some(_) => Occasion::Defeat,
        None => Occasion::Taunt,
    });
}

fn show_ending(ui: &mut Ui, sitting: &Sitting, ladder: &Ladder) {
    let (name, shape) = (&sitting.contest.commanders[0].name, Shape::of(ui));
    show_headline(ui, "COMMANDER-IN-CHIEF!", [500.0, 230.0]);
    let line = Character::of(name).says(Occasion::Chapter);
    let retries = match ladder.retries {
        0 => "without losing a game".to_owned(),
        1 => "with one game played again".to_owned(),
        games => format!("with {games} games played again"),
    };
    let story = format!("Every commander salutes {name}, who climbed to strength {} {retries}.", ladder.top.number());
    let zoom = portrait_zoom(ui, 540.0);
    let portrait = |ui: &mut Ui| _ = show_portrait(ui, name, Mood::Pleased, Ink::GOLD, zoom);
    show_with_portrait(ui, Side::East, portrait, |ui| {
        show_name(ui, name, Ink::GOLD);
        ui.words(&format!("\"{}\"", line.words), shape.prose(Ink::TEXT));
        ui.words(&story, shape.prose(Ink::SKY).at_most(if shape == Shape::Large { 2 } else { 4 }));
    });
    show_rungs(ui, ladder, ladder.opponents.len());
}

/// The largest is for a page that has more than `height` left.
fn portrait_zoom(ui: &mut Ui, height: f32) -> f32 {
    match Shape::of(ui) {
        Shape::Large if ui.available_height() > height => 5.0,
        Shape::Large => 3.0,
        Shape::Tall | Shape::Low => 2.0,
    }
}

/// West on the left and East on the right, with `between` in large letters.
fn show_both(ui: &mut Ui, sitting: &Sitting, between: &str, occasion: impl Fn(Side) -> Occasion) {
    let (shape, zoom) = (Shape::of(ui), portrait_zoom(ui, 520.0));
    let (above, below, apart) = match shape {
        Shape::Large => (8.0, 10.0, ui.spacing().item_spacing.x),
        Shape::Tall => (8.0, 4.0, 16.0),
        Shape::Low => (0.0, 0.0, 72.0),
    };
    let (top, mut faces) = (ui.cursor().top() + above, [Rect::NOTHING; 2]);
    ui.add_space(above);
    ui.spacing_mut().item_spacing.x = apart;
    ui.columns(2, |columns| {
        for ((ui, side), face) in columns.iter_mut().zip(Side::ALL).zip(&mut faces) {
            let commander = sitting.contest.commander(side);
            let line = Character::of(&commander.name).says(occasion(side));
            let lineup = if sitting.contest.stage.has_lineups() { commander.lineup } else { Lineup::Line };
            let player = match sitting.strength() {
                _ if sitting.rival == Rival::Keyboard => format!("Player {}", sitting.contest.seat(side) + 1),
                _ if sitting.is_here(side) => "You".to_owned(),
                Some(strength) => format!(
                    "{} {}, who {}",
                    commander.style.name(),
                    strength.name().to_lowercase(),
                    commander.style.habit()
                ),
                None => "By link".to_owned(),
            };
            let portrait = |ui: &mut Ui| *face = show_portrait(ui, &commander.name, line.mood, side_ink(side), zoom);
            show_with_portrait(ui, side, portrait, |ui| {
                show_name(ui, &commander.name, side_ink(side));
                let style = if shape == Shape::Large { Style::heading(Ink::TEXT) } else { Style::body(side_ink(side)) };
                ui.words(&format!("{}, in {}", side.name(), lineup.name()), style.centred());
                ui.words(&player, Style::body(Ink::DIM).centred());
                let rows = if shape == Shape::Large { 2 } else { 6 };
                ui.words(&format!("\"{}\"", line.words), Style::body(Ink::TEXT).at_most(rows).centred());
            });
        }
    });
    let middle = egui::pos2(ui.max_rect().center().x, top + PORTRAIT as f32 * zoom / 2.0 + 6.0);
    let between = if shape == Shape::Large { between.to_owned() } else { between.replace(' ', "") };
    let style = fitted(ui, &between, Ink::GOLD, 56.0, faces[1].left() - faces[0].right() - 6.0);
    ui.painter().shadowed(middle, Align2::CENTER_CENTER, &between, style, f32::INFINITY);
    ui.add_space(below);
}

/// The words go under the portrait. A low page has them beside it, on the given side.
fn show_with_portrait(ui: &mut Ui, side: Side, portrait: impl FnOnce(&mut Ui), words: impl FnOnce(&mut Ui)) {
    if Shape::of(ui) != Shape::Low {
        portrait(ui);
        return words(ui);
    }
    let (face, gap) = (PORTRAIT as f32 * ui.painter().dot(2.0) + 12.0, 6.0);
    let (room, width) = (ui.available_rect_before_wrap(), ui.available_width().min(520.0));
    let room = room.shrink2(vec2((room.width() - width) / 2.0, 0.0));
    let (for_face, for_words) = match side {
        Side::West => (room.with_min_x(room.right() - face), room.with_max_x(room.right() - face - gap)),
        Side::East => (room.with_max_x(room.left() + face), room.with_min_x(room.left() + face + gap)),
    };
    let [mut for_face, mut for_words] = [for_face, for_words].map(|it| ui.new_child(UiBuilder::new().max_rect(it)));
    for_words.spacing_mut().item_spacing.y = 0.0;
    portrait(&mut for_face);
    words(&mut for_words);
    ui.advance_cursor_after_rect(for_face.min_rect().union(for_words.min_rect()));
}

/// Returns its frame.
fn show_portrait(ui: &mut Ui, name: &str, mood: Mood, ink: Ink, zoom: f32) -> Rect {
    let side = PORTRAIT as f32 * ui.painter().dot(zoom) + 12.0;
    let middle = ui.picture(vec2(ui.available_width(), side), &format!("Portrait of {name}")).center();
    let frame = Rect::from_center_size(middle, vec2(side, side));
    ui.painter().notched(frame, ink);
    ui.painter().portrait(name, mood, middle, zoom, Color32::WHITE);
    frame
}

fn show_name(ui: &mut Ui, name: &str, ink: Ink) {
    let style = fitted(ui, name, ink, 24.0, ui.available_width());
    ui.words(name, style.at_most(1).centred());
}

/// Every opponent in turn, of whom so many are beaten. They take more rows before they hide one another.
fn show_rungs(ui: &mut Ui, ladder: &Ladder, beaten: usize) {
    const LEAST_PITCH: f32 = 36.0;
    let (count, width, down) = (ladder.opponents.len(), ui.available_width(), PORTRAIT as f32 + 4.0);
    let rows = count.div_ceil((width / LEAST_PITCH) as usize).max(1);
    let across = count.div_ceil(rows);
    let spare = if Shape::of(ui) == Shape::Low { 0.0 } else { 10.0 };
    let area = ui.picture(vec2(width, down * rows as f32 + spare), &format!("{beaten} of {count} beaten"));
    let pitch = ((width - down) / (across as f32 - 1.0).max(1.0)).min(down);
    // From the top down, so that a face covers those that come after it.
    for (place, name) in ladder.opponents.iter().enumerate().rev() {
        let from_middle =
            vec2((place % across) as f32, (place / across) as f32) - vec2(across as f32 - 1.0, rows as f32 - 1.0) / 2.0;
        let middle = area.center() + from_middle * vec2(pitch, down);
        let (mood, light) =
            if place < beaten { (Mood::Dismayed, if beaten == count { 255 } else { 90 }) } else { (Mood::Calm, 255) };
        let face = ui.painter().portrait(name, mood, middle, 1.0, Color32::from_gray(light));
        if place == beaten {
            ui.painter().outline(face, Ink::GOLD);
        }
    }
}

/// The winner's men march in from both ends of the screen, halt, and cheer. So many places to each side of the middle
/// stay empty.
fn paint_parade(ui: &Ui, whole: Rect, empty: u8, sitting: &Sitting, seconds: f32) {
    const PITCH: f32 = 56.0;
    let contest = &sitting.contest;
    let winner = Side::ALL.into_iter().find(|&side| contest.winner() == Some(contest.seat(side)));
    let (still_to_go, each_side) = ((1.0 - seconds / 2.0).max(0.0), (whole.width() / 2.0 / PITCH) as u8);
    for end in Side::ALL {
        let outward = if end == Side::West { -1.0 } else { 1.0 };
        for place in empty..each_side {
            let across = outward * ((f32::from(place) + 0.5) * PITCH + still_to_go * whole.width() / 2.0);
            let at = whole.center_bottom() + vec2(across, -30.0);
            let (side, beat) = (winner.unwrap_or(end), (seconds * 6.0) as usize + usize::from(place));
            if still_to_go > 0.0 {
                ui.painter().sprite(
                    man_sprite(side, end.onward(), [Pose::LeftStep, Pose::RightStep][beat % 2]),
                    at,
                    2.0,
                );
            } else {
                ui.painter().sprite(man_sprite(side, Facing::South, Pose::Stand), at, 2.0);
                ui.painter().sprite(
                    Sprite::Emote([Emote::Sparkles, Emote::Twinkles][beat % 2]),
                    at - vec2(0.0, 24.0),
                    2.0,
                );
            }
        }
    }
}
