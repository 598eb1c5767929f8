//! The panel with the order line, and under it what the line means so far.

use bevy_egui::egui::{Align, Align2, Button, Id, Layout, Margin, Panel, Rect, Ui, Vec2, vec2};

use super::input::OrderInput;
use super::reading::Reading;
use super::sheet::Choice;
use crate::art::Ink;
use crate::drill::{Edit, Instruction};
use crate::game::actions::{LineAction, Piece};
use crate::game::ui::{BigButton, Paint, Style, TextBox, Widgets, card, colour, sentence, strip};
use crate::language::{self, Command, Voice, count};

const TYPED: Style = Style::body(Ink::TEXT).sized(19.0);
const REMARK: Style = Style::small(Ink::DIM).sized(13.0).at_most(1);

pub struct Line<'a> {
    pub reading: &'a Reading,
    /// What the preview comes to.
    pub prospects: &'a str,
    /// The row of the sheet that is being changed.
    pub choice: Option<Choice>,
    /// No order has been given yet.
    pub is_first: bool,
    pub has_keys: bool,
}

/// The panel of a wide layout. Returns whether the player has changed the text or moved the caret.
pub fn show(ui: &mut Ui, input: &mut OrderInput, line: &Line) -> bool {
    let panel = strip(Panel::bottom("order line"), Ink::NIGHT, Margin { left: 8, right: 8, top: 6, bottom: 0 });
    let shown = panel.exact_size(68.0).show(ui, |ui| {
        let has_changed = show_line(ui, input, line);
        ui.horizontal(|ui| show_remark(ui, input, line));
        has_changed
    });
    let area = shown.response.rect;
    ui.painter().fill(area.with_max_y(area.top() + 2.0), Ink::BORDER);
    shown.inner
}

fn text_box_id() -> Id {
    Id::new("order")
}

/// The line alone, with its buttons.
pub fn show_line(ui: &mut Ui, input: &mut OrderInput, line: &Line) -> bool {
    let (before, is_narrow) = ((input.text.clone(), input.caret), ui.is_narrow());
    let border = match (&input.objection, line.reading.commands.is_empty()) {
        (Some(_), _) => Ink::RED,
        (None, false) => Ink::GREEN,
        (None, true) => Ink::GOLD,
    };
    let margin = if is_narrow { Margin { left: 6, ..Margin::ZERO } } else { Margin::symmetric(6, 2) };
    card(border, Ink::BLACK).inner_margin(margin).show(ui, |ui| {
        let row = ui.tappable(vec2(ui.available_width(), 26.0));
        ui.allocate_ui_with_layout(vec2(ui.available_width(), row.y), Layout::right_to_left(Align::Center), |ui| {
            show_buttons(ui, input, line);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if let Some(Choice { row, inserts }) = line.choice {
                    let lead = if is_narrow {
                        ""
                    } else if inserts {
                        "Before "
                    } else {
                        "Line "
                    };
                    let within = row.part.map(|part| format!(".{}", part + 1)).unwrap_or_default();
                    ui.words(&format!("{lead}{}{within}", row.line + 1), Style::heading(Ink::GOLD).at_most(1));
                }
                if !is_narrow {
                    let prompt = ui.allocate_space(vec2(16.0, 16.0)).1;
                    ui.painter().caption(prompt.center(), Align2::CENTER_CENTER, "▶", Style::heading(border), 20.0);
                }
                show_text_box(ui, input, line);
            });
        });
    });
    if input.text != before.0 {
        input.start_afresh();
    }
    (&input.text, input.caret) != (&before.0, before.1)
}

/// From right to left.
fn show_buttons(ui: &mut Ui, input: &OrderInput, line: &Line) {
    let (label, face) = match line.choice {
        Some(Choice { inserts: true, .. }) => ("Insert it", "Insert"),
        Some(_) => ("Change it", "Change"),
        None => ("Give the order", "Give"),
    };
    if !ui.is_narrow() {
        ui.push_button(if input.shows_buttons { "Hide buttons" } else { "Order buttons" }, LineAction::ToggleButtons);
        if !input.text.is_empty() {
            ui.push_button("Clear", LineAction::Clear);
            ui.key_button("Enter", label, LineAction::Submit);
        }
    } else if !input.text.is_empty() || input.is_for_everybody {
        ui.spacing_mut().item_spacing.x = 3.0;
        let give = BigButton::new(label, LineAction::Submit).showing(face).coloured(Ink::BLACK, Ink::GOLD);
        let erase = BigButton::new("Delete last", LineAction::Build(Piece::DeleteLast)).showing("Erase");
        for button in [give, erase] {
            let button = button.show(ui, 50.0);
            ui.edits(&button, text_box_id());
        }
    }
}

