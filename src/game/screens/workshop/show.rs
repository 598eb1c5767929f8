//! Draws the workshop.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, ScrollArea, Ui, vec2};

use super::bench::Bench;
use super::proof::Proof;
use super::squads::show_squads;
use crate::art::{self, Board, Gate, Ink, Pose, Scenery, Sprite as Art, Stamp};
use crate::drill::{Facing, Rank, Size};
use crate::game::actions::{EditDraft, Focus, PlayerAction, Saving, ShowCourse, WorkshopAction, bindings};
use crate::game::flow::{Layer, Screen};
use crate::game::ui::{Egui, Paint, Style, Widgets, card, colour, key_bar, side_panel, title_or_untitled};
use crate::game::view::{Canvas, Draw, Lens};
use crate::language::count;
use crate::roster::Move;
use crate::workshop::Tool;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, stamp_the_draft.run_if(in_state(Screen::Workshop)).in_set(Draw::Stamp));
    app.add_systems(EguiPrimaryContextPass, show_workshop.run_if(in_state(Screen::Workshop)).in_set(Layer::Screen));
}

fn stamp_the_draft(bench: Single<&Bench>, lens: Single<&Lens>, mut canvas: ResMut<Canvas>) {
    let (field, scenery) = (bench.plan().field(), Scenery::default());
    let mut board = Board::whole(scenery, field.ground());
    board.lay_field(&field, Some(&bench.plan().goal()));
    canvas.lay(board, scenery, &lens);
    let (row, column) = (bench.cursor().row.into(), bench.cursor().column.into());
    canvas.stamp(Stamp { sprite: Art::Brackets, row, column, layer: art::Layer::Emote, opacity: 1.0 });
}

fn show_workshop(egui: Res<Egui>, bench: Single<(&Bench, &Proof)>, mut lens: Single<&mut Lens>, focus: Res<Focus>) {
    let (bench, proof) = *bench;
    let ui = &mut egui.screen("workshop");
    key_bar(ui, &focus.places);
    side_panel(ui, |ui| _ = ScrollArea::vertical().show(ui, |ui| show_side(ui, bench, proof)));
    show_squads(ui, &bench.draft, bench.squad());
    let area = ui.available_rect_before_wrap();
    lens.set_if_neq(Lens::default().aimed(area, area.shrink(10.0), ui.pixels_per_point(), bench.plan().size()));
    ui.painter().outline(lens.field(), Scenery::default().kerb());
    let cursor =
        format!("The field, with the cursor on row {}, column {}", bench.cursor().row + 1, bench.cursor().column + 1);
    ui.hotspot(lens.field(), &cursor);
}

fn show_side(ui: &mut Ui, bench: &Bench, proof: &Proof) {
    let (draft, puzzle) = (&bench.draft, bench.draft.puzzle());
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.words(title_or_untitled(&draft.title), Style::heading(Ink::GOLD).at_most(1));
    let state = match (&draft.file, draft.unsaved) {
        (_, true) => "Kept as a draft until you save",
        (Some(_), false) => "Saved under My levels",
        (None, false) if puzzle.is_ok() => "A copy, for you to change",
        (None, false) => "Place soldiers, then goal marks",
    };
    ui.words(state, Style::small(Ink::DIM));
    let (headline, ink, detail) = proof.report(&puzzle);
    card(ink, Ink::NIGHT).inner_margin(5).show(ui, |ui| {
        // Room for three lines, so that the tools stay where they are.
        ui.set_min_height(65.0);
        ui.words(&headline, Style::heading(ink).centred());
        ui.words(&detail, Style::small(Ink::TEXT).at_most(3).centred());
    });
    ui.section("Tools");
    show_tools(ui, bench.tool);
    show_size(ui, bench.plan().size());
    ui.add_space(4.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    for action in [WorkshopAction::ShowWords, WorkshopAction::ShowRules, WorkshopAction::Try] {
        ui.action_button(action);
    }
    ui.action_button(WorkshopAction::Save(Saving::Ask));
    ui.action_button(WorkshopAction::CopyCode { anyway: false });
    ui.horizontal(|ui| {
        ui.action_button(ShowCourse::MyLevels);
        ui.action_button(WorkshopAction::ShowDrafts);
    });
}

fn show_tools(ui: &mut Ui, picked: Tool) {
    let tools = bindings().iter().filter_map(|row| match row.action {
        PlayerAction::Edit(EditDraft::PickAndUse(tool)) => Some((tool, row)),
        _ => None,
    });
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.columns(2, |columns| {
        for (place, (tool, row)) in tools.enumerate() {
            let ui = &mut columns[place % 2];
            ui.spacing_mut().button_padding = vec2(0.0, 0.0);
            let (picture, text) = (
                ui.sprite_image(icon(tool), 1.0),
                ui.set(&format!("{} {}", row.key(), row.label), Style::small(Ink::TEXT).sized(11.0), 200.0),
            );
            let picture = picture.bg_fill(colour(Ink::SAND));
            let button =
                Button::new((picture, text)).right_text("").gap(2.0).min_size(vec2(ui.available_width(), 32.0));
            let button = if tool == picked { button } else { button.fill(colour(Ink::NIGHT)) };
            let area = ui.control(button, row.label, EditDraft::Pick(tool)).rect;
            if tool == picked {
                ui.painter().outline(area.shrink(1.0), Ink::GOLD);
            }
        }
        columns[1].words("The right button erases.", Style::small(Ink::DIM).sized(11.0));
    });
}

fn icon(tool: Tool) -> Art {
    match tool {
        Tool::Soldier(rank) => Art::Soldier(rank, Facing::South, Pose::Stand),
        Tool::Turn => Art::Soldier(Rank::Corporal, Facing::East, Pose::Stand),
        Tool::Freeze => Art::Soldier(Rank::Sergeant, Facing::South, Pose::Frozen),
        Tool::Sandbag => Art::Sandbag,
        Tool::Plate => Art::Plate { pressed: false },
        Tool::Gate => Art::Gate(Gate::Shut),
        Tool::Tent => Art::Tent,
        Tool::Mark => Art::Mark { facing: None, rank: None, met: false },
        Tool::MarkFacing => Art::Mark { facing: Some(Facing::East), rank: None, met: false },
        Tool::MarkRank => Art::Mark { facing: None, rank: Some(Rank::Corporal), met: false },
        Tool::Erase => Art::Eraser,
    }
}

fn show_size(ui: &mut Ui, size: Size) {
    let sides = [("row", size.rows(), Move::Up, Move::Down), ("column", size.columns(), Move::Left, Move::Right)];
    ui.columns(2, |columns| {
        for (ui, (name, length, fewer, more)) in columns.iter_mut().zip(sides) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                for (sign, word, way) in [("-", "Fewer", fewer), ("+", "More", more)] {
                    ui.control(
                        Button::new(sign).min_size(vec2(22.0, 22.0)),
                        &format!("{word} {name}s"),
                        EditDraft::Resize(way),
                    );
                }
                ui.words(&count(length.into(), name), Style::small(Ink::TEXT).at_most(1));
            });
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ui::testing::{click, harness};

    #[test]
    fn tools_and_the_fields_size_have_labelled_buttons() {
        let mut panel = harness((), |ui, ()| {
            show_tools(ui, Tool::Mark);
            show_size(ui, Size::clamped(7, 7));
        });
        assert_eq!(click(&mut panel, "Gate"), [EditDraft::Pick(Tool::Gate).into()]);
        assert_eq!(click(&mut panel, "More columns"), [EditDraft::Resize(Move::Right).into()]);
    }
}
