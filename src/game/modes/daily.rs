//! The Daily drill: its calendar, its streak, and the line that tells a result.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Response, Ui, vec2};

use super::Follow;
use super::generated::{GENERATING, no_level};
use super::victory::Solved;
use crate::arcade::{DailyLog, DailyResult, Month, day_of};
use crate::art::Ink;
use crate::campaign::medals;
use crate::game::actions::{Ask, Asked, CopyText, DailyAction, Focus};
use crate::game::flow::Phase;
use crate::game::session::{ActiveProfile, EarnsMedals, Keeping, Origin, StartGame, Won};
use crate::game::soldiers::Drill;
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{FINGER, Paint, Style, Tasks, Widgets, colour, deliver};
use crate::language::count;
use crate::puzzle::Day;
use crate::requests::Generate;

const TITLE: &str = "Daily drill";

pub fn plugin(app: &mut App) {
    app.insert_resource(Calendar { today: Day::today });
    app.add_systems(Update, (handle_daily, turn_the_page_at_midnight).in_set(Phase::Decide));
    app.add_systems(Update, (record_result, offer_the_calendar).in_set(Follow));
}

#[derive(Component)]
#[require(EarnsMedals)]
pub struct DailyDrill;

/// Where the date comes from, so that a test can let midnight pass.
#[derive(Resource)]
pub struct Calendar {
    pub today: fn() -> Day,
}

fn handle_daily(
    mut wishes: Asked<DailyAction>,
    calendar: Res<Calendar>,
    profile: Res<ActiveProfile>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    for &wish in wishes.read() {
        let (today, store) = ((calendar.today)(), profile.store.clone());
        match wish {
            DailyAction::ShowCalendar => match store.old_dailies(today) {
                Some(old) => tasks
                    .request("Looking…", old, move |found| deliver(dialog(store.add_dailies(found), today, today))),
                None => _ = commands.write_message(dialog(store.dailies(), today, today)),
            },
            DailyAction::Select(day) => _ = commands.write_message(dialog(store.dailies(), today, day)),
            DailyAction::Play(day) => play(day, &mut tasks),
            DailyAction::PlayToday => play(today, &mut tasks),
            DailyAction::CopyResult(day) => {
                if let Some(text) = store.dailies().share_line(day) {
                    commands.ask(CopyText { text, what: "your result" });
                }
            }
        }
    }
}

fn play(day: Day, tasks: &mut Tasks) {
    tasks.request(GENERATING, Generate::Daily(day.into()), |made| {
        made.map_or_else(no_level, |level| deliver(StartGame::level(level.0, Origin::Daily, Keeping::Attempt)))
    });
}

fn turn_the_page_at_midnight(
    mut last_seen: Local<Option<Day>>,
    calendar: Res<Calendar>,
    focus: Res<Focus>,
    dialogs: Query<&Dialog>,
    mut commands: Commands,
) {
    let is_open = dialogs.iter_many(focus.dialog).any(|top| top.title() == TITLE);
    let today = is_open.then(calendar.today);
    if last_seen.zip(today).is_some_and(|(last_seen, today)| last_seen != today) {
        commands.ask(DailyAction::ShowCalendar);
    }
    *last_seen = today;
}

fn record_result(
    mut wins: MessageReader<Won>,
    game: Single<(&Drill, Has<DailyDrill>)>,
    calendar: Res<Calendar>,
    profile: Res<ActiveProfile>,
) {
    let (drill, is_daily) = *game;
    for Won(best) in wins.read().filter(|_| is_daily) {
        if let Some(day) = drill.level().and_then(|level| day_of(level)) {
            let on_the_day = day == (calendar.today)();
            profile.store.record_daily(day, DailyResult { score: best.score(), helped: best.helped, on_the_day });
        }
    }
}

fn offer_the_calendar(game: Single<(Entity, &Solved), (With<DailyDrill>, Changed<Solved>)>, mut commands: Commands) {
    let (entity, solved) = *game;
    let mut card = solved.card().or_on_enter("Calendar", DailyAction::ShowCalendar);
    if let Some(day) = day_of(&solved.level) {
        card = card.or_called("Copy my result", DailyAction::CopyResult(day));
    }
    solved.offer(card, &mut commands.entity(entity));
}

fn days(month: Month) -> impl Iterator<Item = Day> {
    month.weeks().into_iter().flatten().flatten()
}

