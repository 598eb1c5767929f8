//! The timeline under the field, which shows any earlier moment of the drill and changes nothing.

use bevy::prelude::*;
use bevy_egui::egui::style::HandleShape;
use bevy_egui::egui::{Button, Margin, Panel, Rect, Slider, Ui, WidgetType, pos2, vec2};

use super::input::OrderInput;
use super::sheet::SheetCursor;
use crate::art::Ink;
use crate::drill::{Grain, Point, Sight, Timeline};
use crate::game::actions::{Ask, Asked, SheetAction, SheetRow, TimelineAction, binding};
use crate::game::flow::Phase;
use crate::game::platform::{Job, Workers};
use crate::game::soldiers::{Drill, Resolved, Underway, slow_work};
use crate::game::ui::{Announce, Paint, Style, Toast, Widgets, strip};
use crate::game::view::{Moment, Motion};

const HEIGHT: f32 = 30.0;
const STEP_BUTTON: bevy_egui::egui::Vec2 = vec2(26.0, 22.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_timeline.in_set(Phase::Decide));
    app.add_systems(Update, (close_for_play, show_sight).chain().in_set(Phase::Follow));
}

/// It is on the game's entity while the timeline is open.
#[derive(Component)]
pub struct Scrubbing {
    timeline: Timeline,
    /// The last that was found. Its fields have gone to the view.
    pub sight: Sight,
    /// An army's next sight takes a while.
    looking: Option<Job<Option<Sight>>>,
    /// The order line's text when it was opened. Typing closes it.
    typed: String,
}

impl Scrubbing {
    /// `None` at the start, before any line.
    pub fn line(&self) -> Option<usize> {
        (self.sight.point != Point::START).then_some(self.sight.point.line)
    }

    pub fn caption(&self) -> String {
        let Sight { point, beats, place, .. } = &self.sight;
        if self.looking.is_some() {
            return "Looking…".into();
        } else if *point == Point::START {
            return "The start".into();
        }
        let mut caption = format!("Line {}", point.line + 1);
        if let Some(call) = place.first() {
            caption += &format!(", round {}/{}", call.round, call.times);
        }
        if *beats > 1 {
            caption += &format!(", beat {}/{beats}", point.beat);
        }
        caption
    }
}

fn handle_timeline(
    mut wishes: Asked<TimelineAction>,
    game: Single<(Entity, &Drill, &Underway, &mut SheetCursor, Option<&Scrubbing>)>,
    mut input: Single<&mut OrderInput>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let (entity, drill, underway, mut cursor, scrubbing) = game.into_inner();
    // Each is a step from what is shown, so of several in one frame only the last has a meaning.
    let Some(&wish) = wishes.read().last().filter(|_| underway.is_idle()) else { return };
    let Some(timeline) = scrubbing.map(|it| it.timeline.clone()).or_else(|| Timeline::of(drill.sheet())) else {
        commands.write_message(Toast::news("Give an order first. The timeline then goes back through the drill."));
        return;
    };
    let look = |point| timeline.look(drill.history(), point);
    let at_end = || Sight { point: timeline.end(), beats: 0, order: None, place: Vec::new(), fields: Vec::new() };
    let sight = scrubbing.map_or_else(at_end, |it| it.sight.clone());
    let look = match wish {
        TimelineAction::Close | TimelineAction::ChangeHere => {
            commands.entity(entity).remove::<(Scrubbing, Moment)>();
            if wish == TimelineAction::ChangeHere {
                commands.ask(SheetAction::Choose(SheetRow::of_line(sight.point.line)));
            }
            return;
        }
        TimelineAction::Open => look(cursor.choice.map_or(sight.point, |it| timeline.after_line(it.row.line))),
        // Until the end has been looked at, it is not known how many beats there are to go back through.
        TimelineAction::Step { grain: Grain::Beat, later: false } if scrubbing.is_none() => {
            look(sight.point).a_beat_earlier()
        }
        TimelineAction::Step { grain, later: true } => look(timeline.later(sight.point, sight.beats, grain)),
        TimelineAction::Step { grain, later: false } => look(timeline.earlier(sight.point, sight.beats, grain)),
        TimelineAction::Scrub(distance) => {
            let (point, share) = timeline.at_distance(distance);
            look(point).at_share(share)
        }
        TimelineAction::GoTo { line, rounds: Some(rounds) } if line < drill.sheet().len() => {
            look(timeline.after_rounds(line, rounds))
        }
        TimelineAction::GoTo { line, .. } => look(timeline.after_line(line)),
        TimelineAction::WhereItWentWrong(squad) => look(drill.where_it_went_wrong(squad).unwrap_or(timeline.end())),
    };
    cursor.leave(&mut input);
    let looking = Some(slow_work(drill, &workers, |watch| look.run(watch)));
    commands.entity(entity).remove::<Motion>().insert(Scrubbing {
        timeline,
        sight,
        looking,
        typed: input.text.clone(),
    });
}

fn close_for_play(
    mut resolved: MessageReader<Resolved>,
    game: Query<(Entity, &Scrubbing, &Underway, Has<Motion>)>,
    input: Single<&OrderInput>,
    mut commands: Commands,
) {
    let has_played = resolved.read().count() > 0;
    for (entity, scrubbing, underway, is_moving) in &game {
        if has_played || is_moving || !underway.is_idle() || input.text != scrubbing.typed {
            commands.entity(entity).remove::<(Scrubbing, Moment)>();
        }
    }
}

