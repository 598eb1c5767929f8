//! Goes that nobody types, and what follows every go: the record, the save, the sounds and the trace.

use std::time::Duration;

use bevy::prelude::*;
use serde_json::json;

use super::{Page, Played, Sequence, Showing, Turn};
use crate::art::Sound;
use crate::game::actions::{Ask, VersusAction};
use crate::game::platform::clock::Instant;
use crate::game::platform::{Awake, Job, Traced, Workers};
use crate::game::session::{ActiveProfile, Preferences};
use crate::game::two_sides::{Arena, GoGiven, GoMade, Muster};
use crate::game::ui::{Announce, Play, Toast};
use crate::requests::Think;
use crate::saves::Pace;
use crate::versus::computer::{Computer, Strength, Style};
use crate::versus::{Go, GoLine, Position, Sitting};

/// How long the winners jump. After that the window can rest.
pub const CELEBRATION: f32 = 3.2;

/// The computer's search for its go. Dropping it stops the search.
#[derive(Component)]
pub struct Thinking {
    job: Job<Option<usize>>,
    about: Position,
}

impl Showing {
    /// In seconds.
    pub fn stride(&self, pace: Pace) -> f32 {
        let seconds = match pace {
            Pace::Slow => 0.7,
            Pace::Normal => 0.4,
            Pace::Fast => 0.2,
            Pace::Instant => 0.0,
        };
        if self.sequence == Some(Sequence::RunHome) { seconds / 2.0 } else { seconds }
    }

    /// From 0 to 1, while the last go is being acted out.
    pub fn progress(&self, pace: Pace) -> Option<f32> {
        let (seconds, stride) = (self.since.elapsed().as_secs_f32(), self.stride(pace));
        (self.last.is_some() && seconds < stride).then(|| seconds / stride)
    }

    /// The next go waits this long, so that the eye can tell it from the last. A replay is worth nothing unless it is seen.
    fn interval(&self, pace: Pace) -> Duration {
        Duration::from_secs_f32(match self.sequence {
            Some(Sequence::Replay) => self.stride(pace) + 0.5,
            Some(Sequence::RunHome) => self.stride(pace),
            None => self.stride(pace) * 1.6,
        })
    }
}

pub fn advance(
    table: Single<(Entity, &Played, &Page, &mut Showing, Option<&Thinking>)>,
    arena: Single<&Arena>,
    mut musters: MessageReader<Muster>,
    preferences: Res<Preferences>,
    workers: Res<Workers>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    // The arena does not show a muster until later in the frame.
    if musters.read().count() > 0 {
        return awake.stay();
    }
    let (entity, played, page, mut showing, thinking) = table.into_inner();
    let (position, turn, pace) = (played.game().position(), played.turn(&showing), preferences.pace);
    let is_celebrating =
        turn == Turn::Over && showing.since.elapsed().as_secs_f32() < CELEBRATION + showing.stride(pace) + 0.1;
    let is_waiting = showing.since.elapsed() < showing.interval(pace);
    if is_waiting || is_celebrating {
        awake.stay();
    }
    if *page != Page::Game {
        return;
    }
    let thinking = thinking.filter(|thinking| thinking.about == *position);
    let go = match (turn, played.sitting(), thinking) {
        (Turn::Person | Turn::Absent | Turn::Over, ..) => None,
        (Turn::Replay, ..) if arena.goes() as usize >= played.game().goes().len() => {
            if showing.progress(pace).is_none() {
                showing.sequence = None;
                commands.write_message(Muster(position.clone()));
            }
            None
        }
        (Turn::Computer, Some(sitting), None) => {
            let job = workers.request(Think(sitting.clone()), |answer| answer);
            commands.entity(entity).insert(Thinking { job, about: position.clone() });
            None
        }
        _ if is_waiting => None,
        (Turn::Replay, ..) => played.game().goes().get(arena.goes() as usize).copied(),
        (Turn::Computer, Some(_), Some(thinking)) => thinking.job.take().and_then(|answer| {
            commands.entity(entity).remove::<Thinking>();
            // Keys wait for this go, so a worker that fails must not leave the game without one.
            let chosen = answer.ok().flatten().and_then(|place| position.accepted().nth(place));
            chosen.map(|(go, _)| go).or_else(|| quick_go(position))
        }),
        (Turn::RunningHome | Turn::Computer, ..) => quick_go(position),
    };
    if let Some(go) = go {
        commands.write_message(GoGiven(go));
    }
}

/// A search small enough for the main thread. It always sends on a man who cannot be caught.
fn quick_go(position: &Position) -> Option<Go> {
    Computer::new(Strength::Regular, Style::Steady, 0).think(position, &|| false)
}

pub fn record(
    mut made: MessageReader<GoMade>,
    table: Single<(&mut Played, &mut Showing)>,
    arena: Single<&Arena>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) -> Result {
    let (mut played, mut showing) = table.into_inner();
    for GoMade { go, forecast } in made.read() {
        let mut go = *go;
        if showing.sequence != Some(Sequence::Replay) {
            go = played.game_mut().play(go).map_err(|refusal| refusal.to_string())?;
            commands.write_message(Traced(json!(GoLine::new(Some(go), &arena))));
        }
        showing.last = Some((go, forecast.clone()));
        showing.since = Instant::now();
        commands.write_message(Announce(format!("{}: {go} {forecast}.", played.name(arena.to_go().other()))));
        commands.write_message(Play(if forecast.taken().count() > 0 { Sound::Bump } else { Sound::Boots }));
        if let Some(outcome) = arena.outcome() {
            commands.write_message(Announce(outcome.told(outcome.winner.map_or("", |side| played.name(side)))));
            let is_welcome = outcome.winner.is_some_and(|side| played.is_here(side));
            commands.write_message(Play(if is_welcome { Sound::Win } else { Sound::Whistle }));
        } else if played.is_here(arena.to_go()) {
            commands.write_message(Announce(arena.in_words()));
        }
        awake.stay();
    }
    Ok(())
}

/// The match as this window last saved it.
#[derive(Component)]
pub struct LastSaved(Option<Sitting>);

/// A match is not saved before its stage is chosen, so backing out of a new one keeps the old. A window that has been
/// left behind by another takes up that one's match, and does not write over it.
pub fn save(
    table: Single<(Entity, &Played, &Page, Option<&LastSaved>), Or<(Changed<Played>, Changed<Page>)>>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let (entity, Played::Match(sitting), Page::Card | Page::Game, last_saved) = *table else { return };
    let stored = || profile.store.matches().matches.remove(&sitting.mode());
    if last_saved.is_some_and(|last| stored().is_some_and(|stored| last.0 != Some(stored))) {
        commands.write_message(Toast::warning("Versus has gone on in another window. This is where it stands now."));
        commands.ask(VersusAction::Resume(sitting.mode()));
    } else {
        profile.store.save_match(sitting);
        commands.entity(entity).insert(LastSaved(stored()));
    }
}
