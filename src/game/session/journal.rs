//! Saves each step as it is taken.

use bevy::prelude::*;

use super::{Career, Posting};
use crate::drill::Step;
use crate::game::Phase;
use crate::game::toast::Toast;
use crate::game::yard::{Outcome, Recorded, Resolve, Resolved};
use crate::saves::{Journal, SaveError, SavedGame, Shelf, Store};

pub fn plugin(app: &mut App) {
    app.add_message::<OrderGivenAway>();
    // Inside the rules' own schedule, so that of several orders in one frame each is on disk before the next starts.
    app.add_systems(Resolve, save_steps.in_set(Recorded));
    app.add_systems(Update, save_help.in_set(Phase::Show));
}

/// How the game in play is being saved.
#[derive(Component, Default)]
pub enum Keeping {
    #[default]
    Not,
    /// It takes the shelf at its first step, so that a mere look at it does not wipe the game that is there.
    Due(Shelf, Box<SavedGame>),
    In(Journal),
}

impl Keeping {
    fn write(
        &mut self,
        store: &Store,
        line: impl FnOnce(&mut Journal) -> Result<(), SaveError>,
    ) -> Result<(), SaveError> {
        *self = match std::mem::take(self) {
            Self::Due(shelf, game) => Self::In(store.begin(shelf, &game)?),
            settled => settled,
        };
        if let Self::In(journal) = self { line(journal) } else { Ok(()) }
    }
}

/// A hint has told the next order, which marks any medal of this game.
#[derive(Message)]
pub struct OrderGivenAway;

fn save_steps(
    mut resolved: MessageReader<Resolved>,
    mut keeping: Single<&mut Keeping>,
    career: Res<Career>,
    mut failing: Local<bool>,
    mut toasts: MessageWriter<Toast>,
) {
    for resolved in resolved.read().filter(|resolved| resolved.counted) {
        let saved = keeping.write(&career.store, |journal| match resolved.outcome {
            Outcome::Order(report) => journal.step(Step::Order(report.order)),
            Outcome::Restart(rank) => journal.step(Step::Restart(rank)),
            Outcome::Undo | Outcome::Redo(_) | Outcome::TakenBack(_) => journal.seek(resolved.done),
        });
        // A full disk is worth one warning, not one for each order.
        if let Some(error) = saved.as_ref().err().filter(|_| !*failing) {
            toasts.write(Toast::warning(error));
        }
        *failing = saved.is_err();
    }
}

fn save_help(
    mut given: MessageReader<OrderGivenAway>,
    game: Single<(&mut Posting, &mut Keeping)>,
    career: Res<Career>,
    mut toasts: MessageWriter<Toast>,
) {
    let (mut posting, mut keeping) = game.into_inner();
    if given.read().count() > 0 && !posting.helped {
        posting.helped = true;
        toasts.write_batch(keeping.write(&career.store, |journal| journal.helped(true)).err().map(Toast::warning));
    }
}
