//! Changes to the draft on the bench. Every one is saved, so a quit loses nothing.

use bevy::prelude::*;

use super::bench::Bench;
use crate::art::Sound;
use crate::drill::{Cell, Size};
use crate::game::actions::{Asked, EditDraft};
use crate::game::flow::Phase;
use crate::game::platform::Workers;
use crate::game::session::{ActiveProfile, ProfileChanged};
use crate::game::ui::{Play, Toast};
use crate::puzzle::MOST_SQUADS;
use crate::roster::Move;
use crate::saves::DraftSaver;
use crate::workshop::{Draft, SquadPlan};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fetch_draft.in_set(Phase::Prepare), make_changes.in_set(Phase::Decide), keep_draft.in_set(Phase::Show)),
    );
    let write_what_is_left = |keeper: Single<&Keeper>| keeper.saver.flush();
    app.add_systems(Last, write_what_is_left.run_if(on_message::<AppExit>));
}

#[derive(Component)]
struct Keeper {
    saver: DraftSaver,
    /// As it was last handed to the saver.
    kept: Draft,
}

/// Each profile has a draft of its own.
fn fetch_draft(
    mut changes: MessageReader<ProfileChanged>,
    benches: Query<Entity, With<Bench>>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    if changes.read().count() == 0 && !benches.is_empty() {
        return;
    }
    for bench in &benches {
        commands.entity(bench).despawn();
    }
    let (saver, draft) = DraftSaver::open(&profile.store);
    commands.spawn((Bench::new(draft.clone()), Keeper { saver, kept: draft }));
}

/// The disk is written in the background, so that a slow one never holds up a frame.
fn keep_draft(bench: Single<(&Bench, &mut Keeper), Changed<Bench>>, workers: Res<Workers>) {
    let (bench, mut keeper) = bench.into_inner();
    if keeper.kept != bench.draft {
        keeper.kept = bench.draft.clone();
        let saver = keeper.saver.clone();
        saver.set(bench.draft.clone());
        workers.start(move |_| saver.flush());
    }
}

fn make_changes(mut changes: Asked<EditDraft>, mut bench: Single<&mut Bench>, mut commands: Commands) {
    for change in changes.read() {
        let steps = bench.steps_of_undo();
        if let Some(refusal) = refusal(&bench.draft, change) {
            commands.write_message(Toast::news(refusal));
            continue;
        }
        make_change(&mut bench, change);
        if bench.steps_of_undo() != steps {
            commands.write_message(Play(if bench.steps_of_undo() > steps { Sound::Pivot } else { Sound::Undo }));
        }
    }
}

fn refusal(draft: &Draft, change: &EditDraft) -> Option<String> {
    match change {
        EditDraft::AddSquad | EditDraft::CopySquad if !draft.can_add_squad() => {
            Some(format!("A level has at most {MOST_SQUADS} squads."))
        }
        EditDraft::RemoveSquad if draft.squads().len() == 1 => Some("A level needs one squad.".into()),
        _ => None,
    }
}

fn make_change(bench: &mut Bench, change: &EditDraft) {
    let (squad, squads, cursor, size) =
        (bench.squad(), bench.draft.squads().len(), bench.cursor(), bench.plan().size());
    match *change {
        EditDraft::Step(way) => {
            let (row, column) = stepped((cursor.row, cursor.column), way);
            bench.move_cursor(Cell::new(row, column));
        }
        EditDraft::Point(cell) => bench.move_cursor(cell),
        EditDraft::Pick(tool) => bench.tool = tool,
        EditDraft::PickAndUse(tool) => {
            bench.tool = tool;
            bench.change(|draft| draft.change_squad(squad, |plan| plan.apply(tool, cursor)));
        }
        EditDraft::Use(tool) => {
            // It may be the start of a drag.
            let (tool, drag) = (tool.unwrap_or(bench.tool), EditDraft::Drag(None, cursor));
            bench.end_run();
            bench.run_on(&drag, |draft| draft.change_squad(squad, |plan| plan.apply(tool, cursor)));
        }
        EditDraft::Drag(tool, to) => {
            let tool = tool.unwrap_or(bench.tool);
            bench.run_on(change, |draft| draft.change_squad(squad, |plan| plan.spread(tool, cursor, to)));
            bench.move_cursor(to);
        }
        EditDraft::CancelDrag => bench.take_back_run(),
        EditDraft::Resize(way) => {
            let (rows, columns) = stepped((size.rows(), size.columns()), way);
            bench.change(|draft| draft.change_squad(squad, |plan| plan.resize(Size::clamped(rows, columns))));
        }
        EditDraft::ShowSquad(wanted) => bench.show_squad(wanted),
        EditDraft::NextSquad { later } => bench.show_squad((squad + if later { 1 } else { squads - 1 }) % squads),
        EditDraft::AddSquad | EditDraft::CopySquad => {
            let plan = if *change == EditDraft::CopySquad { bench.plan().clone() } else { SquadPlan::empty(size) };
            bench.change(|draft| draft.add_squad(plan));
            bench.show_squad(squads);
        }
        EditDraft::RemoveSquad => bench.change(|draft| draft.remove_squad(squad)),
        EditDraft::Title(ref text) => bench.run_on(change, |draft| draft.title.clone_from(text)),
        EditDraft::Brief(ref text) => bench.run_on(change, |draft| draft.brief.clone_from(text)),
        EditDraft::Hint(place, ref text) => bench.run_on(change, |draft| draft.set_hint(place, text)),
        EditDraft::Routines(most) => bench.run_on(change, |draft| draft.routines = most),
        EditDraft::StandingOrders(allowed) => bench.change(|draft| draft.standing_orders = allowed),
        EditDraft::Limit(limit) => bench.run_on(change, |draft| draft.limit = limit),
        EditDraft::Undo => bench.undo(),
        EditDraft::Redo => bench.redo(),
    }
}

