//! The acting out of the latest instruction. It follows the state and never holds it up: whatever comes next ends it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::{Choreography, Playback, Sound};
use crate::drill::{Account, Bookmark, Instruction, Order, Position, Promotion, Report};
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
    /// seconds that have passed. Each squad has its own timing.
    FromComponents(Vec<Choreography>, f32),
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
    /// It acts a list of lines, and not the latest instruction.
    is_whole_drill: bool,
}

/// The next call that is acted out begins stepped.
#[derive(Component)]
pub struct StepNextCall;

impl Motion {
    fn new(acting: Acting, speed: f32) -> Self {
        Self { acting, last_frame: Instant::now(), speed, is_stepped: false, step_due: false, is_whole_drill: false }
    }

    /// Acts all these lines with no pause between them, from a start for each squad, and changes no state. It is
    /// quickened to last at most `most_seconds`. `None` if they move nobody. It is not for armies, which it would copy.
    pub fn whole_drill(
        starts: &[Arc<Position>],
        lines: &[Instruction],
        promotion: Promotion,
        most_seconds: f32,
    ) -> Option<Self> {
        let seconds = if most_seconds.is_finite() { playback(starts, lines, promotion)?.into_seconds() } else { 0.0 };
        let acting = Acting::Rehearsed(playback(starts, lines, promotion)?);
        Some(Self { is_whole_drill: true, ..Self::new(acting, (seconds / most_seconds).max(1.0)) })
    }

    /// At the speed that the player has chosen.
    pub fn at_pace(self, pace: Pace) -> Self {
        Self { speed: self.speed * speed_of(pace), ..self }
    }

    /// Which of a whole drill's lines is being acted, counted from 0.
    pub fn line(&self) -> Option<usize> {
        self.sequence().filter(|_| self.is_whole_drill).map(Playback::instruction)
    }

    /// The playback of a call or a whole drill, which shows moments that the entities do not hold.
    pub(super) fn sequence(&self) -> Option<&Playback> {
        let Acting::Rehearsed(playback) = &self.acting else { return None };
        (self.is_whole_drill || !playback.place().is_empty()).then_some(playback)
    }

    pub fn is_acting_a_call(&self) -> bool {
        !self.place().is_empty()
    }

    /// Where the order being acted stands in the drill book. It is empty outside a call.
    pub fn place(&self) -> &[Bookmark] {
        if let Acting::Rehearsed(playback) = &self.acting { playback.place() } else { &[] }
    }

    /// The order of a call, or of a whole drill, that is being acted.
    pub fn order_in_call(&self) -> Option<Order> {
        self.sequence().map(Playback::order)
    }

    pub fn is_promoting(&self) -> bool {
        match &self.acting {
            Acting::Rehearsed(playback) => playback.is_promoting(),
            Acting::FromComponents(choreographies, seconds) => {
                choreographies.iter().filter_map(Choreography::promotion_at).any(|at| *seconds >= at)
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
            Acting::FromComponents(choreographies, seconds) => {
                let span = *seconds..*seconds + passed;
                *seconds = span.end;
                let sounds = choreographies.iter().flat_map(Choreography::sounds);
                let due = sounds.filter(|(at, _)| span.contains(at)).map(|(_, sound)| sound);
                let is_over = choreographies.iter().all(|choreography| span.end >= choreography.seconds());
                (due.collect(), if is_over { Progress::Over } else { Progress::Moving })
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

fn playback(starts: &[Arc<Position>], lines: &[Instruction], promotion: Promotion) -> Option<Box<Playback>> {
    Playback::new(starts.iter().map(|start| Position::clone(start)).collect(), lines, promotion).map(Box::new)
}

/// What has to be watched even with no animation goes at the quickest speed.
fn speed_of(pace: Pace) -> f32 {
    match pace {
        Pace::Slow => 0.6,
        Pace::Normal => 1.0,
        Pace::Fast | Pace::Instant => 2.0,
    }
}

fn start_motion(
    mut resolved: MessageReader<Resolved>,
    game: Single<(Entity, &Drill, Has<StepNextCall>)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let ((entity, drill, is_stepped), Some(resolved)) = (*game, resolved.read().last()) else { return };
    commands.entity(entity).remove::<Motion>();
    let Some(given) = resolved.event.given() else {
        commands.write_message(Play(if resolved.event.moved_the_history() { Sound::Undo } else { Sound::Bump }));
        return;
    };
    commands.entity(entity).remove::<StepNextCall>();
    let reports: Vec<&Report> = given.accounts.iter().filter_map(report_of).collect();
    let acting = if preferences.pace == Pace::Instant && !is_stepped {
        None
    } else if drill.is_army() {
        let is_plain = !reports.is_empty() && !resolved.watched && reports.iter().all(|report| !report.winding);
        is_plain.then(|| Acting::FromComponents(Choreography::in_step(&reports), 0.0))
    } else {
        playback(&resolved.before, std::slice::from_ref(&given.line), drill.history().promotion())
            .map(Acting::Rehearsed)
    };
    if let Some(acting) = acting {
        commands.entity(entity).insert(Motion { is_stepped, ..Motion::new(acting, speed_of(preferences.pace)) });
    } else if reports.iter().any(|report| report.recruited > 0) {
        commands.write_message(Play(Sound::Recruit));
    } else {
        let last = reports.iter().find_map(|report| Choreography::new(report).sounds().pop());
        commands.write_message(Play(last.map_or(Sound::Choose, |(_, sound)| sound)));
    }
}

fn report_of(account: &Account) -> Option<&Report> {
    if let Account::Order(report) = account { Some(report) } else { None }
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
