//! Draws the order line, what it means so far, and the keys.

use bevy::prelude::{Res, Single};
use bevy_egui::egui::{Align2, Rect, Sense, pos2, vec2};

use super::keys::Submit;
use super::line::OrderLine;
use super::preview::{Preview, Reading};
use super::{EditLine, Layout};
use crate::art::palette::Ink;
use crate::drill::Forecast;
use crate::game::Launched;
use crate::game::campaign::{Retry, ShowCourse};
use crate::game::input::COMMAND;
use crate::game::look::{Easel, Pen, Shortcut, Style, sentence};
use crate::game::menu::{Open, Share};
use crate::game::view::{Lens, Steer};
use crate::game::yard::{Drill, OrderIssued};
use crate::language::{Command, grouped};

const REMARK: Style = Style::small(Ink::DIM).sized(13.0);

pub fn draw_order_line(
    mut easel: Easel,
    line: Single<&OrderLine>,
    game: Single<(&Drill, &Reading, &Preview)>,
    lens: Single<&Lens>,
    launched: Res<Launched>,
) {
    let (drill, reading, preview) = *game;
    let mut pen = easel.pen("order line");
    let strip = Layout::new(pen.window()).line;
    pen.fill(strip, Ink::NIGHT);
    pen.fill(strip.with_max_y(strip.top() + 2.0), Ink::BORDER);
    pen.sense(strip, Sense::CLICK | Sense::DRAG);

    let frame = Rect::from_min_size(strip.min + vec2(8.0, 7.0), vec2(strip.width() - 16.0, 34.0));
    let is_valid = !reading.commands.is_empty();
    let border = if line.objection.is_some() {
        Ink::RED
    } else if is_valid {
        Ink::GREEN
    } else {
        Ink::GOLD
    };
    pen.framed(frame, border, Ink::BLACK);
    pen.text(frame.left_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, "▶", Style::heading(border));
    let button = Shortcut::new("Enter", "give the order", Submit);
    let typing = frame.shrink2(vec2(30.0, 2.0)).with_max_x(frame.right() - pen.shortcut_width(&button) - 16.0);
    if is_valid {
        pen.shortcut(typing.right_center() + vec2(8.0, 0.0), &button);
    }

    let typed = line.text.text();
    let continues =
        |candidate: &&String| candidate.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed));
    let ghost = match reading.completions.first().filter(continues) {
        _ if typed.is_empty() && drill.history.steps().is_empty() => " Type an order, such as: Turn East",
        Some(candidate) if !typed.is_empty() && !is_valid && line.objection.is_none() => &candidate[typed.len()..],
        _ => "",
    };
    let fault = line.objection.as_ref().map(|objection| objection.span.clone());
    if let Some(byte) = pen.text_line(typing, &line.text, Style::body(Ink::TEXT).sized(19.0), ghost, fault) {
        pen.send(EditLine::Caret(byte));
    }
    draw_remark(
        &mut pen,
        Rect::from_min_max(pos2(frame.left() + 4.0, frame.bottom()), strip.max - vec2(12.0, 0.0)),
        &line,
        reading,
        preview,
    );
    pen.key_bar(&shortcuts(drill, &lens, launched.no_hints));
}

/// One row under the line: the reading of a valid line, the fault of a refused one, or else what Tab offers.
fn draw_remark(pen: &mut Pen, row: Rect, line: &OrderLine, reading: &Reading, preview: &Preview) {
    let say = |pen: &Pen, left: f32, text: &str, ink: Ink| {
        pen.text(pos2(left, row.center().y), Align2::LEFT_CENTER, text, REMARK.inked(ink).cut(row.right() - left))
            .right()
            + 14.0
    };
    let offer_tab = |pen: &mut Pen, left: f32, label: &str, text: &str| {
        let label: String = label.chars().take(60).collect();
        pen.shortcut(pos2(left, row.center().y), &Shortcut::new("Tab", label, EditLine::Fill(text.to_owned()))).right()
            + 14.0
    };
    if let Some(objection) = &line.objection {
        let left =
            objection.suggestion.as_ref().map_or(row.left(), |mended| offer_tab(pen, row.left(), mended, mended));
        say(pen, left, &sentence(&objection.message), Ink::RED);
    } else if !reading.commands.is_empty() {
        let wordings: Vec<String> = reading.commands.iter().map(|command| command.wording(false)).collect();
        let left = say(pen, row.left(), &wordings.join("  "), Ink::GREEN);
        say(pen, left, &prospects(preview.forecasts()), Ink::TEXT);
    } else if let Some((first, others)) = reading.completions.split_first() {
        // Only the order being completed, without those before it on the line.
        let last_order = |text: &str| {
            text.trim_end_matches(['!', ' ']).rsplit([';', '!']).next().unwrap_or_default().trim().to_owned()
        };
        let mut left = offer_tab(pen, row.left(), &last_order(first), first);
        for candidate in others {
            let text = pen.lay_out(&last_order(candidate), Style::small(Ink::DIM));
            if left + text.size().x > row.right() {
                break;
            }
            let area = pen.put(pos2(left, row.center().y - text.size().y / 2.0), text);
            if pen.touch(area).clicked() {
                pen.send(EditLine::Fill(candidate.clone()));
            }
            left = area.right() + 18.0;
        }
    } else if let Some(objection) = &reading.objection {
        say(pen, row.left(), &sentence(&objection.message), Ink::ORANGE);
    }
}

fn prospects(forecasts: &[Forecast]) -> String {
    let kinds: [(fn(&Forecast) -> bool, &str); 4] = [
        (|man| man.obeys, "will obey"),
        (|man| man.blocked, "will be blocked"),
        (|man| man.deserts, "will desert"),
        (|man| man.ignores && !man.obeys, "will not listen"),
    ];
    let counted = kinds.into_iter().map(|(is, words)| (forecasts.iter().filter(|man| is(man)).count(), words));
    let parts: Vec<String> =
        counted.filter(|&(many, _)| many > 0).map(|(many, words)| format!("{} {words}", grouped(many))).collect();
    if parts.is_empty() && !forecasts.is_empty() { "nobody is named".into() } else { parts.join(" · ") }
}

fn shortcuts(drill: &Drill, lens: &Lens, no_hints: bool) -> Vec<Shortcut> {
    let command = |key: String, label: &str, command: Command| Shortcut::new(key, label, OrderIssued::from(command));
    let mut keys = vec![
        Shortcut::new("Esc", "menu", Open::Menu),
        Shortcut::new("F1", "orders", Open::Help),
        command(format!("{COMMAND}+Z"), "undo", Command::Undo),
    ];
    if drill.level.is_some() && !no_hints {
        keys.push(command("F2".into(), "hint", Command::Hint));
    }
    if lens.colours_by_facing() || lens.is_steered() {
        keys.extend([
            Shortcut::new("PgUp", "in", Steer::Zoom { closer: true, about: None }),
            Shortcut::new("PgDn", "out", Steer::Zoom { closer: false, about: None }),
            Shortcut::told("Alt+←↑↓→", "pan"),
            Shortcut::new(format!("{COMMAND}+0"), "fit", Steer::Fit),
        ]);
    }
    keys.extend([
        Shortcut::new("F3", "levels", ShowCourse::Current),
        Shortcut::new("F5", "restart", Retry),
        command(format!("{COMMAND}+Y"), "redo", Command::Redo),
        Shortcut::told("↑↓", "history"),
        Shortcut::new(format!("{COMMAND}+C"), "copy orders", Share::Orders),
    ]);
    keys
}
