//! The parades that end the campaign. They fill the screen, and are not saved.

use bevy::prelude::*;

use super::Follow;
use crate::art::{Ink, Occasion, Scenery, Sound, Sprite as Art};
use crate::drill::Promotion;
use crate::game::actions::{Asked, ShareAction, ShowCourse, ShowEnding};
use crate::game::flow::Phase;
use crate::game::session::{
    ActiveProfile, Celebration, Course, FillsScreen, GameInfo, HasTune, Keeping, OnMats, Origin, StartGame,
};
use crate::game::ui::Card;

/// The longest that a parade is performed for, in seconds.
const PARADE: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open_ending.in_set(Phase::Decide), celebrate.in_set(Follow)));
}

#[derive(Component)]
#[require(FillsScreen, HasTune, OnMats)]
pub struct Ending;

fn open_ending(mut wishes: Asked<ShowEnding>, profile: Res<ActiveProfile>, mut starts: MessageWriter<StartGame>) {
    for _ in wishes.read() {
        let Some(parade) = Course::campaign().ending(&profile.records) else { continue };
        let field = parade.field.clone().into();
        let start = StartGame::field(parade.title, field, Promotion::Off, Origin::Ending, Keeping::Unsaved);
        starts.write(start.after(parade.orders.clone()));
    }
}

fn celebrate(
    game: Single<(Entity, &mut GameInfo), Added<Ending>>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let (entity, mut info) = game.into_inner();
    info.scenery = Scenery::Palace;
    let medals: Vec<u8> = Course::campaign().entries().map(|entry| entry.medals(&profile.records)).collect();
    let (won, all) = (medals.iter().map(|&won| usize::from(won)).sum::<usize>(), 3 * medals.len());
    let (headline, emblem, closing_line) = match won == all {
        true => ("EVERY MEDAL!", Art::GrandBadge, "Every level at par. There is nothing left to teach you.".to_owned()),
        false => (
            "PASSED OUT!",
            Art::Medal { won: true },
            format!("You hold {won} of {all} medals. All of them earn a grander parade."),
        ),
    };
    let card = Card::new("Thank you for playing Fall In", Ink::GOLD, "").or_on_enter("The map", ShowCourse::Campaign);
    let card = card.or_called("Watch it again", ShowEnding(0)).or(ShareAction::Gif);
    let (occasion, fanfare) = (Occasion::Chapter, Sound::Whistle);
    let celebration =
        Celebration { headline, closing_line, emblem, medals: None, occasion, fanfare, encore: Some(PARADE) };
    commands.entity(entity).insert((card, celebration));
}
