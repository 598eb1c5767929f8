//! The three notations of a field.

use fall_in::internal::drill::{Cell, Facing, Soldier};
use fall_in::internal::files::{Document, OrderLine, write_brackets, write_grid};

use super::*;

#[test]
fn a_grid_gives_each_soldier_his_place_facing_and_rank() {
    let field = load_field(&source("<  .  .   #\n.  g↑ s>* .\n"), Rank::Corporal).value;
    let frozen = Soldier { frozen: true, ..Soldier::new(Cell::new(1, 2), Facing::East, Rank::Sergeant) };
    let plain = Soldier::new(Cell::new(0, 0), Facing::West, Rank::Corporal);
    assert_eq!(field.soldiers(), [plain, Soldier::new(Cell::new(1, 1), Facing::North, Rank::Greenhorn), frozen]);
    assert_eq!(field.ground().sandbags(), [Cell::new(0, 3)]);
    assert_eq!(write_grid(&field), "c<  .   .   #\n.   g^  s>* .\n");
    assert_eq!(write_brackets(&field, Rank::Corporal), "[\"←\",\" \",\" \",\"#\"],\n[\" \",\"g↑\",\"s→*\",\" \"]\n");
}

#[test]
fn pasted_and_exported_samples_load() {
    for (name, grid) in [
        ("field-from-a-sheet.txt", ".......\n.^>..>.\n.....v.\n.......\n.^.....\n.<..<v.\n......."),
        ("field-with-rulers.txt", ".......\n.......\n.......\n..^^^..\n..vvv..\n..vvv..\n......."),
        ("field-from-a-spreadsheet.csv", "...#\n.c^s>*.\n...."),
    ] {
        assert_eq!(load_field(&case(name), Rank::Greenhorn), Loaded { value: field(grid), notices: vec![] }, "{name}");
    }
}

#[test]
fn every_spelling_of_a_field_gives_the_same_field() {
    for text in [
        ".^>\n…\n..v",
        ".\t^\t>\n.\t.\t.\n.\t.\tv",
        "\t^\t>\n\t\t\n\t\tv",
        ",^,>\n,,\n,,v",
        "\"\";\"^\";\">\"\n.; ;\n;;'v'",
        "sep=;\n;^;>\n;;\n;;v",
        r#"[[" ","↑","→"],[" "," "," "],[" "," ","↓"]]"#,
        r#"[[" ","\u2191","\u2192"],["","","."],[" "," ","\u2193"]"#,
        "[' ', '^', '>',],\n[' ',' ',' '], # nobody [here]\n[' ',' ','v'],]",
        "field = [\n  [\" \",\"↑\",\"→\"],\n  [\" \",\" \",\" \"],\n  [\" \",\" \",\"↓\"]\n];",
        "[\n [\n  \" \",\n  \"^\",\n  \">\"\n ],\n [\"\",\"\",\"\"],\n [\"\",\"\",\"v\"]\n]",
        "Column 1 2\n[\" \",\"↑\",\"→\"] row 1\n[\" \",\" \",\" \"] \"gap\"\n |\n v\n[\" \",\" \",\"↓\"] 2",
    ] {
        let loaded = load_field(&source(text), Rank::Greenhorn);
        assert_eq!(loaded, Loaded { value: field(". ^ >\n. . .\n. . v"), notices: vec![] }, "{text}");
    }
}

#[test]
fn tabs_are_cells_in_an_export_and_indents_before_spaced_cells() {
    assert_eq!(field("\t\t\n\t^\t\n\t\t"), field("...\n.^.\n..."));
    assert_eq!(field("\t^\n\tv"), field(".^\n.v"));
    assert_eq!(field("\t^ ^\n\tv #"), field("^^\nv#"));
}

#[test]
fn a_title_is_skipped_with_a_notice() {
    let titles = ["My field", "# Monday", "Parades", "Go west, young man", "Ann v Bo (final)", "[Draft] 2", "閲兵"];
    for title in titles {
        for rows in [". . ^ . . . .\n. . . . . . .", ";;^;;;;\n;;;;;;", "[\"\",\"\",\"^\",\"\",\"\",\"\",\"\"]"] {
            let loaded = load_field(&source(&format!("\n{title}\n{rows}")), Rank::Greenhorn);
            assert_eq!(loaded.value, field(rows), "{title}");
            assert_eq!(loaded.notices, [format!("sample:2: skipped the title line `{title}`")]);
        }
    }
    assert_eq!(field("My field\n..^...."), field("..^...."));
    for export in ["\"Monday, drill\",\"\",\"\"\n\"\",\"^\",\"\"", "sep=,\nMonday drill,,\n,^,"] {
        let loaded = load_field(&source(export), Rank::Greenhorn);
        assert!(loaded.value == field(".^.") && loaded.notices[0].contains("title"), "{export}");
    }
}

