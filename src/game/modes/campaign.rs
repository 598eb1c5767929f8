//! A level of the campaign. Its win may open a chapter, finish one, or earn an ending.

use bevy::prelude::*;

use super::Follow;
use super::course::with_the_way_on;
use super::victory::Solved;
use crate::art::{Occasion, Scenery, Sound, Sprite as Art};
use crate::campaign::{self, newly_opened};
use crate::game::actions::ShowEnding;
use crate::game::flow::Launched;
use crate::game::session::{ActiveProfile, Celebration, Course, EarnsMedals, Entry, InCourse, SidePanel};
use crate::game::soldiers::Drill;
use crate::saves::Records;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (say_what_is_allowed, follow_win).in_set(Follow));
}

#[derive(Component)]
#[require(EarnsMedals, InCourse(Course::campaign().clone()))]
pub struct CampaignLevel;

fn say_what_is_allowed(game: Single<(&Drill, &mut SidePanel), Added<CampaignLevel>>) {
    let (drill, mut panel) = game.into_inner();
    if let Some(entry) = drill.level().and_then(|level| Course::campaign().find(level)) {
        panel.caption = campaign::allowance(entry.chapter, entry.place).unwrap_or_default();
    }
}

fn follow_win(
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
    let is_last_of_chapter = entry.place + 1 == course.chapters[entry.chapter].entries.len();
    let ending = course.chapters[entry.chapter].ending.filter(|_| is_last_of_chapter);
    commands.entity(entity).insert(match ending {
        Some(ending) => card.or_on_enter(ending.title(), ending),
        None => with_the_way_on(card, has_next),
    });

    let Some(usual) = solved.celebration() else { return };
    let grand = |headline, emblem, usual| Celebration {
        headline,
        emblem,
        occasion: Occasion::Chapter,
        fanfare: Sound::Fanfare,
        ..usual
    };
    commands.entity(entity).insert(match (ending, news.badge) {
        (Some(ShowEnding::PassingOut), _) => grand("FIT FOR PARADE!", Art::GrandBadge, usual),
        (Some(ShowEnding::School), _) => grand("TOP OF THE CLASS!", Art::GrandBadge, usual),
        (None, Some(badge)) => grand("CHAPTER WON!", badge, usual),
        (None, None) if news.is_first_of_all => Celebration { headline: "YOUR FIRST WIN!", ..usual },
        (None, None) => usual,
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
            news.text += &format!("\nNew on the map: chapter {}, {}.", chapter + 1, chapters[chapter].title);
        }
        news
    }
}
