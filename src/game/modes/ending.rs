//! The parades that end the campaign and the school. They fill the screen, and are not saved.

use bevy::prelude::*;

use super::Follow;
use crate::art::{Ink, Occasion, Scenery, Sound, Sprite as Art};
use crate::campaign::{self, SCHOOL};
use crate::drill::Promotion;
use crate::game::actions::{Asked, ShareAction, ShowCourse, ShowEnding};
use crate::game::flow::Phase;
use crate::game::session::{
    ActiveProfile, Celebration, Course, FillsScreen, GameInfo, HasTune, Keeping, OnMats, Origin, SidePanel, StartGame,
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

#[derive(Component, Clone)]
struct Earned {
    ending: ShowEnding,
    caption: &'static str,
}

fn open_ending(mut wishes: Asked<ShowEnding>, profile: Res<ActiveProfile>, mut starts: MessageWriter<StartGame>) {
    for &ending in wishes.read() {
        let medals = Course::campaign().entries().map(|entry| entry.medals(&profile.records));
        let parade = match ending {
            ShowEnding::PassingOut => campaign::ending(medals),
            ShowEnding::School => campaign::school_ending(medals),
        };
        let Some(parade) = parade else { continue };
        let field = parade.field.clone().into();
        let start = StartGame::field(parade.title, field, Promotion::Off, Origin::Ending, Keeping::Unsaved);
        starts.write(start.after(parade.orders.clone()).with(Earned { ending, caption: parade.caption }));
    }
}

fn celebrate(
    game: Single<(Entity, &Earned, &mut GameInfo, &mut SidePanel), Added<Earned>>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let (entity, &Earned { ending, caption }, mut info, mut panel) = game.into_inner();
    let is_school = ending == ShowEnding::School;
    info.scenery = if is_school { Scenery::of_chapter(SCHOOL.start) } else { Scenery::Palace };
    panel.caption = caption.into();

    let entries = Course::campaign().entries().filter(|entry| SCHOOL.contains(&entry.chapter) == is_school);
    let won: usize = entries.clone().map(|entry| usize::from(entry.medals(&profile.records))).sum();
    let all = 3 * entries.count();
    let (headline, emblem, closing_line) = match ending {
        ShowEnding::School => (
            "COMMISSIONED!",
            Art::GrandBadge,
            format!("Thank you for playing Fall In. You hold {won} of the school's {all} medals."),
        ),
        ShowEnding::PassingOut if won == all => (
            "EVERY MEDAL!",
            Art::GrandBadge,
            "Ten chapters, and every level at par. Only the officers' school has anything left to teach you.".into(),
        ),
        ShowEnding::PassingOut => (
            "PASSED OUT!",
            Art::Medal { won: true },
            format!("The whistle is yours. You hold {won} of {all} medals, and all of them earn a grander parade."),
        ),
    };
    let card = Card::new(headline, Ink::GOLD, "").or_on_enter("The map", ShowCourse::Campaign);
    let card = card.or_called("Watch it again", ending).or(ShareAction::Gif);
    let (occasion, fanfare) = (Occasion::Chapter, Sound::Fanfare);
    let celebration =
        Celebration { headline, closing_line, emblem, medals: None, occasion, fanfare, encore: Some(PARADE) };
    commands.entity(entity).insert((card, celebration));
}
