//! What the player gets when the machine, a file or a save is at fault.

use std::process::Command;

use fall_in::internal::art::{Ink, Mood, portrait};
use fall_in::internal::saves::{Pace, SaveSlot};

use super::desk::Desk;
use super::journeys::CLOSE_UP;

fn advice(game: &mut Command) -> String {
    let output = game.env("RUST_BACKTRACE", "1").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert!(said.contains("fall-in orders") && !said.contains("panicked") && !said.contains("backtrace"), "{said}");
    said
}

#[test]
fn no_display_and_no_adapter_get_advice_and_no_backtrace() {
    let desk = Desk::new();
    assert!(advice(desk.fall_in(&[]).env_remove("DISPLAY")).contains("no display"));
    let mut no_drivers = without_vulkan(&desk, &[]);
    no_drivers.env("__EGL_VENDOR_LIBRARY_FILENAMES", desk.path("no-driver.json"));
    assert!(advice(&mut no_drivers).contains("no graphics adapter"));
}

fn without_vulkan(desk: &Desk, arguments: &[&str]) -> Command {
    let (mut game, no_driver) = (desk.fall_in(arguments), desk.path("no-driver.json"));
    game.env("VK_ICD_FILENAMES", &no_driver).env("VK_DRIVER_FILES", &no_driver);
    game
}

#[test]
fn a_machine_without_vulkan_draws_with_opengl() {
    let mut desk = Desk::new();
    desk.start_as(without_vulkan(&desk, &[]));
    let art = portrait("Ryu", Mood::Calm);
    desk.wait_for("the hovered portrait", |desk| desk.screen().shows(&art, 5).then_some(()));
    desk.press("Return");
    let field = desk.control("The field").area();
    desk.wait_for("the ground", |desk| desk.screen().part(field).contains(&Ink::SAND.rgb()).then_some(()));
}

#[test]
fn opengl_can_be_asked_for_where_vulkan_is_there_too() {
    let mut desk = Desk::new();
    let mut game = desk.fall_in(&[]);
    game.env("WGPU_BACKEND", "gl");
    desk.start_as(game);
    let art = portrait("Ryu", Mood::Calm);
    desk.wait_for("the hovered portrait", |desk| desk.screen().shows(&art, 5).then_some(()));
    let libraries = std::fs::read_to_string(format!("/proc/{}/maps", desk.process_id())).unwrap();
    assert!(libraries.contains("libEGL") && !libraries.contains("libvulkan"), "{libraries}");
}

#[test]
fn a_bad_file_leaves_the_game_in_play_untouched_and_a_good_one_opens() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.type_text("\neast\n");
    desk.expect("chosen", &["Ryu"]);
    desk.press("ctrl+o");
    desk.type_text(&format!("{}\n\nforward\n", desk.file("bad.txt", ". ^\n. ? .\n")));
    assert_eq!(desk.expect("order", &["Turn East!", "Go forward!"])["soldiers"][0]["column"], 3);
    std::fs::create_dir(desk.path("lesson")).unwrap();
    desk.file("lesson/1.toml", CLOSE_UP);
    desk.press("ctrl+o");
    desk.type_text("\"lesson\"\n");
    desk.sees("Who is playing?");
    desk.press("Escape d");
    desk.expect("hover", &["Close up"]);

    // The next start resumes the level, and still knows its folder.
    desk.type_text("\nwest\n");
    desk.expect("order", &["Turn West!"]);
    desk.start(&[]);
    desk.press("Return F3 Right");
    desk.expect("chosen", &["Ryu"]);
    desk.expect("hover", &["Close up"]);
}

#[test]
fn play_leaves_training_alone_and_profiles_and_settings_are_kept_apart() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.menu(&["Options…", "Settings…", "Animation: more", "Animation: more"]);
    desk.press("Escape Escape Escape");
    desk.type_text("\neast\n");
    desk.expect("chosen", &["Ryu"]);
    desk.expect("order", &["Turn East!"]);
    assert_eq!(desk.store().settings().pace, Pace::Instant);
    desk.start(&["play", &desk.file("field.txt", "^ .")]);
    desk.type_text("west\n");
    desk.expect("order", &["Turn West!"]);

    for (flags, facing) in [(&["--profile", "Ada"][..], "north"), (&[], "east")] {
        desk.start(flags);
        desk.type_text("\nredo\n");
        desk.expect("chosen", &["Ryu"]);
        let line = desk.expect("order", &["redo"]);
        assert_eq!((&line["rows"], &line["soldiers"][0]["facing"]), (&7.into(), &facing.into()));
    }
}

#[test]
fn play_goes_on_when_nothing_can_be_saved_or_heard() {
    let mut desk = Desk::new();
    desk.file("data", "a file where the folder should be");
    desk.start(&["play", &desk.file("level.toml", CLOSE_UP)]);
    desk.type_text("w\nf3\nundo\n");
    assert_eq!(desk.expect("order", &["Turn West!", "Go forward 3 steps!"])["solved"], true);
    desk.expect("order", &["undo"]);
    assert!(!std::fs::read_to_string(desk.path("errors")).unwrap().contains("ALSA"), "no sound device is no error");
}

#[test]
fn a_game_that_could_not_be_saved_at_its_start_is_saved_once_it_can_be() {
    let mut desk = Desk::new();
    let (obstacle, level) = (desk.file("data", "a file where the folder should be"), desk.file("level.toml", CLOSE_UP));
    desk.start(&["play", &level]);
    desk.type_text("east\n");
    desk.expect("order", &["Turn East!"]);
    std::fs::remove_file(obstacle).unwrap();
    desk.type_text("west\n");
    desk.expect("order", &["Turn West!"]);
    desk.quit();
    desk.start(&["play", &level]);
    desk.type_text("f3\n");
    assert_eq!(desk.expect("order", &["Go forward 3 steps!"])["score"], 3);
}

#[test]
fn a_kill_in_the_middle_of_fast_play_loses_no_order_that_was_reported() {
    let mut desk = Desk::in_training();
    desk.set_clipboard(&"scatter\n".repeat(20_000));
    desk.press("ctrl+v");
    desk.expect("order", &["Go scatter!"; 3]);
    desk.kill();
    let reported = std::fs::read_to_string(desk.path("trace")).unwrap().matches("Go scatter!").count();
    let store = desk.store();
    assert!(store.resume(SaveSlot::Training).unwrap().0.history.done() >= reported);
    assert_eq!(store.take_notices(), [""; 0]);
}
