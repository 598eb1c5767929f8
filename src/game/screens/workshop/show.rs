//! Draws the workshop.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Button, Layout, Margin, Panel, ScrollArea, Ui, UiBuilder, vec2};

use super::bench::Bench;
use super::proof::Proof;
use super::squads::{show_squad_buttons, show_squads};
use crate::art::{self, Board, Gate, Ink, Pose, Scenery, Sprite as Art, Stamp};
use crate::drill::{Facing, Rank, Size};
use crate::game::actions::{
    Binding, EditDraft, Focus, Place, PlayerAction, Saving, ShowCourse, WorkshopAction, bindings,
};
use crate::game::flow::{Layer, Screen};
use crate::game::ui::{
    BigButton, Egui, FINGER, OpenTab, Paint, Room, Style, Widgets, button_bar, button_rows, card, colour, key_bar,
    side_panel, side_panel_of_height, strip, title_or_untitled,
};
use crate::game::view::{Canvas, Draw, Lens};
use crate::language::count;
use crate::roster::Move;
use crate::workshop::Tool;

const TOOLS: &str = "Tools";
const FIELD: &str = "Field";
const LEVEL: &str = "Level";
const TABS: [&str; 3] = [TOOLS, FIELD, LEVEL];
/// Between the buttons of a narrow layout.
const GAP: f32 = 3.0;
/// A screen on its side that is this high shows all the tabs at once.
const HEIGHT_FOR_ALL: f32 = 700.0;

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

fn show_workshop(
    egui: Res<Egui>,
    bench: Single<(&Bench, &Proof)>,
    mut lens: Single<&mut Lens>,
    tab: Single<&OpenTab>,
    focus: Res<Focus>,
) {
    let (bench, proof) = *bench;
    let ui = &mut egui.screen("workshop");
    if ui.is_narrow() {
        show_narrow_panels(ui, bench, proof, tab.among(&TABS), &focus.places);
    } else {
        key_bar(ui, &focus.places);
        side_panel(ui, |ui| _ = ScrollArea::vertical().show(ui, |ui| show_side(ui, bench, proof)));
    }
    show_squads(ui, &bench.draft, bench.squad());
    let (area, margin) = (ui.available_rect_before_wrap(), if ui.is_narrow() { 4.0 } else { 10.0 });
    lens.set_if_neq(Lens::default().aimed(area, area.shrink(margin), ui.pixels_per_point(), bench.plan().size()));
    ui.painter().outline(lens.field(), Scenery::default().kerb());
    let cursor =
        format!("The field, with the cursor on row {}, column {}", bench.cursor().row + 1, bench.cursor().column + 1);
    ui.hotspot(lens.field(), &cursor);
}

fn show_narrow_panels(ui: &mut Ui, bench: &Bench, proof: &Proof, open: &'static str, places: &[Place]) {
    let whole = ui.max_rect().size();
    if ui.room() == Room::Upright {
        button_bar(ui, places, &TABS, open);
        side_panel_of_height(ui, 3.0 * (FINGER + GAP) + 12.0, |ui| show_tabs(ui, bench, &[open]));
        if !ui.is_cramped() {
            // Not at the top, where a notice would cover its button.
            strip(Panel::bottom("proof"), Ink::NIGHT, Margin::same(4))
                .show(ui, |ui| show_narrow_proof(ui, bench, proof));
        }
        return;
    }
    // The field needs the whole height, so the bar too stands beside it.
    let (tabs, shown): (&[_], &[_]) = if whole.y < HEIGHT_FOR_ALL { (&TABS, &[open]) } else { (&[], &TABS) };
    let width = (whole.x * 0.46).clamp(350.0, 440.0).round();
    strip(Panel::right("beside"), Ink::PANEL, Margin::ZERO).exact_size(width).show(ui, |ui| {
        button_bar(ui, places, tabs, open);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(ui.available_rect_before_wrap().shrink(6.0)));
        show_narrow_proof(ui, bench, proof);
        show_tabs(ui, bench, shown);
    });
}

fn show_tabs(ui: &mut Ui, bench: &Bench, tabs: &[&'static str]) {
    ScrollArea::vertical().id_salt(tabs).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for &tab in tabs {
            if tabs.len() > 1 {
                ui.add_space(4.0);
                ui.section(tab);
            }
            match tab {
                TOOLS => show_tool_pad(ui, bench.tool),
                FIELD => {
                    show_size(ui, bench.plan().size());
                    show_squad_buttons(ui, &bench.draft);
                    show_cursor_pad(ui);
                }
                _ => {
                    show_title(ui, bench);
                    let first_row = [WorkshopAction::ShowWords, WorkshopAction::ShowRules].map(BigButton::action);
                    let second_row = [
                        BigButton::action(WorkshopAction::Save(Saving::Ask)),
                        BigButton::action(WorkshopAction::CopyCode { anyway: false }),
                        BigButton::action(ShowCourse::MyLevels),
                        BigButton::action(WorkshopAction::ShowDrafts),
                    ];
                    button_rows(ui, &[first_row.into(), second_row.into()]);
                }
            }
        }
    });
}

