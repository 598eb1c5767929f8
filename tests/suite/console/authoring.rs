//! The commands that make and hand out levels: `check`, `share`, `levels`, `generate` and `gif`.

use std::fs;

use serde_json::json;

use super::{CLOSE_UP, Desk};

#[test]
fn check_passes_sound_files() {
    let no_par = CLOSE_UP.replace("par = 2", "");
    let no_solution = CLOSE_UP.replace("solution =", "#");
    let desk = Desk::new().with("field", ". ^\n# .").with("no-par", no_par).with("no-solution", no_solution);
    assert_eq!(
        desk.run("check field level.toml no-par no-solution").quiet().lines().collect::<Vec<_>>(),
        [
            "field: ok, a field of 2 × 2 with 1 soldier",
            "level.toml: ok, a level of 1 × 5 with 2 soldiers, par 2",
            "no-par: ok, a level of 1 × 5 with 2 soldiers, best known 2",
            "no-solution: ok, a level of 1 × 5 with 2 soldiers, par 2, no solution given",
        ]
    );
}

#[test]
fn check_names_each_kind_of_fault_and_goes_on() {
    let faults = [
        ("o o . . .", ". o . . o", "solved before"),
        ("3 steps", "2 steps", "does not end"),
        ("par = 2", "par = 3", "scores 2"),
        ("Turn West!", "Go scatter!", "scatter"),
        ("brief", "breif", "breif"),
    ];
    for (sound, faulty, cause) in faults {
        let run = Desk::new().with("bad.toml", CLOSE_UP.replace(sound, faulty)).run("check bad.toml level.toml");
        assert!(run.status == 1 && run.err.contains("bad.toml") && run.err.contains(cause), "{}", run.err);
        assert!(run.out.starts_with("level.toml: ok"));
    }
}

#[test]
fn a_code_stands_for_its_level_without_the_solution() {
    let desk = Desk::new();
    let code = desk.run("share level.toml").quiet();
    let level = desk.run(&format!("share {code}")).quiet();
    assert!(level.contains("Close up") && !level.contains("solution"));
    assert_eq!(desk.pipe(&level, "share -").quiet(), code);
    assert_eq!(desk.pipe(&code, "share -").quiet(), level);
    assert_eq!(desk.pipe("w; f3", &format!("orders {code} --last --format json")).each("solved"), json!([true]));
    desk.run(&format!("share {}", &code[..code.len() - 5])).fails(1, "code");
}

#[test]
fn the_campaign_is_exported_in_playing_order_with_or_without_solutions() {
    let desk = Desk::new();
    let listing = desk.run("levels").quiet();
    for (flags, has_solutions) in [("", true), ("--no-solutions", false)] {
        desk.run(&format!("levels --export out/levels --force {flags}")).quiet();
        desk.run("check out/levels").quiet();
        let mut files: Vec<_> =
            fs::read_dir(desk.path("out/levels")).unwrap().map(|file| file.unwrap().path()).collect();
        files.sort();
        let rows: Vec<&str> = listing.lines().filter(|row| row.starts_with("  ")).collect();
        assert!(!rows.is_empty() && rows.len() == files.len());
        for (row, file) in rows.iter().zip(files) {
            let level: toml::Table = fs::read_to_string(file).unwrap().parse().unwrap();
            let key = if level.contains_key("par") { "par" } else { "target" };
            assert!(row.contains(level["title"].as_str().unwrap()) && row.ends_with(&format!("{key} {}", level[key])));
            assert_eq!(level.contains_key("solution"), has_solutions);
        }
    }
    desk.run("levels --export level.toml").fails(1, "level.toml");
}

#[test]
fn a_generated_level_has_the_par_asked_and_its_seed_repeats_it() {
    let desk = Desk::new();
    let level = desk.run("generate --rank mixed --par 3 --seed 4").quiet();
    assert_eq!(desk.pipe(&level, "solve - --format json").each("par"), json!([3]));
    assert!(desk.pipe(&level, "check -").quiet().ends_with("par 3\n"));

    let random = desk.run("generate --rank corporal --par 2");
    let seed = random.err.split_whitespace().nth(1).unwrap();
    assert_eq!(desk.run(&format!("generate --rank corporal --par 2 --seed {seed}")).quiet(), random.out);
    desk.run("generate --rank corporal --par 900 --seed 1").fails(1, "par");
}

#[test]
fn a_gif_shows_the_orders_that_stand_or_else_the_solution() {
    let desk = Desk::new();
    let film = |script| {
        assert_eq!(desk.pipe(script, "gif level.toml --output out.gif").quiet(), "");
        fs::read(desk.path("out.gif")).unwrap()
    };
    let solution = film("");
    assert!(solution.starts_with(b"GIF89a"));
    assert!(film("e; undo; w; f3") == solution && film("e; w; f3") != solution);
}

#[test]
fn a_gif_that_fails_harms_no_file() {
    let desk = Desk::new().with("field", ". ^").with("old.gif", "old");
    desk.run("gif field --output old.gif").fails(1, "no orders");
    desk.pipe("e\nfly", "gif field --output old.gif").fails(1, "line 2");
    desk.run("gif level.toml --output ./level.toml").fails(1, "inputs");
    desk.run("gif level.toml --output nowhere/out.gif").fails(1, "nowhere");
    assert_eq!(["old.gif", "level.toml"].map(|name| fs::read_to_string(desk.path(name)).unwrap()), ["old", CLOSE_UP]);
}

