//! Training: the greenhorns' orders first, and then each further topic when the campaign first needs it.

use bevy::prelude::*;

use super::Follow;
use super::campaign::CampaignLevel;
use super::course;
use crate::art::{Ink, Occasion, Sound, Sprite as Art};
use crate::drill::{Action, Field, Instruction, Promotion, Rank, Skill, sergeants_checklist};
use crate::game::actions::{Ask, Asked, Place, ShowCourse, Topic, TrainingAction};
use crate::game::flow::{Launched, Phase};
use crate::game::session::{
    ActiveProfile, Celebration, Course, Entry, ExtraKeys, Keeping, Origin, SidePanel, StartGame,
};
use crate::game::soldiers::{Drill, OrderIssued, Snapshot};
use crate::game::ui::Card;
use crate::language::Command;
use crate::puzzle::Level;

const TOPICS: [Topic; 4] = [Topic::Corporals, Topic::Sergeants, Topic::Routines, Topic::StandingOrders];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_training.in_set(Phase::Decide));
    app.add_systems(Update, (fall_in_again, follow_training, offer_a_topic).in_set(Follow));
}

/// It remembers how things stood before the last order, so that each step forward is cheered once.
#[derive(Component, Default)]
#[require(Errand, ExtraKeys(Place::Training))]
pub struct Training {
    lowest_rank: Option<Rank>,
    was_done: bool,
}

/// What the player has come to Training for.
#[derive(Component, Clone, Copy, Default)]
struct Errand {
    topic: Option<Topic>,
    back_to: Option<&'static Entry>,
}

impl Topic {
    fn title(self) -> &'static str {
        match self {
            Self::Corporals => "Rows and columns",
            Self::Sergeants => "Sergeants' orders",
            Self::Routines => "Routines",
            Self::StandingOrders => "Standing orders",
        }
    }

    fn idea(self) -> &'static str {
        match self {
            Self::Corporals => "Corporals take an order for one row or column, while the rest wait.",
            Self::Sergeants => "Sergeants turn to their own left and right, and stand still until released.",
            Self::Routines => "Teach some orders under a name. A call of it, however many times over, costs one.",
            Self::StandingOrders => "A man with a standing order turns at a wall and marches on.",
        }
    }

    /// The rank that it is practised at.
    fn rank(self) -> Rank {
        if self == Self::Corporals { Rank::Corporal } else { Rank::Sergeant }
    }

    fn is_needed_by(self, level: &Level) -> bool {
        let mut soldiers = level.squads.iter().flat_map(|squad| squad.field.soldiers());
        match self {
            Self::Corporals | Self::Sergeants => soldiers.any(|soldier| soldier.rank >= self.rank()),
            Self::Routines => level.allowed.routines > 0,
            Self::StandingOrders => level.allowed.standing_orders,
        }
    }

    /// Of an item on the sergeants' checklist.
    fn of(example: &Instruction) -> Self {
        match example {
            Instruction::Teach(_) | Instruction::Call(_) => Self::Routines,
            _ if example.actions().any(|action| matches!(action, Action::AtWall(_))) => Self::StandingOrders,
            _ => Self::Sergeants,
        }
    }

    /// Its name among what a profile has been shown.
    fn note(self) -> &'static str {
        match self {
            Self::Corporals => "trained-corporals",
            Self::Sergeants => "trained-sergeants",
            Self::Routines => "trained-routines",
            Self::StandingOrders => "trained-standing-orders",
        }
    }

    fn is_trained(self, profile: &ActiveProfile) -> bool {
        profile.player.shown.contains(self.note())
    }
}

pub fn start() -> StartGame {
    let field = Field::training(Rank::Greenhorn).into();
    StartGame::field("Training", field, Promotion::On, Origin::Training, Keeping::Training)
}

fn handle_training(
    mut wishes: Asked<TrainingAction>,
    in_play: Query<(&Drill, Option<&Errand>)>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut commands: Commands,
) {
    for &wish in wishes.read() {
        let campaign = Course::campaign();
        let came_from = match in_play.single() {
            Ok((_, Some(errand))) => errand.back_to,
            Ok((drill, None)) => drill.level().and_then(|level| campaign.find(level)),
            Err(_) => None,
        };
        match wish {
            TrainingAction::Enter => _ = commands.write_message(start().with(Errand::default())),
            TrainingAction::Practise(topic) => {
                commands.write_message(start().with(Errand { topic: Some(topic), back_to: came_from }));
            }
            TrainingAction::ToPuzzles => {
                match came_from.or_else(|| campaign.next_to_solve(None, &profile.records, launched.unlock_all)) {
                    Some(entry) => _ = commands.write_message(course::start(campaign, entry)),
                    None => commands.ask(ShowCourse::Campaign),
                }
            }
        }
    }
}

/// By a restart, so that undo still leads back to Training as it was left.
fn fall_in_again(errand: Single<&Errand, Changed<Errand>>, mut issued: MessageWriter<OrderIssued>) {
    if let Some(topic) = errand.topic {
        issued.write(Command::Restart(Some(topic.rank())).into());
    }
}

/// What is left for the lowest rank on a bare field to learn.
pub fn checklist_of_lowest_rank(drill: &Drill, snapshot: &Snapshot) -> SidePanel {
    let Some(rank) = snapshot.ranks().next() else { return SidePanel::default() };
    let is_learnt = |skill: Skill| (skill.example().into(), snapshot.skills(rank).has(skill));
    let (caption, checklist) = match rank.next() {
        Some(next) => {
            (format!("Give each order to make {}s.", next.name()), Skill::syllabus(rank).map(is_learnt).collect())
        }
        None => (
            "Sergeants know these too. The last ones teach a routine and set a standing order.".into(),
            sergeants_checklist(drill.history()),
        ),
    };
    SidePanel { caption, checklist, ..default() }
}