/// With the button that plays the level beside it.
fn show_narrow_proof(ui: &mut Ui, bench: &Bench, proof: &Proof) {
    // Room for two lines, so that the field stays where it is. More of them scroll.
    const HEIGHT: f32 = 52.0;
    let (headline, ink, detail) = proof.report(&bench.draft.puzzle());
    card(ink, Ink::NIGHT).inner_margin(4).show(ui, |ui| {
        ui.allocate_ui_with_layout(vec2(ui.available_width(), HEIGHT), Layout::right_to_left(Align::Center), |ui| {
            BigButton::new("Play it", WorkshopAction::Try).coloured(Ink::BLACK, Ink::GOLD).show(ui, 56.0);
            ui.with_layout(Layout::top_down(Align::LEFT), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.words(&headline, Style::heading(ink).at_most(1));
                let rows = ScrollArea::vertical().min_scrolled_height(0.0).max_height(ui.available_height());
                rows.show(ui, |ui| ui.words(&detail, Style::small(Ink::TEXT)));
            });
        });
    });
}

fn show_title(ui: &mut Ui, bench: &Bench) {
    let draft = &bench.draft;
    ui.words(title_or_untitled(&draft.title), Style::heading(Ink::GOLD).at_most(1));
    let state = match (&draft.file, draft.unsaved) {
        (_, true) => "Kept as a draft until you save",
        (Some(_), false) => "Saved under My levels",
        (None, false) if draft.puzzle().is_ok() => "A copy, for you to change",
        (None, false) => "Place soldiers, then goal marks",
    };
    ui.words(state, Style::small(Ink::DIM));
}

fn show_side(ui: &mut Ui, bench: &Bench, proof: &Proof) {
    ui.spacing_mut().item_spacing.y = 3.0;
    show_title(ui, bench);
    let puzzle = bench.draft.puzzle();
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

fn tools() -> impl Iterator<Item = (Tool, &'static Binding)> {
    bindings().iter().filter_map(|row| match row.action {
        PlayerAction::Edit(EditDraft::PickAndUse(tool)) => Some((tool, row)),
        _ => None,
    })
}

fn show_tools(ui: &mut Ui, picked: Tool) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.columns(2, |columns| {
        for (place, (tool, row)) in tools().enumerate() {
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

/// Pictures alone, with words about the one that is picked.
fn show_tool_pad(ui: &mut Ui, picked: Tool) {
    let mut tools: Vec<(Tool, &Binding)> = tools().collect();
    // The table lists them for two columns, which are the two rows here.
    tools = tools.iter().step_by(2).chain(tools.iter().skip(1).step_by(2)).copied().collect();
    let across = tools.len().div_ceil(2);
    let size = vec2((ui.available_width() + GAP) / across as f32 - GAP, FINGER);
    for tools in tools.chunks(across) {
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.x = 0.0;
            for &(tool, row) in tools {
                let button = Button::new("").fill(colour(Ink::SAND)).min_size(size);
                let area = ui.control(button, row.label, EditDraft::Pick(tool)).rect;
                ui.painter().sprite(icon(tool), area.center(), 1.0);
                if tool == picked {
                    ui.painter().outline(area.shrink(3.0), Ink::BLACK);
                    ui.painter().outline(area.shrink(1.0), Ink::ORANGE);
                }
            }
        });
    }
    if let Some((_, row)) = tools.iter().find(|(tool, _)| *tool == picked) {
        ui.words(row.label, Style::heading(Ink::GOLD));
        ui.words(how_to_use(picked), Style::small(Ink::TEXT));
    }
}

fn how_to_use(tool: Tool) -> &'static str {
    match tool {
        Tool::Soldier(_) => "Tap a cell to place or remove him.",
        Tool::Sandbag | Tool::Plate | Tool::Gate | Tool::Tent | Tool::Mark => "Tap a cell to place or remove one.",
        Tool::Turn => "Tap a soldier to turn him.",
        Tool::Freeze => "Tap a man to freeze or free him.",
        Tool::MarkFacing => "Tap a mark to choose its facing.",
        Tool::MarkRank => "Tap a mark to choose its rank.",
        Tool::Erase => "Tap a cell to empty it.",
    }
}

/// The cells of a large field are too small for a finger, so the cursor can be walked to one.
fn show_cursor_pad(ui: &mut Ui) {
    let steps =
        [("←", "left", Move::Left), ("↑", "up", Move::Up), ("↓", "down", Move::Down), ("→", "right", Move::Right)];
    let step = |(sign, name, way)| BigButton::new(format!("Cursor {name}"), EditDraft::Step(way)).showing(sign);
    button_rows(ui, &[steps.map(step).into_iter().chain([BigButton::action(EditDraft::Use(None))]).collect()]);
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
                    let size = ui.tappable(vec2(22.0, 22.0));
                    ui.control(Button::new(sign).min_size(size), &format!("{word} {name}s"), EditDraft::Resize(way));
                }
                let text = count(length.into(), name);
                match ui.is_narrow() {
                    true => ui.words(&text.replace(' ', "\n"), Style::small(Ink::TEXT)),
                    false => ui.words(&text, Style::small(Ink::TEXT).at_most(1)),
                };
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
