//! The pages round a game: the stages to choose from, the versus card, and the end of a match or of the ladder.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, UiBuilder, vec2};

use super::board::Board;
use super::panel::go_on_button;
use super::turns::CELEBRATION;
use super::{Page, Played, Showing};
use crate::art::versus::{Tableau, man_sprite, scenery, side_ink};
use crate::art::{Character, Emote, Ink, Mood, Occasion, PORTRAIT, Pose, Sprite};
use crate::drill::Facing;
use crate::game::actions::{Focus, MatchAction, VersusAction};
use crate::game::ui::{Egui, Paint, Style, Widgets, key_bar};
use crate::versus::{Ladder, Lineup, Rival, Side, Sitting, Stage};

pub fn show_card(egui: Res<Egui>, table: Single<(&Played, &Page, &Showing)>, focus: Res<Focus>) {
    let (Played::Match(sitting), page @ (Page::Stages | Page::Card | Page::Result), showing) = *table else { return };
    let ui = &mut egui.screen("versus card");
    ui.painter().fill(ui.max_rect(), Ink::NIGHT);
    key_bar(ui, &focus.places);
    let whole = ui.available_rect_before_wrap();
    let room = Rect::from_center_size(whole.center(), (whole.size() - vec2(24.0, 12.0)).min(vec2(1100.0, 600.0)));
    if *page == Page::Result {
        paint_parade(ui, whole, sitting, showing.since.elapsed().as_secs_f32().min(CELEBRATION));
    }
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
    match (page, &sitting.rival) {
        (Page::Stages, _) => show_stages(ui, sitting),
        (Page::Result, Rival::Ladder(ladder)) => show_ending(ui, sitting, ladder),
        (Page::Result, _) => show_result(ui, sitting),
        (Page::Card | Page::Game, _) => show_pairing(ui, sitting),
    }
}

fn show_stages(ui: &mut Ui, sitting: &Sitting) {
    let contest = &sitting.contest;
    ui.add_space(ui.available_height() * 0.12);
    ui.words("Choose the stage", Style::title(Ink::GOLD).centred());
    ui.add_space(16.0);
    let width = ui.available_width() / Stage::ALL.len() as f32;
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), width * 0.85 + 40.0), egui::Sense::hover());
    for (place, stage) in Stage::ALL.into_iter().enumerate() {
        let tile =
            Rect::from_min_size(row.min + vec2(width * place as f32, 0.0), vec2(width, row.height())).shrink(3.0);
        let is_chosen = stage == contest.stage;
        ui.painter().notched(tile, if is_chosen { Ink::GOLD } else { Ink::BORDER });
        let picture = tile.shrink(4.0).with_max_y(tile.bottom() - 30.0);
        ui.painter().fill(picture, scenery(stage).verge());
        let start = stage.start(Side::ALL.map(|side| contest.commander(side).lineup));
        let mut tableau = Tableau::of_ground(start.ground(), scenery(stage));
        tableau.at_rest(start.men().iter().copied());
        Board::new(ui, picture.shrink(2.0), start.ground().size()).paint(ui, tableau);
        let style = Style::heading(if is_chosen { Ink::BLACK } else { Ink::TEXT });
        ui.painter().caption(
            tile.center_bottom() - vec2(0.0, 14.0),
            Align2::CENTER_CENTER,
            stage.name(),
            style,
            f32::INFINITY,
        );
        if ui.hotspot(tile, stage.name()).clicked() {
            ui.ask(if is_chosen { MatchAction::GoOn } else { MatchAction::Stage(stage) });
        }
    }
    ui.add_space(12.0);
    let note = match contest.stage {
        Stage::ParadeGround => "Each commander draws up his own formation.",
        Stage::OpenCountry => "There is room to go round. Both sides stand in Line.",
        Stage::TwinPosts | Stage::Outposts => "Nobody can step on a sandbag. Both sides stand in Line.",
    };
    ui.words(note, Style::body(Ink::TEXT).sized(16.0).centred());
    ui.words("← and → choose.", Style::body(Ink::DIM).centred());
    ui.add_space(8.0);
    ui.vertical_centered(|ui| go_on_button(ui, "Fight here"));
}

fn show_pairing(ui: &mut Ui, sitting: &Sitting) {
    let contest = &sitting.contest;
    let headline = match &sitting.rival {
        Rival::Ladder(ladder) if ladder.is_at_top() => "THE TOP RUNG".to_owned(),
        Rival::Ladder(ladder) => format!("RUNG {} OF {}", ladder.rung + 1, ladder.opponents.len()),
        _ if contest.games().len() == contest.length => "THE LAST GAME".to_owned(),
        _ => format!("GAME {}", contest.games().len()),
    };
    ui.words(&headline, Style::title(Ink::GOLD).centred());
    let terms = match contest.games().len() {
        _ if contest.length == 1 => "One game".to_owned(),
        1 => "The best of three".to_owned(),
        _ => format!("The sides change. {}", score(sitting)),
    };
    ui.words(
        &format!("{}. {terms}. West goes first.", contest.stage.name()),
        Style::body(Ink::TEXT).sized(16.0).centred(),
    );
    show_both(ui, sitting, "VS", |_| Occasion::Taunt);
    if let Rival::Ladder(ladder) = &sitting.rival {
        show_rungs(ui, ladder, ladder.rung);
    }
    ui.vertical_centered(|ui| go_on_button(ui, "Fall in!"));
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
    ui.words(&headline, Style::title(Ink::GOLD).at_most(1).centred());
    show_both(ui, sitting, &score(sitting), |side| match contest.winner() {
        Some(seat) if seat == contest.seat(side) => Occasion::Par,
        Some(_) => Occasion::Defeat,
        None => Occasion::Taunt,
    });
    ui.vertical_centered(|ui| {
        go_on_button(ui, "Rematch");
        ui.push_button("Another match…", VersusAction::ShowMenu);
    });
}

