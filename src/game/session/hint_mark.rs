//! A restart keeps the mark of a hint, since it can be undone. After a win it begins a clean attempt.

use bevy::prelude::*;

use super::journal::SaveState;
use super::{GameInfo, KeepsHintMark};
use crate::game::soldiers::{Recorded, Resolve, Resolved, Snapshot};
use crate::puzzle::Event;

pub fn plugin(app: &mut App) {
    app.register_required_components::<GameInfo, LastWin>();
    // Inside the rules' own schedule, so that the orders after a restart on the same line are judged without the mark.
    app.add_systems(Resolve, follow_restarts.in_set(Recorded));
    app.add_observer(note_a_saved_win);
}

#[derive(Component, Default)]
struct LastWin {
    is_on_the_field: bool,
    /// How many steps were in effect after the restart that cleared the mark. An undo past it brings the mark back.
    cleared_at: Option<usize>,
}

fn note_a_saved_win(added: On<Add, LastWin>, mut games: Query<(&Snapshot, &mut LastWin)>) {
    if let Ok((snapshot, mut last_win)) = games.get_mut(added.entity) {
        last_win.is_on_the_field = snapshot.solved;
    }
}

fn follow_restarts(
    mut resolved: MessageReader<Resolved>,
    game: Single<(&mut GameInfo, &mut LastWin, &mut SaveState, Has<KeepsHintMark>)>,
) {
    let (mut info, mut last_win, mut save, keeps_mark) = game.into_inner();
    for resolved in resolved.read().filter(|resolved| resolved.event.moved_the_history()) {
        let mut helped = info.helped;
        if matches!(resolved.event, Event::Restart(_)) && last_win.is_on_the_field && helped && !keeps_mark {
            last_win.cleared_at = Some(resolved.done);
            helped = false;
        } else if last_win.cleared_at.take_if(|at| resolved.done < *at).is_some() {
            helped = true;
        }
        last_win.is_on_the_field = resolved.solved;
        if helped != info.helped {
            info.helped = helped;
            if let Some(journal) = &mut save.0 {
                journal.helped(helped);
            }
        }
    }
}
