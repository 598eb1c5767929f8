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

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (start_motion, advance_motion).chain().in_set(Phase::Follow));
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
    /// It acts a list of lines, and not the latest instruction.
    is_whole_drill: bool,
}

impl Motion {
    fn new(acting: Acting, speed: f32) -> Self {
        Self { acting, last_frame: Instant::now(), speed, is_whole_drill: false }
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

    /// Where the order being acted stands in its routines. It is empty outside a call.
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

    /// Returns the sounds that fall due, and whether it is over.
    fn advance(&mut self) -> (Vec<Sound>, bool) {
        let passed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32() * self.speed;
        match &mut self.acting {
            Acting::FromComponents(choreographies, seconds) => {
                let span = *seconds..*seconds + passed;
                *seconds = span.end;
                let sounds = choreographies.iter().flat_map(Choreography::sounds);
                let due = sounds.filter(|(at, _)| span.contains(at)).map(|(_, sound)| sound);
                let is_over = choreographies.iter().all(|choreography| span.end >= choreography.seconds());
                (due.collect(), is_over)
            }
            Acting::Rehearsed(playback) => (playback.advance(passed), playback.is_over()),
        }
    }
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
    game: Single<(Entity, &Drill)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let ((entity, drill), Some(resolved)) = (*game, resolved.read().last()) else { return };
    commands.entity(entity).remove::<Motion>();
    let Some(given) = resolved.event.given() else {
        commands.write_message(Play(if resolved.event.moved_the_history() { Sound::Undo } else { Sound::Bump }));
        return;
    };
    let reports: Vec<&Report> = given.accounts.iter().filter_map(report_of).collect();
    let acting = if preferences.pace == Pace::Instant {
        None
    } else if drill.is_army() {
        let is_plain = !reports.is_empty() && !resolved.watched && reports.iter().all(|report| !report.winding);
        is_plain.then(|| Acting::FromComponents(Choreography::in_step(&reports), 0.0))
    } else {
        playback(&resolved.before, std::slice::from_ref(&given.line), drill.history().promotion())
            .map(Acting::Rehearsed)
    };
    if let Some(acting) = acting {
        commands.entity(entity).insert(Motion::new(acting, speed_of(preferences.pace)));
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
    let (sounds, is_over) = motion.advance();
    for sound in sounds {
        commands.write_message(Play(sound));
    }
    if is_over {
        commands.entity(entity).remove::<Motion>();
    }
    awake.stay();
}