#[test]
fn a_row_with_a_wrong_character_is_never_a_title() {
    for first in [". x .", ".x.", "..xx..", "x x x", "xx yy zz", ". foo", "gv gx", "vvxv", "# x", "1 2 3"] {
        assert_eq!(drill_error(&format!("{first}\n. ^ .\n. . .")).position().unwrap().0, 1, "{first}");
    }
    assert_fault(drill_error("abc\n.^."), (1, 1), "if this line is a title");
    assert_fault(drill_error("Monday;drill;\n;^;"), (1, 1), "`Monday` is not a cell");
    assert_fault(drill_error("\"up\",\"left\"],\n[\" \",\" \"]"), (1, 1), "neither a row nor a ruler");
    assert_fault(drill_error("[\"up\",\"left\"],\n[\" \",\" \"]"), (1, 2), "is not a cell");
    assert_fault(drill_error("[\"up\",\"left\",\n[\" \",\" \"]"), (1, 2), "is not a cell");
}

#[test]
fn faults_name_their_place_and_cause() {
    for (text, position, cause) in [
        (". ^ .\n. .\n", (2, 4), "this row has 2 cells, but the first row has 3"),
        (". ^\n\n. . # .\n", (3, 5), "this row has 4 cells"),
        ("↑ ↑ x", (1, 5), "`x` is not a cell"),
        (". \u{1B}", (1, 3), r"`\u{1b}` is not a cell"),
        (". o", (1, 3), "a mark of a goal"),
        (". c^*", (1, 3), "only a sergeant can be frozen"),
        (". c ^", (1, 3), "`c` is not a cell"),
        (". ^\n. . # note", (2, 7), "`n` is not a cell"),
        (";^\n;^^", (2, 2), "`^^` is not a cell"),
        ("", (1, 1), "no rows"),
        ("[\" \",\"↑\"\n[\" \",\" \"]", (1, 9), "not closed"),
        ("[\" \",\"↑\"]\n[\" \",\" \"", (2, 9), "not closed"),
        ("[\" \",\"↑\"]\n\" \",\" \"]", (2, 1), "neither a row nor a ruler"),
        ("[[\" \",\"↑\"], \" \",\" \"]]", (1, 13), "damaged"),
        ("[\" \" \"↑\"]", (1, 6), "a comma"),
        ("[\" \",,\"↑\"]", (1, 6), "a cell in quotes"),
        ("[\" \",\"↑]", (1, 6), "never closed"),
        ("[\" \"]\n[]", (2, 2), "no cells"),
        ("[\" \"]\nthe end", (2, 1), "neither a row nor a ruler"),
    ] {
        assert_fault(drill_error(text), position, cause);
    }
}

#[test]
fn a_document_is_told_by_its_content() {
    let kind = |text: &str| match source(text).document(Rank::Greenhorn).map(|loaded| loaded.value) {
        Ok(Document::Field(_)) => "field",
        Ok(Document::Level(_)) => "level",
        Ok(Document::Roster(_)) => "roster",
        Ok(Document::Lesson(_) | Document::Script(_)) => "other",
        Err(_) => "error",
    };
    assert_eq!([". ^", ";^", "[\"^\"]", CLOSE_UP].map(kind), ["field", "field", "field", "level"]);
    assert_eq!(["Ann,Bo", "| E.Honda | M.Bison |", "[[\"Ann\",\"\"]]", "Ann\nBo", "a,b\nd,e"].map(kind), ["roster"; 5]);
    let typos = [". ^ x\n. . .", "My field\n;^;x\n;;", "[\"↑\",\"x\"], row 1", "gv gv gx", ""];
    assert_eq!(typos.map(kind), ["error"; 5]);
}

#[test]
fn the_json_line_lists_the_soldiers_or_counts_them() {
    let field = field(". s>*");
    let line = |order, most_soldiers| {
        let mut out = Vec::new();
        OrderLine { order, obeyed: 1, solved: false, score: 1, fields: &[&field], most_soldiers }
            .write(&mut out)
            .unwrap();
        String::from_utf8(out).unwrap()
    };
    let rest = r#""obeyed":1,"rows":1,"columns":2,"solved":false,"score":1"#;
    let soldier = r#"{"row":0,"column":1,"facing":"east","rank":"sergeant","frozen":true}"#;
    assert_eq!(line(Some("undo"), Some(1)), format!("{{\"order\":\"undo\",{rest},\"soldiers\":[{soldier}]}}\n"));
    assert_eq!(line(None, Some(0)), format!("{{\"order\":null,{rest},\"count\":1}}\n"));
}