fn stepped((row, column): (u16, u16), way: Move) -> (u16, u16) {
    match way {
        Move::Up => (row.saturating_sub(1), column),
        Move::Down => (row + 1, column),
        Move::Left => (row, column.saturating_sub(1)),
        Move::Right => (row, column + 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workshop::Tool;

    fn after<'a>(bench: &'a mut Bench, changes: &[EditDraft]) -> &'a mut Bench {
        for change in changes {
            make_change(bench, change);
        }
        bench
    }

    fn soldiers(bench: &Bench) -> Vec<usize> {
        bench.draft.squads().iter().map(|plan| plan.field().soldiers().len()).collect()
    }

    #[test]
    fn undo_after_a_save_keeps_the_file_but_another_level_does_not_get_it() {
        let bench = &mut Bench::new(Draft::default());
        after(bench, &[EditDraft::Use(None)]).replace(Draft::default());
        after(bench, &[EditDraft::Use(Some(Tool::Mark))]).saved_as("mine.toml".into(), 0);
        assert_eq!(after(bench, &[EditDraft::Undo]).draft.file, Some("mine.toml".into()));
        assert_eq!(after(bench, &[EditDraft::Undo]).draft.file, None);
    }

    #[test]
    fn a_drag_that_goes_back_erases_nothing_and_is_one_step_of_undo() {
        let bench = &mut Bench::new(Draft::default());
        after(bench, &[EditDraft::Use(None), EditDraft::Point(Cell::new(0, 0)), EditDraft::Use(None)]);
        let drag = [1, 2, 1, 0].map(|column| EditDraft::Drag(None, Cell::new(0, column)));
        assert_eq!(soldiers(after(bench, &drag)), [4]);
        assert_eq!(soldiers(after(bench, &[EditDraft::Undo])), [1]);
    }

    #[test]
    fn a_drag_that_is_cancelled_leaves_no_trace() {
        let bench = &mut Bench::new(Draft::default());
        after(bench, &[EditDraft::Use(None), EditDraft::Drag(None, Cell::new(0, 0)), EditDraft::CancelDrag]);
        assert_eq!((&bench.draft, bench.steps_of_undo()), (&Draft::default(), 0));
    }

    #[test]
    fn squads_are_copied_added_and_removed_and_undo_shows_the_one_that_it_changes() {
        let bench = &mut Bench::new(Draft::default());
        after(bench, &[EditDraft::Use(None), EditDraft::CopySquad, EditDraft::Step(Move::Up), EditDraft::Use(None)]);
        assert_eq!((soldiers(after(bench, &[EditDraft::AddSquad])), bench.squad()), (vec![1, 2, 0], 2));
        after(bench, &[EditDraft::NextSquad { later: true }, EditDraft::RemoveSquad, EditDraft::ShowSquad(1)]);
        assert_eq!(soldiers(bench), [2, 0]);
        assert_eq!((soldiers(after(bench, &[EditDraft::Undo])), bench.squad()), (vec![1, 2, 0], 0));
        after(bench, &[EditDraft::AddSquad]);
        assert_eq!(refusal(&bench.draft, &EditDraft::CopySquad).unwrap(), "A level has at most 4 squads.");
    }
}
