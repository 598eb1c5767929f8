//! Files in a local code page, read by people in several countries.

use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};

use super::*;

fn run_in(locale: &str, encoding: &'static Encoding, text: &str, arguments: &str) -> Run {
    let desk = Desk::new().with("file", encoding.encode(text).0);
    let input = File::open(desk.path("file")).unwrap();
    let output = desk.command(arguments).env("LANG", locale).stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

#[test]
fn a_single_name_is_read_in_the_code_page_of_the_users_country() {
    let western = "Inès Michèle Hélène Geneviève Anaïs Zoë Iñigo Muñoz Søren Håkon João Niccolò Jürgen Siân";
    for (locale, encoding, names) in [
        ("en_US.UTF-8", WINDOWS_1252, western),
        ("fr_FR.UTF-8", WINDOWS_1252, "Hélène Anaïs"),
        ("pl_PL.UTF-8", WINDOWS_1250, "Łukasz Małgorzata Paweł"),
        ("ru_RU.UTF-8", WINDOWS_1251, "Ольга"),
        ("el_GR.UTF-8", WINDOWS_1253, "Νίκος Μαρία"),
        ("tr_TR.UTF-8", WINDOWS_1254, "Ayşe Çağla"),
        ("ja_JP.UTF-8", SHIFT_JIS, "さくら 山田"),
    ] {
        for name in names.split(' ') {
            let run = run_in(locale, encoding, &format!("Bo,{name}\r\n"), "select --roster file right");
            assert_eq!(run.out.trim(), name, "{}", run.err);
            assert!(run.err.contains("file: read as "), "{}", run.err);
        }
    }
}

#[test]
fn a_whole_roster_is_read_rightly_where_the_locale_names_no_country() {
    for (bytes, second, encoding) in [
        (&include_bytes!("../../cases/files/roster-windows-1250.csv")[..], "Małgorzata", "windows-1250"),
        (include_bytes!("../../cases/files/roster-windows-1251.csv"), "Ольга", "windows-1251"),
        (&SHIFT_JIS.encode("さくら,山田\r\nケン,佐藤\r\n").0, "山田", "Shift_JIS"),
    ] {
        let run = Desk::new().with("file", bytes).run("select --roster file right");
        assert_eq!((run.out.trim(), run.err.contains(encoding)), (second, true), "{}", run.err);
    }
}

#[test]
fn the_punctuation_of_windows_1252_needs_no_letter_to_tell_it_by() {
    for order in ["“Turn East!”", "‘f2’", "•\tGo forward!", "– f3", "Turn\u{A0}East", "\u{A0}e", "«Turn East»"]
    {
        let run = run_in("en_GB.UTF-8", WINDOWS_1252, order, "orders --format json");
        assert_eq!(run.out, Desk::new().pipe(order, "orders --format json").out, "{order}");
    }
}

#[test]
fn every_reader_names_the_guess_once() {
    let level = CLOSE_UP.replace("Close up", "Étude");
    for (text, arguments) in [
        (&level[..], "check file"),
        (&level, "share file"),
        (&level, "solve file"),
        ("Étude\n. ^ .\n", "check file"),
        (". ^ é\n. . .\n", "check file"),
        ("“w”\n“f3”\n", "orders level.toml"),
        ("“w”\n“f3”\n", "orders level.toml --format replies"),
    ] {
        let run = run_in("de_DE.UTF-8", WINDOWS_1252, text, arguments);
        let said = (run.out + &run.err).split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(said.matches("read as windows-1252").count(), 1, "{arguments}: {said}");
    }
}
