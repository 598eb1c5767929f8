//! The drill book: each routine with its cost, and the order of it that is being carried out.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Button, Ui, vec2};

use crate::art::Ink;
use crate::drill::{Bookmark, History, Instruction, Routine};
use crate::game::actions::{DrillAction, LineAction};
use crate::game::ui::{Style, Widgets, colour};
use crate::language::Voice;
use crate::language::count;

/// `room` is how many routines the level allows, and `place` is where a call has got to.
pub fn show(ui: &mut Ui, history: &History, room: u8, place: &[Bookmark], is_stepped: bool) {
    let routines = history.book().routines();
    if routines.is_empty() && room == 0 {
        return;
    }
    ui.add_space(2.0);
    ui.section("Drill book");
    if routines.is_empty() {
        let how = format!("Room for {}. Teach one, then call it:", count(room.into(), "routine"));
        ui.words(&how, Style::small(Ink::DIM));
        ui.words("Teach hop: Turn East! Go forward!\nDo hop 3 times!", Style::small(Ink::GREEN));
    }
    for routine in routines {
        let bookmark = place.iter().find(|bookmark| bookmark.name == routine.name);
        let (width, label) = (ui.available_width(), format!("Change {}", routine.name));
        let text = ui.painter().layout_job(page(ui, routine, bookmark, width - 12.0));
        let button = Button::new(text).right_text("").gap(0.0).min_size(vec2(width, 0.0)).frame_when_inactive(false);
        let row = ui.control(button, &label, LineAction::ChangeRoutine(routine.name));
        if place.last().is_some_and(|innermost| innermost.name == routine.name)
            && !ui.clip_rect().contains_rect(row.rect)
        {
            row.scroll_to_me(None);
        }
    }
    let follows_a_call =
        matches!(history.sheet().backward().next().map(|line| &line.instruction), Some(Instruction::Call(_)));
    ui.horizontal_wrapped(|ui| match (place.is_empty(), is_stepped) {
        (true, _) if follows_a_call => _ = ui.action_button(DrillAction::Step),
        (true, _) => {}
        (false, is_stepped) => {
            ui.action_button(DrillAction::Step);
            if is_stepped {
                ui.push_button("Play on", DrillAction::PlayOn);
            }
            ui.key_button("Enter", "Skip", DrillAction::Skip);
        }
    });
}

fn page(ui: &Ui, routine: &Routine, bookmark: Option<&Bookmark>, width: f32) -> LayoutJob {
    let mut job = Style::body(Ink::GOLD).job(ui.ctx(), routine.name.as_str(), width);
    let mut append = |text: &str, ink: Ink, lit: bool| {
        let piece = Style::small(if lit { Ink::BLACK } else { ink }).job(ui.ctx(), text, width);
        let mut format = piece.sections[0].format.clone();
        format.background = if lit { colour(Ink::GOLD) } else { format.background };
        job.append("\n", 0.0, format.clone());
        job.append(&piece.text, 8.0, format);
    };
    for (number, part) in routine.parts.iter().enumerate() {
        append(&part.wording(Voice::Gruff), Ink::TEXT, bookmark.is_some_and(|bookmark| bookmark.part == number));
    }
    let round = bookmark.map(|it| format!(" · round {} of {}", it.round, it.times)).unwrap_or_default();
    append(&format!("cost {}{round}", routine.cost()), Ink::DIM, false);
    job
}
