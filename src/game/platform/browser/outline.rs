//! Tells the page what is on screen, from the tree that egui builds for screen readers.
//!
//! A canvas has no text, so the page makes elements of it. It must also know what a tap is on before the game does,
//! because a phone shows its keyboard only during the tap.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Node, NodeId, Role, Toggled, TreeUpdate};
use bevy_egui::egui::{self, TextEdit, WidgetRect};
use bevy_egui::{EguiContext, EguiOutput, EguiPostUpdateSet};
use serde::Serialize;

use super::page;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, report_outline.after(EguiPostUpdateSet::ProcessOutput));
}

/// `web/outline.js` has the same types.
#[derive(Serialize, Default, PartialEq)]
#[serde(rename_all = "camelCase")]
struct Outline {
    /// In the order of reading, without what a dialog covers.
    parts: Vec<Part>,
    has_dialog: bool,
    text_box: Option<TextBox>,
    announcements: Vec<Announcement>,
}

#[derive(Serialize, PartialEq)]
#[serde(rename_all = "camelCase")]
struct Part {
    /// In decimal, because a number in JavaScript has only 53 bits.
    id: String,
    kind: Kind,
    name: String,
    area: Area,
    is_enabled: bool,
    is_focused: bool,
    is_checked: Option<bool>,
    /// It changes the text box that has the keys, as a suggestion does.
    edits_text: bool,
}

#[derive(Serialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Text,
    Picture,
    Button,
    Checkbox,
    /// One that does not have the keys.
    TextBox,
}

/// The one that has the keys.
#[derive(Serialize, PartialEq)]
struct TextBox {
    name: String,
    text: String,
    /// In code points.
    selection: [usize; 2],
    area: Area,
}

#[derive(Serialize, PartialEq)]
struct Announcement {
    id: String,
    text: String,
}

/// The left, top, right and bottom, in CSS pixels.
type Area = [i32; 4];

fn report_outline(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    window: Single<&Window>,
    mut reported: Local<Outline>,
) -> Result {
    let (mut context, output) = egui.into_inner();
    let Some(tree) = &output.platform_output.accesskit_update else { return Ok(()) };
    let outline = outline(context.get_mut(), tree, output.pixels_per_point / window.scale_factor());
    if outline != *reported {
        page::set_outline(&serde_json::to_string(&outline)?);
        *reported = outline;
    }
    Ok(())
}

fn outline(context: &egui::Context, tree: &TreeUpdate, scale: f32) -> Outline {
    let mut outline = Outline { has_dialog: context.memory(|it| it.top_modal_layer().is_some()), ..default() };
    let mut named: HashMap<NodeId, &Node> = HashMap::new();
    for (id, node) in &tree.nodes {
        match node.live() {
            Some(_) => outline.announcements.push(Announcement { id: id.0.to_string(), text: name(node).into() }),
            None if !name(node).trim().is_empty() => _ = named.insert(*id, node),
            None => {}
        }
    }
    for widget in uncovered_widgets(context) {
        let id = widget.id.accesskit_id();
        let Some(node) = named.get(&id) else { continue };
        let shown = widget.interact_rect;
        let area = [shown.min.x, shown.min.y, shown.max.x, shown.max.y].map(|side| (side * scale).round() as i32);
        let (kind, name, value) = (kind(node), name(node).to_owned(), node.value().unwrap_or_default());
        if kind == Kind::TextBox && id == tree.focus {
            let selection = selection(context, widget.id).unwrap_or([value.chars().count(); 2]);
            outline.text_box = Some(TextBox { name, text: value.into(), selection, area });
            continue;
        }
        outline.parts.push(Part {
            id: id.0.to_string(),
            name: if kind == Kind::TextBox { format!("{name}: {value}") } else { name },
            kind,
            area,
            is_enabled: !node.is_disabled(),
            is_focused: id == tree.focus,
            is_checked: node.toggled().map(|it| it == Toggled::True),
            edits_text: node.controls().contains(&tree.focus),
        });
    }
    outline
}

/// The tree does not say which layer a node is in.
fn uncovered_widgets(context: &egui::Context) -> Vec<WidgetRect> {
    let mut layers: Vec<_> = context.viewport(|it| it.prev_pass.widgets.layer_ids().collect());
    layers.retain(|&layer| context.memory(|it| it.is_above_modal_layer(layer)));
    layers.sort_by_key(|layer| (layer.order, layer.id.value()));
    context.viewport(|it| layers.iter().flat_map(|&layer| it.prev_pass.widgets.get_layer(layer)).copied().collect())
}

/// A label's text is its value.
fn name(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

fn kind(node: &Node) -> Kind {
    match node.role() {
        Role::Button | Role::Link | Role::RadioButton => Kind::Button,
        Role::CheckBox => Kind::Checkbox,
        Role::TextInput | Role::MultilineTextInput => Kind::TextBox,
        Role::Image => Kind::Picture,
        _ => Kind::Text,
    }
}

fn selection(context: &egui::Context, text_box: egui::Id) -> Option<[usize; 2]> {
    let range = TextEdit::load_state(context, text_box)?.cursor.char_range()?;
    Some(range.sorted_cursors().map(|cursor| cursor.index.0))
}