fn show_ending(ui: &mut Ui, sitting: &Sitting, ladder: &Ladder) {
    let name = &sitting.contest.commanders[0].name;
    ui.words("COMMANDER-IN-CHIEF!", Style::title(Ink::GOLD).centred());
    let line = Character::of(name).says(Occasion::Chapter);
    show_portrait(ui, name, Mood::Pleased, Ink::GOLD, if ui.available_height() > 540.0 { 5.0 } else { 3.0 });
    ui.words(&format!("\"{}\"", line.words), Style::body(Ink::TEXT).sized(16.0).centred());
    let retries = match ladder.retries {
        0 => "without losing a game".to_owned(),
        1 => "with one game played again".to_owned(),
        games => format!("with {games} games played again"),
    };
    let story = format!("Every commander salutes {name}, who climbed to strength {} {retries}.", ladder.top.number());
    ui.words(&story, Style::body(Ink::SKY).sized(16.0).at_most(2).centred());
    show_rungs(ui, ladder, ladder.opponents.len());
    ui.vertical_centered(|ui| go_on_button(ui, "Another match"));
}

/// West on the left and East on the right, with `between` in large letters.
fn show_both(ui: &mut Ui, sitting: &Sitting, between: &str, occasion: impl Fn(Side) -> Occasion) {
    let (zoom, top) = (if ui.available_height() > 520.0 { 5.0 } else { 3.0 }, ui.cursor().top() + 8.0);
    ui.add_space(8.0);
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Side::ALL) {
            let commander = sitting.contest.commander(side);
            let line = Character::of(&commander.name).says(occasion(side));
            show_portrait(ui, &commander.name, line.mood, side_ink(side), zoom);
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
            ui.words(&format!("{}, in {}", side.name(), lineup.name()), Style::heading(Ink::TEXT).centred());
            ui.words(&player, Style::body(Ink::DIM).centred());
            ui.words(&format!("\"{}\"", line.words), Style::body(Ink::TEXT).at_most(2).centred());
        }
    });
    let middle = egui::pos2(ui.max_rect().center().x, top + PORTRAIT as f32 * zoom / 2.0 + 6.0);
    ui.painter().shadowed(middle, Align2::CENTER_CENTER, between, Style::title(Ink::GOLD).sized(56.0), f32::INFINITY);
    ui.add_space(10.0);
}

fn show_portrait(ui: &mut Ui, name: &str, mood: Mood, ink: Ink, zoom: f32) {
    let side = PORTRAIT as f32 * ui.painter().dot(zoom) + 12.0;
    let middle = ui.picture(vec2(ui.available_width(), side), &format!("Portrait of {name}")).center();
    ui.painter().notched(Rect::from_center_size(middle, vec2(side, side)), ink);
    ui.painter().portrait(name, mood, middle, zoom, Color32::WHITE);
    ui.words(name, Style::title(ink).sized(24.0).at_most(1).centred());
}

/// Every opponent in turn, of whom so many are beaten.
fn show_rungs(ui: &mut Ui, ladder: &Ladder, beaten: usize) {
    let count = ladder.opponents.len();
    let row = ui.picture(vec2(ui.available_width(), PORTRAIT as f32 + 14.0), &format!("{beaten} of {count} beaten"));
    let pitch = (row.width() / count as f32).min(PORTRAIT as f32 + 4.0);
    for (place, name) in ladder.opponents.iter().enumerate() {
        let middle = row.center() + vec2(pitch * (place as f32 - (count as f32 - 1.0) / 2.0), 0.0);
        let (mood, light) =
            if place < beaten { (Mood::Dismayed, if beaten == count { 255 } else { 90 }) } else { (Mood::Calm, 255) };
        let face = ui.painter().portrait(name, mood, middle, 1.0, Color32::from_gray(light));
        if place == beaten {
            ui.painter().outline(face, Ink::GOLD);
        }
    }
}

/// The winner's men march in from both ends of the screen, halt, and cheer.
fn paint_parade(ui: &Ui, whole: Rect, sitting: &Sitting, seconds: f32) {
    const PITCH: f32 = 56.0;
    let contest = &sitting.contest;
    let winner = Side::ALL.into_iter().find(|&side| contest.winner() == Some(contest.seat(side)));
    let (still_to_go, each_side) = ((1.0 - seconds / 2.0).max(0.0), (whole.width() / 2.0 / PITCH) as u8);
    for end in Side::ALL {
        let outward = if end == Side::West { -1.0 } else { 1.0 };
        for place in 2..each_side {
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
