//! The acting out of the latest instruction. It follows the state and never holds it up: whatever comes next ends it.

use bevy::prelude::*;

use crate::art::{Choreography, Playback, Sound};
use crate::drill::{Account, Bookmark, Order};
use crate::game::flow::Phase;
use crate::game::platform::Awake;
use crate::game::platform::clock::Instant;
use crate::game::session::Preferences;
use crate::game::soldiers::{Drill, Resolved};
use crate::game::ui::Play;
use crate::saves::Pace;

/// Seconds before an order's end at which a stepped call waits, so that the order stays lit in the drill book.
const BRINK: f32 = 0.001;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (start_motion, advance_motion).chain().after(Phase::Rules).before(Phase::React));
}

pub(super) enum Acting {
    /// Worked out again on a copy, order by order and beat by beat.
    Rehearsed(Box<Playback>),
    /// An army is too large to copy, so its plain order is acted from what each man's components recall. With the
    /// seconds that have passed.
    FromComponents(Choreography, f32),
}

#[derive(Component)]
pub struct Motion {
    pub(super) acting: Acting,
    last_frame: Instant,
    speed: f32,
    /// It waits at the end of each order.
    is_stepped: bool,
    /// The player has asked for the next order.
    step_due: bool,
}

/// The next call that is acted out begins stepped.
#[derive(Component)]
pub struct StepNextCall;

impl Motion {
    /// Where the order being acted stands in the drill book. It is empty outside a call.
    pub fn place(&self) -> &[Bookmark] {
        if let Acting::Rehearsed(playback) = &self.acting { playback.place() } else { &[] }
    }

    /// The order of a call that is being acted.
    pub fn order_in_call(&self) -> Option<Order> {
        let Acting::Rehearsed(playback) = &self.acting else { return None };
        (!playback.place().is_empty()).then(|| playback.order())
    }

    pub fn is_promoting(&self) -> bool {
        match &self.acting {
            Acting::Rehearsed(playback) => playback.is_promoting(),
            Acting::FromComponents(choreography, seconds) => {
                choreography.promotion_at().is_some_and(|at| *seconds >= at)
            }
        }
    }

    pub fn is_stepped(&self) -> bool {
        self.is_stepped
    }

    /// The first time, it stops at the end of the present order. After that it goes on by one.
    pub fn step(&mut self) {
        self.step_due = std::mem::replace(&mut self.is_stepped, true);
    }

    pub fn play_on(&mut self) {
        self.is_stepped = false;
    }

    /// Returns the sounds that fall due, and whether it is still moving.
    fn advance(&mut self) -> (Vec<Sound>, Progress) {
        let passed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32() * self.speed;
        match &mut self.acting {
            Acting::FromComponents(choreography, seconds) => {
                let span = *seconds..*seconds + passed;
                *seconds = span.end;
                let due = choreography.sounds().into_iter().filter(|(at, _)| span.contains(at)).map(|(_, sound)| sound);
                (due.collect(), if span.end >= choreography.seconds() { Progress::Over } else { Progress::Moving })
            }
            Acting::Rehearsed(playback) => {
                let most = if self.is_stepped { (playback.seconds_left_in_order() - BRINK).max(0.0) } else { f32::MAX };
                let (due, is_waiting) = match std::mem::take(&mut self.step_due) {
                    true => (playback.finish_order(), false),
                    false => (playback.advance(passed.min(most)), passed >= most),
                };
                let progress = if is_waiting { Progress::Waiting } else { Progress::Moving };
                (due, if playback.is_over() { Progress::Over } else { progress })
            }
        }
    }
}

enum Progress {
    Moving,
    Waiting,
    Over,
}

fn start_motion(
    mut resolved: MessageReader<Resolved>,
    game: Single<(Entity, &Drill, Has<StepNextCall>)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let ((entity, drill, is_stepped), Some(resolved)) = (*game, resolved.read().last()) else { return };
    commands.entity(entity).remove::<Motion>();
    let Some(account) = resolved.outcome.account() else {
        commands.write_message(Play(if resolved.counted { Sound::Undo } else { Sound::Bump }));
        return;
    };
    commands.entity(entity).remove::<StepNextCall>();
    let speed = match preferences.pace {
        Pace::Slow => Some(0.6),
        Pace::Normal => Some(1.0),
        Pace::Fast => Some(2.0),
        Pace::Instant => is_stepped.then_some(2.0),
    };
    let acting = || match account {
        Account::Order(report) if drill.is_army() => {
            (!report.winding).then(|| Acting::FromComponents(Choreography::new(report), 0.0))
        }
        _ if drill.is_army() => None,
        _ => Playback::new(&resolved.before, &account.instruction(), drill.history.promotion())
            .map(|playback| Acting::Rehearsed(Box::new(playback))),
    };
    match speed.filter(|_| !resolved.watched || !drill.is_army()).and_then(|speed| Some((speed, acting()?))) {
        Some((speed, acting)) => {
            let motion = Motion { acting, last_frame: Instant::now(), speed, is_stepped, step_due: false };
            commands.entity(entity).insert(motion);
        }
        None => {
            let last =
                if let Account::Order(report) = account { Choreography::new(report).sounds().pop() } else { None };
            commands.write_message(Play(last.map_or(Sound::Choose, |(_, sound)| sound)));
        }
    }
}

fn advance_motion(game: Single<(Entity, &mut Motion)>, mut awake: ResMut<Awake>, mut commands: Commands) {
    let (entity, mut motion) = game.into_inner();
    let (sounds, progress) = motion.advance();
    sounds.into_iter().for_each(|sound| _ = commands.write_message(Play(sound)));
    match progress {
        Progress::Waiting => return,
        Progress::Moving => {}
        Progress::Over => _ = commands.entity(entity).remove::<Motion>(),
    }
    awake.stay();
}