fn show_text_box(ui: &mut Ui, input: &mut OrderInput, line: &Line) {
    let (id, select, is_narrow) = (text_box_id(), input.to_select.take(), ui.is_narrow());
    let style = if is_narrow { TYPED.sized(15.0) } else { TYPED };
    let shown = TextBox { id, label: "Order", style, active: line.has_keys, select }.show(ui, &mut input.text);
    input.caret = shown.caret;

    let (typed, painter) = (&input.text, ui.painter().with_clip_rect(shown.area().expand2(vec2(0.0, 3.0))));
    let continues = |candidate: &&String| candidate.get(..typed.len()).is_some_and(|it| it.eq_ignore_ascii_case(typed));
    let ghost = match (line.reading.completions.first().filter(continues), &input.objection) {
        (_, Some(objection)) => {
            let fault = shown.span(typed, objection.span.clone());
            painter.rect_filled(fault, 0.0, colour(Ink::RED).gamma_multiply(0.3));
            return painter
                .fill(Rect::from_min_size(fault.left_bottom(), vec2(fault.width().max(10.0), 2.0)), Ink::RED);
        }
        _ if typed.is_empty() && input.is_for_everybody && is_narrow => " Everybody, …",
        _ if typed.is_empty() && is_narrow => " Type an order, or tap Orders",
        _ if typed.is_empty() && line.is_first => " Type an order, such as: Turn East",
        (Some(candidate), _) if !typed.is_empty() && line.reading.commands.is_empty() => &candidate[typed.len()..],
        _ => return,
    };
    let end = shown.span(typed, typed.len()..typed.len());
    painter.caption(end.left_top(), Align2::LEFT_TOP, ghost, style.inked(Ink::DIM), f32::INFINITY);
}

/// The fault of a refused line, the reading of a valid one, or else what Tab offers.
pub fn show_remark(ui: &mut Ui, input: &OrderInput, line: &Line) {
    let is_narrow = ui.is_narrow();
    let (most_letters, message) = if is_narrow { (32, REMARK.at_most(2)) } else { (60, REMARK) };
    let offer_tab = |ui: &mut Ui, label: &str, text: &str| {
        let label: String = label.chars().take(most_letters).collect();
        let button = ui.key_button("Tab", &label, LineAction::Fill(text.to_owned()));
        ui.edits(&button, text_box_id());
    };
    let Reading { commands, completions, objection, is_edit } = line.reading;
    if let Some(objection) = &input.objection {
        objection.suggestion.iter().for_each(|mended| offer_tab(ui, mended, mended));
        ui.words(&sentence(&objection.message), message.inked(Ink::RED));
    } else if !commands.is_empty() {
        let (reading, prospects) = match &commands[..] {
            [Command::Edit(Edit::Delete(_))] if line.choice.is_some() => {
                ("The line will be deleted".into(), line.prospects.to_owned())
            }
            [Command::Give(Instruction::Teach(routine))] if !is_edit => {
                let cost = format!("costs {}, and moves nobody yet", count(routine.parts.len(), "order"));
                (language::reading(commands, Voice::Gruff), cost)
            }
            _ => (language::reading(commands, Voice::Gruff), line.prospects.to_owned()),
        };
        if is_narrow {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.words(&reading, REMARK.inked(Ink::GREEN));
                ui.words(&prospects, REMARK.inked(Ink::TEXT));
            });
            return;
        }
        let prospects = ui.set(&prospects, REMARK.inked(Ink::TEXT), ui.available_width() * 0.6);
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() - prospects.size().x - 16.0);
            ui.words(&reading, REMARK.inked(Ink::GREEN));
        });
        ui.add_space(8.0);
        ui.label(prospects);
    } else if let Some((first, others)) = completions.split_first() {
        offer_tab(ui, last_order(first), first);
        for candidate in others {
            let text = ui.set(last_order(candidate), Style::small(Ink::DIM), f32::INFINITY);
            if (text.size().x + 2.0 * ui.spacing().button_padding.x).max(ui.spacing().interact_size.x) + 2.0
                > ui.available_width()
            {
                break;
            }
            let button = Button::new(text).frame_when_inactive(is_narrow).min_size(ui.tappable(Vec2::ZERO));
            let label = format!("Suggestion: {}", last_order(candidate));
            let button = ui.control(button, &label, LineAction::Fill(candidate.clone()));
            ui.edits(&button, text_box_id());
        }
    } else if let Some(objection) = objection {
        ui.words(&sentence(&objection.message), message.inked(Ink::ORANGE));
    }
}

/// Only the order being completed, without those before it on the line.
fn last_order(line: &str) -> &str {
    line.trim_end_matches(['!', ' ', ':']).rsplit([';', '!', ':']).next().unwrap_or_default().trim()
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Event;
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::super::input::Objection;
    use super::*;
    use crate::game::ui::testing::{click, harness};
    use crate::language::parse_line;

    fn panel(input: OrderInput) -> Harness<'static, OrderInput> {
        harness(input, |ui, input| {
            let reading = Reading { commands: parse_line(&input.text).unwrap_or_default(), ..Reading::default() };
            show(ui, input, &Line { reading: &reading, prospects: "", choice: None, is_first: true, has_keys: true });
        })
    }

    #[test]
    fn the_line_has_the_focus_and_says_how_it_is_read() {
        let mut line = panel(OrderInput::default());
        assert!(line.get_by_label("Order").is_focused());
        line.event(Event::Text("r1 e; f".into()));
        line.run_steps(2);
        line.get_by_label("1st row, Turn East! Everybody, Go forward!");
        assert_eq!(click(&mut line, "Give the order"), [LineAction::Submit.into()]);
        assert!(line.get_by_label("Order").is_focused());
    }

    #[test]
    fn a_refused_line_offers_its_mending_and_can_be_typed_over() {
        let mut input = OrderInput::default();
        input.fill("trun east");
        input.enter(Some(Objection { message: "no".into(), span: 0..4, suggestion: Some("Turn East!".into()) }));
        let mut line = panel(input);
        line.get_by_label("Turn East!");
        line.event(Event::Text("f".into()));
        line.step();
        assert_eq!((line.state().text.as_str(), &line.state().objection), ("f", &None));
    }
}
