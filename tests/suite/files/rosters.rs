//! The three notations of a roster.

use fall_in::internal::roster::BuiltIn;

use super::*;

#[test]
fn pasted_samples_load() {
    let table = case("roster-table.md");
    assert_eq!(table.roster().unwrap().value, BuiltIn::Super.roster());
    let lists = case("roster-from-source.txt").roster().unwrap().value;
    assert_eq!(names(&lists), [["", "Zoë", "Iñigo"], ["Åsa", "", "O'Neil, Jr."]]);
}

#[test]
fn every_spelling_of_a_roster_gives_the_same_roster() {
    for text in [
        "| Ann | |\n|:--|--:|\n| Bo | Cy Li |",
        "|Ann||\n|Bo|Cy Li",
        "Ann | |\n--- | ---\nBo | Cy Li",
        "const names: string[][] = [['Ann', null], // top\n ['Bo', 'Cy Li',],]; // [done]",
        "teams[\"red\"] = [ # two rows\n[\"\\u0041nn\", \" \"], [\"Bo\", \"Cy Li\"]]\nprint(teams[0])",
        "The roster is, as ever, [[\"Ann\", \"\"], [\"Bo\", \"Cy Li\"]].",
        "[\"Ann\", \"\"],\n[\"Bo\", \"Cy Li\"]",
        r#"{{"Ann", ""}, {"Bo", "Cy Li"}}"#,
        r#"String[][] all = new String[][] { new String[] {"Ann", null}, new String[] {"Bo", "Cy Li"} };"#,
        r#"all := [][]string{{"Ann", ""}, {"Bo", "Cy Li"}}"#,
        r#"{"fighters": [["Ann", ""], ["Bo", "Cy Li"]]}"#,
        "[('Ann', ''), ('Bo', 'Cy Li')]",
        "all = (('Ann', ''), ('Bo', 'Cy Li'))",
        "Ann,\nBo, Cy Li",
        "\"Ann\";\"\"\n\"Bo\" ; \"Cy Li\"",
        "sep=;\nAnn;\nBo;Cy Li",
        "Ann\t\nBo\tCy Li",
    ] {
        let loaded = source(text).roster().unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(
            (names(&loaded.value), loaded.notices),
            (vec![vec!["Ann", ""], vec!["Bo", "Cy Li"]], vec![]),
            "{text}"
        );
    }
}

