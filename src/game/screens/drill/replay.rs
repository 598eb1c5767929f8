//! Orders that the game gives by itself, one at a time: a replay of the player's own, or a showpiece.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::card::Card;
use super::commander::{Banner, Speech};
use crate::art::{Ink, Occasion, Sound, Sprite as Art};
use crate::drill::History;
use crate::game::actions::{DrillAction, ParadeAction, ShareAction, ShowCourse};
use crate::game::flow::Phase;
use crate::game::platform::{Job, Workers};
use crate::game::session::{ActiveProfile, Course, GameInfo, Origin, Script};
use crate::game::soldiers::{Backlog, Drill, OrderIssued, Task, Underway};
use crate::game::ui::Play;
use crate::game::view::Motion;
use crate::language::Command;

/// The breath between two orders, which is all that there is to see at instant pace.
const PAUSE: Duration = Duration::from_millis(450);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (start_script, continue_replay).chain().in_set(Phase::Open));
}

#[derive(Component)]
pub struct Replaying {
    to_come: VecDeque<Task>,
    pause: Option<Job<()>>,
}

impl Replaying {
    /// Back to the last restart, and then one redo at a time.
    pub fn again(history: &History) -> Self {
        let (until, orders) = (history.done(), history.orders().len());
        let redos = std::iter::repeat_n(Task::Command(Command::Redo), orders);
        Self {
            to_come: [Task::Seek(until - orders)].into_iter().chain(redos).collect(),
            pause: Some(Job::finished(())),
        }
    }
}

fn start_script(game: Single<(Entity, &Script), Added<Script>>, mut commands: Commands) {
    let (entity, script) = *game;
    let to_come = script.orders.iter().map(|order| Task::Command(Command::Give(order.clone()))).collect();
    commands.entity(entity).insert(Replaying { to_come, pause: None });
}

fn continue_replay(
    mut issued: MessageReader<OrderIssued>,
    mut game: Query<(Entity, &Drill, &GameInfo, &Underway, &mut Backlog, &mut Replaying, Has<Motion>)>,
    profile: Res<ActiveProfile>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let player_took_over = issued.read().count() > 0;
    let Ok((entity, drill, info, underway, mut backlog, mut replaying, is_moving)) = game.single_mut() else { return };
    let at_rest = !is_moving && underway.is_idle() && backlog.0.is_empty();
    if player_took_over {
        commands.entity(entity).remove::<Replaying>();
    } else if at_rest && replaying.to_come.is_empty() {
        let mut game = commands.entity(entity);
        game.remove::<Replaying>();
        if info.origin == Origin::Ending {
            game.insert(passing_out(&profile));
            commands.write_message(Play(Sound::Whistle));
        } else if info.origin == Origin::Show && drill.level.is_none() {
            let card = Card::new("Dismiss!", Ink::GOLD, "The squad is yours, if you want to go on from here.");
            game.insert(
                card.or_on_enter("More", ParadeAction::ShowDialog).or(DrillAction::Replay).or(ShareAction::Orders),
            );
        }
    } else if at_rest && replaying.pause.get_or_insert_with(|| workers.alarm(PAUSE)).take().is_some() {
        replaying.pause = None;
        backlog.0.extend(replaying.to_come.pop_front());
    }
}

fn passing_out(profile: &ActiveProfile) -> impl Bundle {
    let medals: Vec<u8> = Course::campaign().entries().map(|entry| entry.medals(&profile.records)).collect();
    let (won, all) = (medals.iter().map(|&won| usize::from(won)).sum::<usize>(), 3 * medals.len());
    let (headline, emblem, text) = match won == all {
        true => ("EVERY MEDAL!", Art::GrandBadge, "Every level at par. There is nothing left to teach you.".to_owned()),
        false => (
            "PASSED OUT!",
            Art::Medal { won: true },
            format!("You hold {won} of {all} medals. All of them earn a grander parade."),
        ),
    };
    let card = Card::new("The whistle is yours", Ink::GOLD, text).with_emblem(emblem);
    (
        Banner::new(headline, "Thank you for playing Fall In".into(), emblem),
        Speech::on(Occasion::Chapter, &profile.commander()),
        card.or_on_enter("The map", ShowCourse::Campaign).or(DrillAction::Replay).or(ShareAction::Gif),
    )
}
