//! The faults that players report in games like this one. Missing glyphs are tested beside the fonts.

use std::time::Duration;

use fall_in::internal::art::palette::Ink;
use fall_in::internal::art::{Mood, portrait};

use super::desk::Desk;

/// Long enough for the server to start repeating a held key.
const HELD: Duration = Duration::from_millis(1500);

fn hold(desk: &Desk, key: &str) {
    desk.xdotool(&format!("keydown {key}"));
    std::thread::sleep(HELD);
    desk.xdotool(&format!("keyup {key}"));
}

#[test]
fn typed_letters_are_not_game_keys_and_no_key_is_typed_into_the_next_screen() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.type_text("d\nwest\neast\ns\n");
    desk.expect("hover", &["E.Honda"]);
    desk.expect("chosen", &["E.Honda"]);
    desk.expect("order", &["Turn West!", "Turn East!", "Turn South!"]);

    // T opens the workshop's form. Held, it must not go on to type in it.
    desk.press("F4 c Up m");
    hold(&desk, "t");
    desk.press("x Escape ctrl+k");
    let code = desk.clipboard_when(|text| !text.is_empty());
    assert_eq!(fall_in::internal::files::read_share_code(&code).unwrap().title, "x");
}

#[test]
fn thirty_orders_typed_at_full_speed_need_no_mouse_and_lose_nothing() {
    let mut desk = Desk::in_training();
    let orders = ["Turn East!", "Go forward 1 step!", "Turn West!", "Go forward!", "Turn to me!"].repeat(6);
    desk.run("xdotool", &["type", "--delay", "0", &(orders.join("\r") + "\r")]);
    desk.expect("order", &orders);
}

#[test]
fn holding_enter_goes_through_one_screen_only() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.press("Escape");
    desk.move_to("Campaign");
    hold(&desk, "Return");
    // Still on the map, which that item opens, and not in its first level.
    desk.press("Right");
    assert_eq!(desk.next()["medals"], 0);

    // A key that is held for as long does repeat, so the game has passed over the repeats of Enter.
    desk.press("Return");
    hold(&desk, "x");
    desk.press("Return");
    desk.hears("xxx");
}

#[test]
fn a_held_arrow_repeats_and_a_tap_beside_it_counts_once() {
    let mut desk = Desk::new();
    let roster: String = (0..200).map(|row| format!("| a{row} | b{row} | c{row} |\n")).collect();
    desk.start(&["--roster", &desk.file("roster.md", &roster)]);
    desk.xdotool("keydown Down key Right keyup Down key Right");
    desk.expect("hover", &["a1", "b1", "c1"]);
    desk.xdotool("keydown Down");
    desk.expect("hover", &["c2", "c3", "c4", "c5"]);
    desk.xdotool("keyup Down");
}

#[test]
fn arrows_work_after_every_panel_and_the_large_portrait_is_the_one_under_the_cursor() {
    let mut desk = Desk::new();
    desk.start(&[]);
    let visits: [(&[&str], &str); 4] = [
        (&["Help…"], "Down Escape Escape"),
        (&["Options…", "Settings…"], "Down Escape Escape Escape"),
        (&["Make and teach…", "Open…"], "a Escape Escape Escape"),
        (&[], "Escape"),
    ];
    for ((page, keys), name) in visits.into_iter().zip(["E.Honda", "Blanka", "Guile", "Balrog"]) {
        desk.menu(page);
        desk.press(&format!("{keys} Right"));
        desk.expect("hover", &[name]);
        desk.hears(name);
        let art = portrait(name, Mood::Calm);
        desk.wait_for("the hovered portrait", |desk| desk.screen().shows(&art, 5).then_some(()));
    }
}

#[test]
fn full_screen_and_quit_work_inside_a_dialog() {
    let mut desk = Desk::in_training();
    desk.press("F1 F11");
    desk.wait_for("the setting", |desk| desk.store().settings().full_screen.then_some(()));
    desk.quit();
}

#[test]
fn undo_and_restart_during_an_animation_leave_nothing_half_moved() {
    let mut desk = Desk::in_training();
    let area = desk.control("The field").area();
    let field = |desk: &Desk| desk.screen().part(area);
    // The pointer starts in the middle of the screen, where it would have a soldier described.
    desk.point_at("Order", 0.5, 0.5);
    desk.press("ctrl+z");
    desk.expect("order", &["undo"]);
    let is_sand = |pixel: &[u8; 3]| *pixel == Ink::SAND.rgb();
    let at_rest = desk.wait_for("the field", |desk| {
        let before = field(desk);
        std::thread::sleep(HELD);
        Some(field(desk)).filter(|field| field.iter().any(is_sand) && *field == before)
    });
    for (key, word) in [("ctrl+z", "undo"), ("F5", "restart")] {
        desk.type_text("forward 4\n");
        desk.expect("order", &["Go forward 4 steps!"]);
        desk.press(key);
        assert_eq!(desk.expect("order", &[word])["soldiers"].as_array().unwrap().len(), 9);
        desk.wait_for("the field as it was", |desk| (field(desk) == at_rest).then_some(()));
    }
}

#[test]
fn the_window_survives_hiding_and_every_size_and_keeps_its_order_line_in_view() {
    for (scale, sizes) in
        [("1", [(800, 600), (3840, 2160)]), ("1.5", [(1200, 900), (1920, 1080)]), ("2", [(1600, 1200), (1400, 1050)])]
    {
        let mut desk = Desk::with_screen("3840x2160x24");
        let mut game = desk.fall_in(&["play", &desk.file("field.txt", "^ .")]);
        game.env("WINIT_X11_SCALE_FACTOR", scale);
        desk.start_as(game);
        let window = desk.window();
        desk.xdotool(&format!(
            "windowunmap --sync {window} sleep 0.2 windowmap --sync {window} windowsize {window} 1 1"
        ));
        desk.focus();
        desk.type_text("east\n");
        desk.expect("order", &["Turn East!"]);
        for (width, height) in sizes {
            desk.xdotool(&format!("windowmove {window} 0 0 windowsize {window} {width} {height}"));
            desk.wait_for("the order line and the panel at the window's edges", |desk| {
                let [_, top, _, bottom] = desk.controls().iter().find(|it| it.label == "Order")?.area();
                let screen = desk.screen();
                (top > height * 3 / 4
                    && bottom < height
                    && (0..40).any(|x| screen.has(x, top.midpoint(bottom), &Ink::GOLD.rgb()))
                    && screen.has(width - 2, 4, &Ink::PANEL.rgb())
                    && screen.has(2, height - 2, &Ink::BLACK.rgb()))
                .then_some(())
            });
        }
    }
}

#[test]
fn the_first_window_leaves_a_small_screen_room_for_its_taskbar() {
    let mut desk = Desk::with_screen("1366x768x24");
    desk.start(&[]);
    let geometry = desk.run("xdotool", &["getwindowgeometry", &desk.window()]);
    assert!(geometry.contains("1280x648"), "{geometry}");
}

#[test]
fn at_rest_with_the_line_focused_the_main_thread_sleeps() {
    let mut desk = Desk::in_training();
    desk.type_text("east\nturn we");
    desk.expect("order", &["Turn East!"]);
    let status = format!("/proc/{0}/task/{0}/status", desk.process_id());
    let wakings = || {
        std::fs::read_to_string(&status)
            .unwrap()
            .lines()
            .filter(|line| line.contains("ctxt_switches"))
            .collect::<String>()
    };
    desk.wait_for("a spell without a single frame", |_| {
        let before = wakings();
        std::thread::sleep(HELD);
        (wakings() == before).then_some(())
    });
}