fn follow_training(
    game: Single<
        (Entity, &Drill, &Snapshot, &mut Training, &mut SidePanel, &Errand),
        Or<(Changed<Snapshot>, Changed<Errand>)>,
    >,
    mut profile: ResMut<ActiveProfile>,
    mut commands: Commands,
) {
    let (entity, drill, snapshot, mut training, mut panel, errand) = game.into_inner();
    let rank = snapshot.ranks().next();
    let rank_before = std::mem::replace(&mut training.lowest_rank, rank);
    let is_promoted = rank_before.is_some() && rank > rank_before && drill.history().score() > 0;
    *panel = checklist_of_lowest_rank(drill, snapshot);

    if rank == Some(Rank::Sergeant) {
        for topic in TOPICS {
            let mut items = panel.checklist.iter().filter(|(example, _)| Topic::of(example) == topic);
            let is_learnt = if topic == Topic::Corporals { is_promoted } else { items.all(|&(_, is_done)| is_done) };
            if is_learnt {
                profile.first_time(topic.note());
            }
        }
    }
    let is_whole_list_done = rank == Some(Rank::Sergeant) && panel.checklist.iter().all(|&(_, is_done)| is_done);
    if let Some(topic) = errand.topic.filter(|topic| rank == Some(topic.rank())) {
        panel.caption = topic.idea().into();
        panel.checklist.retain(|(example, _)| topic == Topic::Corporals || Topic::of(example) == topic);
    } else if rank == Some(Rank::Greenhorn) {
        panel.caption = "Give each order, in full or in its green short form. \"To me\" is north. After \
                         these seven you are ready for the first puzzle."
            .into();
    }

    let has_won = Course::campaign().solved(&profile.records).concat().contains(&true);
    let (way_on, skip) = match errand.back_to {
        Some(_) => ("Back to the puzzle", "Back to the puzzle"),
        None if has_won => ("The next puzzle", "On to the puzzles"),
        None => ("The first puzzle", "Skip to the first puzzle"),
    };
    let is_done = rank == Some(Rank::Sergeant) && panel.checklist.iter().all(|&(_, is_done)| is_done);
    let is_newly_done = !std::mem::replace(&mut training.was_done, is_done) && is_done && rank_before.is_some();
    let is_complete = is_whole_list_done || TOPICS.iter().all(|topic| topic.is_trained(&profile));
    let card = match rank {
        Some(Rank::Corporal) if is_promoted => Card::new(
            "Ready for duty",
            Ink::GOLD,
            "The first puzzles use new greenhorns. Corporals' orders can wait until you need them.",
        ),
        Some(Rank::Sergeant) if is_promoted => Card::new("Sergeants!", Ink::GOLD, "You know rows and columns now."),
        _ if is_done && is_complete => Card::new("Training complete", Ink::GOLD, "You know every order there is."),
        _ if is_done => Card::new("Learnt!", Ink::GOLD, "Now put it to work."),
        _ => return panel.buttons.push((skip, TrainingAction::ToPuzzles.into())),
    };
    if is_promoted {
        // A new list with nothing ticked would belie the card. It comes with the next order.
        *panel = SidePanel::default();
    }
    let mut card = card.or_on_enter(way_on, TrainingAction::ToPuzzles);
    if let Some(next) = TOPICS.into_iter().find(|topic| !is_complete && !topic.is_trained(&profile)) {
        card = card.or_called("Go on training", TrainingAction::Practise(next));
    }
    commands.entity(entity).insert(card);
    if is_newly_done && drill.history().score() > 0 {
        commands.entity(entity).insert(fanfare(is_complete));
    }
}

fn fanfare(is_complete: bool) -> Celebration {
    let (headline, closing_line) = match is_complete {
        true => ("TRAINING COMPLETE!", "They came as greenhorns, and now there is no order that they cannot follow."),
        false => ("WELL LEARNT!", "The squad is ready to try it in earnest."),
    };
    Celebration {
        headline,
        closing_line: closing_line.into(),
        emblem: Art::Chevrons(Rank::Sergeant),
        medals: None,
        occasion: Occasion::Win,
        fanfare: Sound::Fanfare,
        encore: None,
    }
}

/// The offer stands until the first order. Whoever has won with a topic needs no lesson in it.
fn offer_a_topic(
    game: Single<(Entity, &Drill), Added<CampaignLevel>>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let (entity, drill) = *game;
    let Some(level) = drill.level().filter(|_| drill.history().score() == 0) else { return };
    let has_won_with = |topic: Topic| {
        let mut levels = Course::campaign().entries().map(|entry| &entry.level);
        levels.any(|level| topic.is_needed_by(level) && profile.records.best(level).is_some())
    };
    let is_due = |&topic: &Topic| topic.is_needed_by(level) && !topic.is_trained(&profile) && !has_won_with(topic);
    if let Some(topic) = TOPICS.into_iter().find(is_due) {
        let card = Card::new(topic.title(), Ink::SKY, format!("New here. {}", topic.idea()));
        commands.entity(entity).insert(card.or_on_enter("Try it in Training", TrainingAction::Practise(topic)));
    }
}