#[test]
fn a_gif_replaces_another_kind_of_file_only_by_force() {
    let desk = Desk::new().with("essay", "My holidays");
    desk.run("gif level.toml --output essay").fails(1, "--force");
    assert_eq!(fs::read_to_string(desk.path("essay")).unwrap(), "My holidays");
    desk.run("gif level.toml --output level.toml --force").fails(1, "inputs");
    desk.run("gif level.toml --output essay --force").quiet();
    assert!(fs::read(desk.path("essay")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_gif_says_when_it_cannot_draw_the_title() {
    let titled = |title| CLOSE_UP.replace("Close up", title);
    let desk = Desk::new().with("greek", titled("Φάλαγγα και Ёлка")).with("chinese", titled("春麗"));
    assert_eq!(desk.run("gif greek --output out.gif").quiet(), "");
    assert!(desk.run("gif chinese --output out.gif").err.contains("not Latin, Greek or Cyrillic"));
}

#[test]
fn a_gif_refuses_a_script_past_the_file_limit_and_more_orders_than_it_holds() {
    let desk = Desk::new();
    desk.pipe("e;w\n".repeat(251), "gif level.toml --output out.gif").fails(1, "at most 500 orders");
    // It is refused before the bad line is reached.
    desk.pipe(format!("{}\n", "e;".repeat(2000)).repeat(51) + "fly", "gif level.toml -o out.gif")
        .fails(1, "over 100,000");
    let huge = fs::File::create(desk.path("huge")).unwrap();
    huge.set_len(65 << 20).unwrap();
    let run =
        desk.command("gif level.toml -o out.gif").stdin(fs::File::open(desk.path("huge")).unwrap()).output().unwrap();
    assert!(run.status.code() == Some(1) && String::from_utf8_lossy(&run.stderr).contains("limit of 64 MiB"));
}

#[test]
fn the_number_that_levels_prints_stands_for_the_level() {
    let desk = Desk::new();
    let levels = desk.run("levels --export out --format json").json_lines().remove(0);
    for level in [&levels[1], &levels[89]] {
        let [number, file] = ["number", "file"].map(|key| level[key].as_str().unwrap());
        assert!(desk.run("levels").quiet().contains(&format!("  {number} ")));
        assert!(desk.run(&format!("check {number}")).quiet().ends_with(&format!("par {}\n", level["par"])));
        assert_eq!(desk.run(&format!("share {number}")).quiet(), desk.run(&format!("share out/{file}")).quiet());
    }
    desk.run("solve 1-99").fails(1, "no level of this number");
    assert!(desk.with("1-2", CLOSE_UP).run("check 1-2").quiet().contains("1 × 5"), "a file goes first");
}

#[test]
fn check_and_mark_score_a_teaching_by_its_orders() {
    let level = "format = 2\nroutines = 1\npar = 3\nsolution = ['Teach hop: Turn East! Go forward!', 'Do hop 2 times!']
                 field = 'c^ ._ .+'\ngoal = '. . o'";
    let desk =
        Desk::new().with("sound", level).with("refused", level.replace("routines = 1", "")).with("typo", ". ^\n. ?");
    let run = desk.run("check sound refused typo --format json");
    assert_eq!((run.status, run.err.as_str()), (1, ""));
    let rows = run.json_lines().remove(0);
    let column = |key: &str| json!([0, 1, 2].map(|row| &rows[row][key]));
    assert_eq!(["ok", "score"].map(column), [json!([true, false, false]), json!([3, null, null])]);
    assert!(rows[1]["error"].as_str().unwrap().contains("routines") && rows[2]["line"] == 2 && rows[2]["column"] == 3);
    let marks = desk.with("script", "hop: e; f\nhop twice").run("mark sound script --format csv").quiet();
    assert!(marks.ends_with("script,true,3,3,,\n"), "{marks}");
}

#[test]
fn an_export_replaces_an_edited_level_only_by_force() {
    let desk = Desk::new();
    for (export, file) in
        [("levels --export out", "out/1-2-spearhead.toml"), ("share 1-2 --export own", "own/1-spearhead.toml")]
    {
        desk.run(export).quiet();
        desk.run(export).quiet();
        let original = fs::read_to_string(desk.path(file)).unwrap();
        fs::write(desk.path(file), "mine").unwrap();
        desk.run(export).fails(1, "--force");
        assert_eq!(fs::read_to_string(desk.path(file)).unwrap(), "mine");
        desk.run(&format!("{export} --force")).quiet();
        assert_eq!(fs::read_to_string(desk.path(file)).unwrap(), original);
    }
}

#[test]
fn share_says_when_a_level_cannot_be_solved() {
    for (level, cause) in [
        ("field = '^ # .'\ngoal = '. # o'", "sandbags part"),
        ("field = 'c> s> .'\ngoal = 'so co .'", "cannot be solved"),
        ("format = 3\nfield = '>= .'\ngoal = '. o'", "tent"),
        ("format = 3\nlimit = 1\nfield = 'c^ .'\ngoal = '. o'", "within the limit of 1"),
    ] {
        let run = Desk::new().pipe(level, "share -");
        assert!(run.out.starts_with("FALLIN") && run.err.contains(cause), "{level}: {}", run.err);
    }
}

#[test]
fn check_holds_a_level_to_its_limit_its_target_and_its_tents() {
    let camps = include_str!("../../cases/format-3.toml");
    assert!(Desk::new().pipe(camps, "check -").quiet().ends_with("a level of 2 squads, target 2, limit 3\n"));
    for (from, to, fault) in [
        ("limit = 3", "limit = 1", "below the target of 2"),
        ("target = 2", "target = 1", "the target is 1, but the solution scores 2"),
        ("\"Turn East!\"", "'s', 'w', 'e'", "1 over the limit"),
        ("o= o_", ".  o_", "row 1, column 1 of squad 2 has no mark"),
        ("o+ >", "o+ <", "does not end with the goal met"),
    ] {
        Desk::new().pipe(camps.replace(from, to), "check -").fails(1, fault);
    }
}