fn dialog(log: DailyLog, today: Day, chosen: Day) -> Dialog {
    let month = Month::of(chosen);
    let near = [month.previous(), month, month.next()].into_iter().flat_map(days).filter(|&day| day <= today);
    let about = format!("{}, par {}", chosen.company().name(), chosen.par());
    let text = format!(
        "Streak: {}. Longest: {}. A day counts if it is solved on that day (UTC).",
        count(log.streak(today), "day"),
        count(log.longest_streak(), "day")
    );
    let play = match chosen == today {
        true => Item::action(DailyAction::PlayToday).labelled("Play today's"),
        false => Item::action(DailyAction::Play(chosen)).labelled("Play this day's"),
    };
    let items = [
        play.beside(about),
        Item::action(DailyAction::CopyResult(chosen)).labelled("Copy my result").only_if(log.result(chosen).is_some()),
        Item::choice("Day", near, &chosen, |day| (day.to_string(), DailyAction::Select(day))),
        Item::custom(move |ui| show_month(ui, &log, today, chosen)),
    ];
    Dialog::new(TITLE, items).saying(text)
}

fn show_month(ui: &mut Ui, log: &DailyLog, today: Day, chosen: Day) {
    let month = Month::of(chosen);
    ui.add_space(6.0);
    ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
    ui.columns(3, |columns| {
        let first_of = |month| days(month).next().filter(|&day| day <= today).map(DailyAction::Select);
        first_of(month.previous()).map(|select| show_turn(&mut columns[0], "◀", "Earlier month", select));
        if columns[1].is_narrow() {
            columns[1].add_space(14.0);
        }
        columns[1].words(&month.title(), Style::body(Ink::SKY).centred());
        first_of(month.next()).map(|select| show_turn(&mut columns[2], "▶", "Later month", select));
    });
    // Seven days that a finger can hit take all of a phone's width.
    if ui.is_narrow() {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 4.0;
    }
    ui.columns(7, |columns| {
        for (ui, name) in columns.iter_mut().zip(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]) {
            ui.words(name, Style::small(Ink::DIM).centred());
        }
        let mut number = 0;
        for week in month.weeks() {
            for (ui, day) in columns.iter_mut().zip(week) {
                let size = vec2(ui.available_width(), ui.tappable(vec2(0.0, 36.0)).y);
                let Some(day) = day else {
                    ui.allocate_space(size);
                    continue;
                };
                number += 1;
                let won = log.result(day).map(|result| medals(result.score, Some(day.par())));
                let text = ui.set(
                    &format!("{number}\n "),
                    Style::small(if day == today { Ink::GOLD } else { Ink::TEXT }),
                    size.x,
                );
                let button =
                    Button::new(text).min_size(size).fill(colour(if day == chosen { Ink::BORDER } else { Ink::NIGHT }));
                let label = won.map_or_else(|| day.to_string(), |won| format!("{day}, {won} of 3 medals"));
                let area = ui
                    .add_enabled_ui(day <= today, |ui| ui.control(button, &label, DailyAction::Select(day)))
                    .inner
                    .rect;
                if let Some(won) = won {
                    ui.painter().medals(area.center_bottom() - vec2(0.0, 10.0), won, 1.0);
                }
            }
        }
    });
}

/// A narrow layout has room only for the sign.
fn show_turn(ui: &mut Ui, sign: &str, label: &str, select: DailyAction) -> Response {
    if !ui.is_narrow() {
        return ui.push_button(label, select);
    }
    let text = ui.set(sign, Style::heading(Ink::SKY), FINGER);
    let size = vec2(ui.available_width(), FINGER);
    ui.vertical_centered(|ui| ui.control(Button::new(text).min_size(size), label, select)).inner
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_calendar_shows_results_and_offers_past_days_only() {
        let [past, today, future] = [3, 10, 11].map(|day| Day::new(2027, 2, day).unwrap());
        let mut log = DailyLog::default();
        log.add(past, DailyResult { score: past.par(), helped: false, on_the_day: true });
        let calendar = dialog(log, today, today);
        assert_eq!(calendar.clone().click("2027-02-03, 3 of 3 medals"), [DailyAction::Select(past).into()]);
        assert_eq!(calendar.clone().click(&future.to_string()), []);
        assert_eq!(calendar.click("Play today's"), [DailyAction::PlayToday.into()]);
    }
}
