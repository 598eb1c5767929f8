//! The levels of a course: the campaign, a lesson, or the player's own. A win leads to the next.

use bevy::prelude::*;

use super::Follow;
use super::victory::Solved;
use crate::art::{Occasion, Scenery, Sound, Sprite as Art};
use crate::campaign::{self, newly_opened};
use crate::game::actions::{Ask, Asked, NextLevel, ShowCourse, ShowEnding};
use crate::game::flow::{Launched, Phase};
use crate::game::session::{
    ActiveProfile, Celebration, Course, CourseKind, EarnsMedals, Entry, FromCourse, FromOutside, Keeping, Origin,
    SidePanel, StartGame,
};
use crate::game::soldiers::Drill;
use crate::game::ui::Card;
use crate::saves::Records;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, go_to_next_level.in_set(Phase::Decide));
    app.add_systems(Update, (say_what_is_left_out, follow_campaign_win, follow_lesson_win).in_set(Follow));
}

#[derive(Component)]
#[require(EarnsMedals)]
pub(super) struct CampaignLevel;

#[derive(Component)]
#[require(EarnsMedals, FromCourse, FromOutside)]
pub(super) struct LessonLevel;

pub fn start(course: &Course, entry: &Entry) -> StartGame {
    let origin = if course.kind == CourseKind::Campaign { Origin::Campaign } else { Origin::Lesson };
    StartGame::level(entry.level.clone(), origin, Keeping::Attempt)
}

fn go_to_next_level(
    mut wishes: Asked<NextLevel>,
    in_play: Query<(&Drill, Has<CampaignLevel>)>,
    shown: Single<&Course>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut commands: Commands,
) {
    for _ in wishes.read() {
        let Ok((drill, in_campaign)) = in_play.single() else { continue };
        let Some(level) = drill.level() else { continue };
        let course = if in_campaign { Course::campaign() } else { *shown };
        match course.after(level, &profile.records, launched.unlock_all) {
            Some(next) => _ = commands.write_message(start(course, next)),
            None => commands.ask(ShowCourse::Current),
        }
    }
}

/// A player expects what the rest of the chapter allows.
fn say_what_is_left_out(game: Single<(&Drill, &mut SidePanel), Added<CampaignLevel>>) {
    let (drill, mut panel) = game.into_inner();
    let course = Course::campaign();
    let Some(entry) = drill.level().map(|level| &**level).and_then(|level| course.find(level)) else { return };
    let mut others = course.chapters[entry.chapter].entries[..entry.place].iter().map(|other| other.level.allowed);
    let allowed = entry.level.allowed;
    let lacks_routines = allowed.routines == 0 && others.clone().any(|other| other.routines > 0);
    let lacks_standing_orders = !allowed.standing_orders && others.any(|other| other.standing_orders);
    panel.caption = match (lacks_routines, lacks_standing_orders) {
        (true, true) => "No routines and no standing orders this time.".into(),
        (true, false) => "No routines this time.".into(),
        (false, true) => "No standing orders this time.".into(),
        (false, false) => String::new(),
    };
}

fn with_the_way_on(card: Card, has_next: bool) -> Card {
    if has_next { card.or_on_enter("Next level", NextLevel) } else { card.or_on_enter("The map", ShowCourse::Current) }
}

fn follow_lesson_win(
    game: Single<(Entity, &Solved), (With<LessonLevel>, Changed<Solved>)>,
    shown: Single<&Course>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let (entity, solved) = *game;
    let has_next = shown.after(&solved.level, &profile.records, false).is_some();
    solved.offer(with_the_way_on(solved.card(), has_next), &mut commands.entity(entity));
}

fn follow_campaign_win(
    game: Single<(Entity, &Solved), (With<CampaignLevel>, Changed<Solved>)>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut commands: Commands,
) {
    let (entity, solved) = *game;
    let (course, records) = (Course::campaign(), &profile.records);
    let has_next = course.after(&solved.level, records, launched.unlock_all).is_some();
    let Some(entry) = course.find(&solved.level) else {
        return solved.offer(with_the_way_on(solved.card(), has_next), &mut commands.entity(entity));
    };

    let news = if solved.is_first { News::of_first_win(entry, records) } else { News::default() };
    let card = solved.card().adding(&news.text).with_emblem(news.badge);
    let is_finale = course.entries().last().is_some_and(|last| last.level == entry.level);
    let card = match is_finale {
        true => card.or_on_enter("The passing-out parade", ShowEnding(0)),
        false => with_the_way_on(card, has_next),
    };
    commands.entity(entity).insert(card);

    let Some(usual) = solved.celebration() else { return };
    let grand = |headline, emblem, usual| Celebration {
        headline,
        emblem,
        occasion: Occasion::Chapter,
        fanfare: Sound::Whistle,
        ..usual
    };
    commands.entity(entity).insert(match news.badge {
        _ if is_finale => grand("THE LAST DRILL!", Art::GrandBadge, usual),
        Some(badge) => grand("CHAPTER WON!", badge, usual),
        None if news.is_first_of_all => Celebration { headline: "YOUR FIRST WIN!", ..usual },
        None => usual,
    });
}

/// What the first win of a level has opened or finished.
#[derive(Default)]
struct News {
    text: String,
    /// Of the chapter, if that is finished now.
    badge: Option<Art>,
    is_first_of_all: bool,
}

impl News {
    fn of_first_win(entry: &Entry, records: &Records) -> Self {
        let (course, chapters) = (Course::campaign(), campaign::chapters());
        let after = course.solved(records);
        let mut before = after.clone();
        before[entry.chapter][entry.place] = false;
        let mut news = Self { is_first_of_all: !before.concat().contains(&true), ..Self::default() };
        if course.chapters[entry.chapter].honour(records).is_some() {
            news.text = format!("\n\"{}\"", chapters[entry.chapter].closing_word);
            news.badge = Some(Art::ChapterBadge { scenery: Scenery::of_chapter(entry.chapter), won: true });
        }
        for chapter in newly_opened(&before, &after) {
            news.text += &format!("\nNow open: {}.", chapters[chapter].title);
        }
        news
    }
}
