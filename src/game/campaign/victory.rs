//! A win: the record, the medals, and the offer of what to do next.

use bevy::prelude::*;

use super::course::{Course, ShowCourse};
use super::endless::Generate;
use super::replay::Replay;
use crate::art::palette::Ink;
use crate::art::{Sound, Sprite as Art};
use crate::campaign::medals;
use crate::game::input::COMMAND;
use crate::game::look::Shortcut;
use crate::game::menu::{Open, Share};
use crate::game::panel::Offer;
use crate::game::session::{Career, Origin, Posting, StartGame};
use crate::game::sound::Play;
use crate::game::toast::Toast;
use crate::game::view::{Banner, Motion};
use crate::game::workshop::Work;
use crate::game::yard::{Drill, OrderIssued, Outcome, Present, Recorded, Resolve, Resolved};
use crate::game::{Launched, Phase};
use crate::language::{Command, count};
use crate::puzzle::Level;
use crate::saves::Best;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Standing>().add_message::<Retry>();
    app.add_systems(Update, retry.in_set(Phase::Decide));
    // With the rules, since a pasted list may go on past its win, and the history with it.
    app.add_systems(Resolve, record_wins.in_set(Recorded));
    app.add_systems(
        Update,
        ((look_up_best, offer_next).chain().in_set(Phase::React), sound_fanfare.in_set(Phase::Show)),
    );
}

/// Back to the start. That keeps a hint's mark, since it can be undone; after a win it starts a clean game instead.
#[derive(Message, Clone, Copy)]
pub struct Retry;

fn retry(mut wishes: MessageReader<Retry>, game: Single<(&Drill, &Posting, &Present)>, mut commands: Commands) {
    let (drill, posting, present) = *game;
    for _ in wishes.read() {
        match drill.level.clone().filter(|_| present.solved && posting.helped) {
            Some(level) => commands.write_message(StartGame::level(level, posting.origin)),
            None => commands.write_message(OrderIssued::from(Command::Restart(None))),
        };
    }
}

/// The player's record on the level in play.
#[derive(Component, Default)]
pub struct Standing {
    pub best: Option<Best>,
    fanfare_due: bool,
}

/// A level's par, or else its best known score, and the player's best, each with its name and ink.
pub fn scores(level: &Level, best: Option<&Best>) -> [(&'static str, String, Ink); 2] {
    let or_dash = |score: Option<usize>| score.map_or_else(|| "–".to_owned(), |score| score.to_string());
    let to_beat = match level.par {
        None if !level.solution.is_empty() => ("known", or_dash(Some(level.solution.len())), Ink::GOLD),
        par => ("par", or_dash(par.map(|par| par as usize)), Ink::GOLD),
    };
    let name = if best.is_some_and(|best| best.helped) { "hinted" } else { "best" };
    [to_beat, (name, or_dash(best.map(|best| best.orders.len())), Ink::SKY)]
}

fn look_up_best(game: Single<(&Drill, &mut Standing), Added<Drill>>, career: Res<Career>) {
    let (drill, mut standing) = game.into_inner();
    standing.best = drill.level.as_ref().and_then(|level| career.records.best(level)).cloned();
}

fn record_wins(
    mut resolved: MessageReader<Resolved>,
    game: Single<(Entity, &Drill, &Posting, &mut Standing)>,
    mut career: ResMut<Career>,
    mut commands: Commands,
) {
    let (entity, drill, posting, mut standing) = game.into_inner();
    let wins = resolved
        .read()
        .filter(|resolved| resolved.solved && resolved.counted && matches!(resolved.outcome, Outcome::Order(_)));
    let (1.., Some(level)) = (wins.count(), &drill.level) else { return };
    let best = Best { orders: drill.history.orders(), helped: posting.helped };
    let headline = if medals(best.orders.len() as u32, level.par) == 3 { "PERFECT DRILL!" } else { "WELL DRILLED!" };
    let banner = Banner::new(
        headline,
        format!("In formation after {}", count(best.orders.len(), "order")),
        Art::Medal { won: true },
    );
    commands.entity(entity).insert(banner);
    standing.fanfare_due = true;
    if posting.origin == Origin::Workshop {
        commands.write_message(Work::KeepSolution(best.orders));
        return;
    }
    career.records = career.store.record(level, best).unwrap_or_else(|error| {
        commands.write_message(Toast::warning(error));
        career.store.records()
    });
    standing.best = career.records.best(level).cloned();
}

fn sound_fanfare(game: Single<(&mut Standing, &Present), Without<Motion>>, mut sounds: MessageWriter<Play>) {
    let (mut standing, present) = game.into_inner();
    if std::mem::take(&mut standing.fanfare_due) && present.solved {
        sounds.write(Play(Sound::Win));
    }
}

fn offer_next(
    game: Single<(Entity, &Drill, &Posting, &Present), Changed<Present>>,
    shown_course: Single<&Course>,
    career: Res<Career>,
    launched: Res<Launched>,
    mut commands: Commands,
) {
    let (entity, drill, posting, present) = *game;
    let Some(level) = drill.level.as_ref().filter(|_| present.solved) else { return };
    let score = drill.history.orders().len();
    let standing = match level.par.map(|par| score.saturating_sub(par as usize)) {
        Some(0) => "That is par: it cannot be done in fewer.".to_owned(),
        Some(over) => format!("That is {over} over par."),
        None => "No par is proved for this level.".to_owned(),
    };
    let helped = if posting.helped { " Won with a hint." } else { "" };
    let offer = Offer::new("Solved!", Ink::GOLD, format!("{}. {standing}{helped}", count(score, "order")))
        .with_medals(medals(score as u32, level.par));

    let offer = match posting.origin {
        Origin::Campaign | Origin::Lesson => {
            let course = if posting.origin == Origin::Campaign { &Course::campaign() } else { *shown_course };
            let here = course.slot_of(level);
            match course.next_to_solve(here, &career.records, launched.unlock_all).filter(|_| here.is_some()) {
                Some((_, next)) => offer.on_enter("next level", course.start(next)),
                None => offer.on_enter("the map", ShowCourse::Current),
            }
        }
        Origin::Endless => offer.on_enter("next level", Generate::like(level)),
        Origin::Workshop => offer.on_enter("back to the editor", Work::Enter),
        Origin::Daily | Origin::Loose | Origin::Training => offer.on_enter("menu", Open::Menu),
    };
    let retry = Shortcut::new("F5", "retry", Retry);
    let film = Shortcut::new(format!("{COMMAND}+E"), "GIF", Share::Gif);
    commands.entity(entity).insert(offer.or(retry).or(Shortcut::new("F6", "replay", Replay)).or(film));
}