fn show_sight(game: Single<(Entity, &mut Scrubbing)>, mut commands: Commands) {
    let (entity, mut scrubbing) = game.into_inner();
    let Some(ended) = scrubbing.looking.as_ref().and_then(Job::take) else { return };
    scrubbing.looking = None;
    if let Ok(Some(mut sight)) = ended {
        commands.entity(entity).insert(Moment::new(std::mem::take(&mut sight.fields)));
        let order = sight.order.map(|order| order.to_string()).unwrap_or_default();
        scrubbing.sight = sight;
        commands.write_message(Announce(format!("{}. {order}", scrubbing.caption())));
    }
}

/// The strip under the field of a wide layout. `lines` is the length of the sheet.
pub fn show(ui: &mut Ui, lines: usize, scrubbing: Option<&Scrubbing>) {
    strip(Panel::bottom("timeline"), Ink::NIGHT, Margin::symmetric(8, 3)).exact_size(HEIGHT).show(ui, |ui| {
        // Its room is kept, so that the field does not jump at the first order.
        if lines == 0 {
            ui.disable();
        }
        show_controls(ui, lines, scrubbing);
    });
}

/// A narrow layout has the caption elsewhere.
pub fn show_controls(ui: &mut Ui, lines: usize, scrubbing: Option<&Scrubbing>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let (has_room, is_narrow) = (ui.available_width() >= 700.0, ui.is_narrow());
        let grains =
            if has_room { &[Grain::Line, Grain::Round, Grain::Beat][..] } else { &[Grain::Round, Grain::Beat] };
        for &grain in grains {
            step_button(ui, grain, false);
        }
        let caption_room = if is_narrow {
            0.0
        } else if has_room {
            250.0
        } else {
            210.0
        };
        let buttons_room = grains.len() as f32 * (ui.tappable(STEP_BUTTON).x + 3.0);
        show_slider(ui, lines, scrubbing, ui.available_width() - caption_room - buttons_room);
        for &grain in grains.iter().rev() {
            step_button(ui, grain, true);
        }
        if !is_narrow {
            ui.add_space(4.0);
            show_caption(ui, scrubbing);
        }
    });
}

fn show_caption(ui: &mut Ui, scrubbing: Option<&Scrubbing>) {
    let Some(scrubbing) = scrubbing else {
        ui.action_button(TimelineAction::Open);
        return;
    };
    let caption = ui.set(&scrubbing.caption(), Style::small(Ink::GOLD).at_most(1), ui.available_width());
    let label = format!("{}. Back to the end", scrubbing.caption());
    ui.control(Button::new(caption).frame_when_inactive(false), &label, TimelineAction::Close);
}

fn step_button(ui: &mut Ui, grain: Grain, later: bool) {
    let (name, arrowheads) = match grain {
        Grain::Line => ("line", 3_u8),
        Grain::Round => ("round", 2),
        Grain::Beat => ("beat", 1),
    };
    let (label, action) =
        (format!("A {name} {}", if later { "on" } else { "back" }), TimelineAction::Step { grain, later });
    let size = ui.tappable(STEP_BUTTON);
    let button = ui.control(Button::new("").min_size(size), &label, action);
    let way = if later { 1.0 } else { -1.0 };
    for head in 0..arrowheads {
        let base = button.rect.center() + vec2(way * (f32::from(head) * 6.0 - f32::from(arrowheads) * 3.0 + 1.0), 0.0);
        for column in 0..5_u8 {
            let height = 10.0 - 2.0 * f32::from(column);
            ui.painter()
                .fill(Rect::from_center_size(base + vec2(way * f32::from(column), 0.0), vec2(1.0, height)), Ink::TEXT);
        }
    }
    let key = binding(&action.into()).map(|row| row.key()).unwrap_or_default();
    button.on_hover_ui(|ui| _ = ui.words(&format!("{label} ({key})"), Style::small(Ink::TEXT)));
}

fn show_slider(ui: &mut Ui, lines: usize, scrubbing: Option<&Scrubbing>, width: f32) {
    let end = lines.max(1) as f64;
    let mut distance = scrubbing.map_or(end, |it| it.timeline.distance(it.sight.point, it.sight.beats));
    ui.spacing_mut().slider_width = width.max(40.0);
    ui.visuals_mut().widgets.inactive.bg_fill = crate::game::ui::colour(Ink::PANEL_LIGHT);
    let slider = Slider::new(&mut distance, 0.0..=end).show_value(false).smart_aim(false).trailing_fill(true);
    let response = ui.add(slider.handle_shape(HandleShape::Rect { aspect_ratio: 0.5 }));
    ui.name(&response, WidgetType::Slider, "Place on the timeline");
    if response.changed() {
        ui.ask(TimelineAction::Scrub(distance));
    }
    let rail = response.rect.shrink2(vec2(response.rect.height() / 5.0, 0.0));
    let at = |distance: f64| rail.left() + rail.width() * (distance / end) as f32;
    // A notch between each two lines, where they have room.
    for line in (1..lines).filter(|_| rail.width() / lines as f32 >= 6.0) {
        ui.painter().fill(Rect::from_center_size(pos2(at(line as f64), rail.center().y), vec2(2.0, 8.0)), Ink::NIGHT);
    }
    // It covers egui's own.
    let size = if ui.is_narrow() { vec2(20.0, 38.0) } else { vec2(8.0, 18.0) };
    let handle = Rect::from_center_size(pos2(at(distance), rail.center().y), size);
    ui.painter().notched(handle, if scrubbing.is_some() { Ink::GOLD } else { Ink::DIM });
}
