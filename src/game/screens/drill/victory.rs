//! A win: the medals, what it has earned, and the offer of what to do next.

use bevy::prelude::*;

use super::card::Card;
use super::commander::{Banner, Speech};
use crate::arcade::{HINT_PRICE, day_of};
use crate::art::{Ink, Occasion, Scenery, Sound, Sprite as Art};
use crate::campaign::{self, medals, newly_opened};
use crate::game::actions::{
    ArcadeAction, DailyAction, DrillAction, GenerateAction, PlayAction, ShareAction, ShowCourse, ShowPage,
    WorkshopAction,
};
use crate::game::flow::{Launched, Phase};
use crate::game::session::{ActiveProfile, ArcadeState, Course, Entry, GameInfo, Origin, Won};
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::Play;
use crate::game::view::Motion;
use crate::language::count;
use crate::puzzle::Level;
use crate::saves::{Best, Records};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Record>();
    app.add_systems(
        Update,
        ((look_up_best, celebrate, offer_next).chain().in_set(Phase::React), sound_fanfare.in_set(Phase::Show)),
    );
}

/// The player's record on the level in play.
#[derive(Component, Default)]
pub struct Record {
    pub best: Option<Best>,
    fanfare_due: bool,
    /// What the first win of a campaign level has opened or finished, and the badge for that.
    news: (String, Option<Art>),
}

fn look_up_best(game: Single<(&Drill, &mut Record), Added<Drill>>, profile: Res<ActiveProfile>) {
    let (drill, mut record) = game.into_inner();
    record.best = drill.level.as_ref().and_then(|level| profile.records.best(level)).cloned();
}

fn celebrate(
    mut wins: MessageReader<Won>,
    game: Single<(Entity, &Drill, &GameInfo, &mut Record, &mut Speech)>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let (entity, drill, info, mut record, mut speech) = game.into_inner();
    let (Some(Won(win)), Some(level)) = (wins.read().last(), &drill.level) else { return };
    let first_win = Course::campaign().find(level).filter(|_| info.origin == Origin::Campaign && record.best.is_none());
    let news = first_win.map(|entry| campaign_news(entry, &profile.records)).unwrap_or_default();
    let (headline, occasion) = match (news.1, medals(win.score(), level.par)) {
        (Some(_), _) => ("CHAPTER WON!", Occasion::Chapter),
        (None, 3) => ("PERFECT DRILL!", Occasion::Par),
        (None, _) => ("WELL DRILLED!", Occasion::Win),
    };
    let detail = format!("In formation after {}", count(win.score() as usize, "order"));
    commands.entity(entity).insert(Banner::new(headline, detail, news.1.unwrap_or(Art::Medal { won: true })));
    speech.remark(occasion, &profile.commander());
    *record = Record { best: profile.records.best(level).cloned(), fanfare_due: true, news };
}

fn campaign_news(entry: &Entry, records: &Records) -> (String, Option<Art>) {
    let (course, chapters) = (Course::campaign(), campaign::chapters());
    let after = course.solved(records);
    let mut before = after.clone();
    before[entry.chapter][entry.place] = false;
    let opened = newly_opened(&before, &after).into_iter().map(|it| format!("\nNow open: {}.", chapters[it].title));
    let is_finished = course.chapters[entry.chapter].honour(records).is_some();
    let word = is_finished.then(|| format!("\n\"{}\"", chapters[entry.chapter].closing_word));
    let badge = is_finished.then(|| Art::ChapterBadge { scenery: Scenery::of_chapter(entry.chapter), won: true });
    (word.into_iter().chain(opened).collect(), badge)
}

fn sound_fanfare(game: Single<(&mut Record, &Snapshot), Without<Motion>>, mut sounds: MessageWriter<Play>) {
    let (mut record, present) = game.into_inner();
    if record.fanfare_due && present.solved {
        sounds.write(Play(Sound::Win));
    }
    record.fanfare_due = false;
}

fn against_par(score: u32, level: &Level) -> String {
    let standing = match level.par.map(|par| score.saturating_sub(par)) {
        Some(0) => "That is par: it cannot be done in fewer.".to_owned(),
        Some(over) => format!("That is {over} over par."),
        None => "No par is proved for this level.".to_owned(),
    };
    format!("{}. {standing}", count(score as usize, "order"))
}

fn offer_next(
    game: Single<(Entity, &Drill, &GameInfo, &Snapshot, &Record), Changed<Snapshot>>,
    shown_course: Single<&Course>,
    profile: Res<ActiveProfile>,
    arcade: Res<ArcadeState>,
    launched: Res<Launched>,
    mut commands: Commands,
) {
    let (entity, drill, info, present, record) = *game;
    let Some(level) = drill.level.as_ref().filter(|_| present.solved) else { return };
    let score = drill.history.score();
    let text = against_par(score, level) + if info.helped { " Won with a hint." } else { "" };
    let solved =
        |more: &str| Card::new("Solved!", Ink::GOLD, text.clone() + more).with_medals(medals(score, level.par));

    let card = match info.origin {
        Origin::Campaign | Origin::Lesson => {
            let course = if info.origin == Origin::Campaign { Course::campaign() } else { *shown_course };
            let card = record.news.1.into_iter().fold(solved(&record.news.0), Card::with_emblem);
            let is_finale =
                info.origin == Origin::Campaign && course.entries().last().is_some_and(|it| it.level == *level);
            match course.after(level, &profile.records, launched.unlock_all) {
                _ if is_finale => card.or_on_enter("The passing-out parade", PlayAction::Ending),
                Some(_) => card.or_on_enter("Next level", PlayAction::NextLevel),
                None if course.ending(&profile.records).is_some() => {
                    card.or_on_enter("The passing-out parade", PlayAction::Ending)
                }
                None => card.or_on_enter("The map", ShowCourse::Current),
            }
        }
        Origin::Arcade => {
            let cost = score.saturating_sub(level.par.unwrap_or(score)) + if info.helped { HINT_PRICE } else { 0 };
            match arcade.run.as_ref().map_or(0, |run| run.purse()) {
                purse if cost > purse => {
                    let text = format!("That costs {cost}, and your purse holds {purse}. Find a shorter way.");
                    Card::new("Too dear", Ink::ORANGE, text)
                        .or(DrillAction::Undo)
                        .or_called("Accept defeat", ArcadeAction::Collect)
                }
                _ if cost == 0 => solved("").or_on_enter("Claim the win", ArcadeAction::Collect),
                _ => solved(&format!(" It costs {cost} from your purse."))
                    .or_on_enter("Claim the win", ArcadeAction::Collect),
            }
        }
        Origin::Daily => {
            let card = solved("").or_on_enter("Calendar", DailyAction::ShowCalendar);
            day_of(level)
                .into_iter()
                .fold(card, |card, day| card.or_called("Copy my result", DailyAction::CopyResult(day)))
        }
        Origin::Endless => solved("").or_on_enter("Next level", GenerateAction::Again),
        Origin::Workshop => solved("").or_on_enter("Back to the workshop", WorkshopAction::Enter),
        Origin::Show => solved("").or_on_enter("The map", ShowCourse::Current).or(ShareAction::Orders),
        Origin::Loose | Origin::Training | Origin::Parade | Origin::Ending => {
            solved("").or_on_enter("Menu", ShowPage::Menu)
        }
    };
    let card = card.or_called("Try again", DrillAction::Restart).or(DrillAction::Replay);
    commands.entity(entity).insert(card.or_called("GIF", ShareAction::Gif));
}
