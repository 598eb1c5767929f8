//! The top of the side panel: a level's brief and score, or Training's checklist of lessons.

use bevy_egui::egui::{Align2, Rect, pos2, vec2};

use super::EditLine;
use crate::art::Sprite;
use crate::art::palette::Ink;
use crate::drill::{Action, Lesson, Order, Rank, Step, Turn};
use crate::game::campaign::{ShowCourse, Standing, scores};
use crate::game::look::{Pen, Shortcut, Style};
use crate::game::session::{Origin, Posting};
use crate::game::workshop::Work;
use crate::game::yard::{Drill, Present};
use crate::language::count;
use crate::puzzle::Level;

/// Sergeants have no promotion to earn, but a newcomer still has their orders to learn.
const SERGEANTS_ORDERS: [Action; 5] = [
    Action::Turn(Turn::Left),
    Action::Turn(Turn::Right),
    Action::Turn(Turn::Backward),
    Action::Freeze,
    Action::Release,
];

/// Returns the bottom of what it drew.
pub fn draw_level(
    pen: &mut Pen,
    room: Rect,
    drill: &Drill,
    posting: &Posting,
    level: &Level,
    present: &Present,
    standing: &Standing,
) -> f32 {
    let mut top = room.top();
    if !level.brief.trim().is_empty() {
        top = pen
            .text(room.min, Align2::LEFT_TOP, &level.brief, Style::body(Ink::TEXT).wrapped(room.width()).at_most(8))
            .bottom()
            + 8.0;
    }
    let used = drill.history.orders().len();
    let [to_beat, best] = scores(level, standing.best.as_ref());
    let figures = [
        (
            "orders",
            used.to_string(),
            if level.par.is_some_and(|par| used > par as usize) { Ink::ORANGE } else { Ink::TEXT },
        ),
        to_beat,
        best,
        ("marks", format!("{}/{}", present.marks_met, level.goal.marks().len()), Ink::GREEN),
    ];
    top = pen.figures(pos2(room.left() - 2.0, top), room.width() + 4.0, &figures);

    let spare = present.field().soldiers().len().saturating_sub(level.goal.marks().len());
    if posting.origin == Origin::Workshop {
        for choice in Work::while_drilling() {
            top = pen.shortcut(pos2(room.left(), top + 14.0), &choice).bottom() - 2.0;
        }
    } else if spare > 0 {
        let text = format!("{} must march off the field.", count(spare, "greenhorn"));
        top = pen
            .text(pos2(room.left(), top + 6.0), Align2::LEFT_TOP, &text, Style::small(Ink::DIM).wrapped(room.width()))
            .bottom();
    }
    top
}

/// Returns the bottom of what it drew.
pub fn draw_training(pen: &mut Pen, room: Rect, drill: &Drill, present: &Present) -> f32 {
    let company: Vec<String> = present.ranks().map(|rank| count(present.count(rank), rank.name())).collect();
    let company = if company.is_empty() { "Nobody on the field".to_owned() } else { company.join(", ") };
    let roll = format!("{company} · seed {}", drill.history.seed());
    let top = pen.text(room.min, Align2::LEFT_TOP, &roll, Style::small(Ink::DIM).wrapped(room.width())).bottom();
    let Some(rank) = present.ranks().next() else { return top };

    let lessons: Vec<(Order, bool)> = if rank == Rank::Sergeant {
        let steps = &drill.history.steps()[..drill.history.done()];
        let given = |action| steps.iter().any(|step| matches!(step, Step::Order(order) if order.action == action));
        SERGEANTS_ORDERS.map(|action| (Order::everybody(action), given(action))).into()
    } else {
        Lesson::syllabus(rank).map(|lesson| (lesson.example(), present.lessons(rank).has(lesson))).collect()
    };
    let learnt = lessons.iter().filter(|lesson| lesson.1).count();
    let mut top =
        pen.section(pos2(room.left(), top + 12.0), room.width(), &format!("Lessons {learnt}/{}", lessons.len()));
    let aim = match rank.next() {
        Some(next) => format!("Give each order to make {}s.", next.name()),
        None => "Sergeants know these too.".to_owned(),
    };
    top =
        pen.text(pos2(room.left(), top), Align2::LEFT_TOP, &aim, Style::small(Ink::DIM).wrapped(room.width())).bottom()
            + 4.0;
    for (order, learnt) in lessons {
        let row = Rect::from_min_size(pos2(room.left(), top), vec2(room.width(), 20.0));
        top = row.bottom();
        let (touch, tick) = (pen.touch(row), row.left_center() + vec2(8.0, 0.0));
        pen.framed(Rect::from_center_size(tick, vec2(14.0, 14.0)), Ink::BORDER, Ink::NIGHT);
        if learnt {
            pen.sprite(Sprite::Tick, tick, 1.0);
        }
        let ink = if touch.hovered() {
            Ink::GOLD
        } else if learnt {
            Ink::GREEN
        } else {
            Ink::TEXT
        };
        let words = order.wording(pen.is_polite());
        pen.text(tick + vec2(16.0, 0.0), Align2::LEFT_CENTER, &words, Style::body(ink).cut(room.width() - 24.0));
        if touch.clicked() {
            pen.send(EditLine::Fill(words));
        }
    }
    if rank == Rank::Sergeant {
        top = pen
            .shortcut(
                pos2(room.left(), top + 16.0),
                &Shortcut::new("F3", "on to the campaign's puzzles", ShowCourse::Campaign),
            )
            .bottom();
    }
    top
}