#[test]
fn names_are_kept_as_written() {
    for (text, kept) in [
        ("O’Neil,“Iron” MIKE", ["O’Neil", "“Iron” MIKE"]),
        ("\"Iron\" Mike,\"The \"\"Ox\"\"\"", ["\"Iron\" Mike", "The \"Ox\""]),
        ("[CPU] Ann,Bo [2]", ["[CPU] Ann", "Bo [2]"]),
        ("{CPU} Ann,Bo ('the ox')", ["{CPU} Ann", "Bo ('the ox')"]),
        ("Li, Jr.;=1+1", ["Li, Jr.", "=1+1"]),
        ("a;b\tc,d", ["a;b", "c,d"]),
        ("\"a;b\",\"c\td\"", ["a;b", "c\td"]),
        ("\"two\nlines\",A|B", ["two\nlines", "A|B"]),
        ("| A\\|B | [[C]] |", ["A|B", "[[C]]"]),
        ("[[‘O’Neil’, “ Bo\u{A0}”]]", ["O’Neil", " Bo\u{A0}"]),
        (r#"[['O\'Neil]', "\ud83d\ude00"]]"#, ["O'Neil]", "😀"]),
    ] {
        assert_eq!(names(&roster(text)), [kept]);
    }
}

#[test]
fn rows_of_empty_slots_and_single_columns_are_kept() {
    assert_eq!(names(&roster(",\nAnn,\n,")), [["", ""], ["Ann", ""], ["", ""]]);
    assert_eq!(names(&roster("| | |\n|-|-|\n|Ann||")), [["", ""], ["Ann", ""]]);
    assert_eq!(names(&roster("Chun Li\nBo")), [["Chun Li"], ["Bo"]]);
    assert_eq!(names(&roster("Ann\n\"\"\nBo")), [["Ann"], [""], ["Bo"]]);
}

#[test]
fn a_title_that_a_spreadsheet_padded_is_a_fighter_but_not_silently() {
    for text in ["Class 4b,,\nAnn,Bo,Cy", "Values,,\nAnn,Bo,Cy", "Monday;\n;\nAnn;Bo"] {
        let loaded = source(text).roster().unwrap();
        assert!(text.starts_with(names(&loaded.value)[0][0]));
        assert!(matches!(&loaded.notices[..], [notice] if notice.contains("is read as a fighter")), "{text}");
    }
}

#[test]
fn a_padded_title_above_an_empty_row_is_skipped() {
    let loaded = source("Class 4b,\n,\nAnn,Bo").roster().unwrap();
    assert_eq!(names(&loaded.value), [["Ann", "Bo"]]);
    assert_eq!(loaded.notices, ["sample:1: skipped the title line `Class 4b`"]);
    assert_eq!(roster("\"Class 4b, Monday\",\"\"\n\"\",\"\"\n\"Ann\",\"Bo\""), loaded.value);
}

#[test]
fn a_semicolon_in_one_name_does_not_part_a_comma_roster() {
    for (text, wanted) in [
        ("Ann,Bo\nCy;Jr,Di", [["Ann", "Bo"], ["Cy;Jr", "Di"]]),
        ("Ann;Jr,Bo\nCy,Di", [["Ann;Jr", "Bo"], ["Cy", "Di"]]),
        ("Our class\nAnn,Bo\nCy,Di;Jr", [["Ann", "Bo"], ["Cy", "Di;Jr"]]),
        ("Class 4b, Monday\nAnn;Bo\nCy;Di", [["Ann", "Bo"], ["Cy", "Di"]]),
    ] {
        assert_eq!(names(&roster(text)), wanted, "{text}");
    }
    assert!(source("Ann,Bo\nCy;Jr,Di").roster().unwrap().notices[0].contains("`;` is read as part of a name"));
}

#[test]
fn a_roster_that_two_separators_fit_is_read_by_the_first_but_not_silently() {
    for text in ["Ann,Bo;Jr", "Smith, Ann;Jones, Bo\nKhan, Cy;Lee, Di"] {
        let loaded = source(text).roster().unwrap();
        assert_eq!(names(&loaded.value)[0][0], text.split(';').next().unwrap());
        assert_eq!(loaded.notices, ["sample:1: `,` is read as part of a name, and `;` as the separator"]);
    }
}

#[test]
fn faults_name_their_place_and_cause() {
    for (text, position, cause) in [
        ("| Ann | Bo |\n| Cy |", (2, 7), "this row has 1 slot, but the first row has 2"),
        ("Ann,Bo\nCy,Di,Ed", (2, 7), "this row has 3 slots"),
        ("[['Ann'],\n ['Bo', 'Cy']]", (2, 9), "this row has 2 slots"),
        (" , \n,", (1, 2), "no fighter"),
        ("Ann;Bo\nCy;Di;Jr.", (2, 7), "the separator here is `;`"),
        ("{{Ann, Bo}, {Cy, Di}}", (1, 3), "in quotes"),
        ("[]", (1, 1), "no fighter"),
        ("", (1, 1), "no fighter"),
        ("[['Ann'], ['Bo']", (1, 1), "never closed"),
        ("[['Ann' 'Bo']]", (1, 9), "a comma"),
        ("[[Ann, Bo]]", (1, 3), "in quotes"),
        ("[Ann, Bo]", (1, 2), "in quotes"),
        ("Ann,\"Bo\nCy,Di", (1, 5), "never closed"),
    ] {
        assert_fault(source(text).roster().expect_err(text), position, cause);
    }
}
