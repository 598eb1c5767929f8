//! Every form in which people save a file, on every notation.

use fall_in::internal::files::{Document, share_code};

use super::*;

/// Samples whose meaning does not hang on letter case or on the kind of their spaces.
fn drawings() -> Vec<String> {
    let bare_level = "rank = \"corporal\"\nsolution = [\"Turn West!\", 'f3']\nfield = \"\"\"\n. ^ sv\n\"\"\"\ngoal = '''\no cv .\n'''\n";
    let code = share_code(&level(CLOSE_UP)).unwrap() + "\n";
    let fields =
        [". c^ #\n. sv* v\n", "[\" \", \"c↑\"], row 1\n[' ', 'v']\ncolumn 1\n", "; c^;#\n\"v\";;\n", ",v\n#,\n"];
    fields.into_iter().chain([bare_level, &code]).map(str::to_owned).collect()
}

fn samples() -> Vec<String> {
    let rosters = [
        "| Zoë | Chun Li |\n|---|---|\n| | Åsa |\n",
        "[[\"Zoë\", \"\"],\n['Bo', \"Li, Jr.\"]]\n",
        "Zoë,\"Li, Jr.\"\n,Åsa\n",
        "Zoë;Bo\n;Åsa\n",
    ];
    drawings().into_iter().chain(rosters.into_iter().chain([CLOSE_UP]).map(str::to_owned)).collect()
}

fn load(bytes: impl AsRef<[u8]>) -> Loaded<Document> {
    let source = Source::from_bytes("sample", bytes).unwrap();
    source.document(Rank::Greenhorn).unwrap_or_else(|error| panic!("{error}\nin\n{}", source.text()))
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// As a word processor would: a quote opens after a space or a bracket, and closes elsewhere.
fn curled(text: &str) -> String {
    let before = std::iter::once(' ').chain(text.chars());
    let curl = |(character, before): (char, char)| match (character, " \n[,".contains(before)) {
        ('"', true) => '“',
        ('"', false) => '”',
        ('\'', true) => '‘',
        ('\'', false) => '’',
        _ => character,
    };
    text.chars().zip(before).map(curl).collect()
}

#[test]
fn layout_makes_no_difference() {
    for text in samples() {
        for changed in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{FEFF}{text}"),
            format!("{text}\u{1A}"),
            text.trim_end().to_owned(),
            format!("\n \n{}", text.replace('\n', "\n\n")),
            each_line(&text, |line| format!("    {line}  ")),
            each_line(&text, |line| format!("\t{line}")),
            each_line(&text, |line| format!("\u{A0}\u{A0}{line}\u{200B}")),
            curled(&text),
            format!("```text\n{text}```\n"),
            format!("  ~~~\n{text}  ~~~"),
        ] {
            assert_eq!(load(changed.as_str()), load(text.as_str()), "{changed}");
        }
    }
}

#[test]
fn capitals_and_odd_spaces_make_no_difference_outside_names() {
    for text in drawings() {
        for changed in
            [text.to_uppercase(), text.to_lowercase(), text.replace(' ', "\u{A0}"), curled(&text.to_uppercase())]
        {
            assert_eq!(load(changed.as_str()), load(text.as_str()), "{changed}");
        }
    }
}

#[test]
fn encodings_make_no_difference() {
    for text in samples().into_iter().chain(["\t^\n\t\n".to_owned(), "Zoë\tBo\n\tÅsa\n".to_owned()]) {
        let windows = text.replace('\n', "\r\n");
        let encodings = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf_16(&format!("\u{FEFF}{windows}"), order));
        for bytes in encodings {
            assert_eq!(load(bytes).value, load(text.as_str()).value, "{text}");
        }
    }
}

#[test]
fn a_local_code_page_gives_the_same_result_or_is_named_as_the_cause() {
    for text in samples().iter().flat_map(|text| [text.clone(), curled(text)]) {
        let (bytes, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(&text);
        if is_lossy || text.is_ascii() {
            continue;
        }
        let source = Source::from_bytes("sample", bytes).unwrap();
        match source.document(Rank::Greenhorn) {
            Ok(loaded) => {
                assert_eq!(loaded.notices, [source.guess().unwrap()]);
                assert!(source.text() != text || loaded.value == load(&text).value, "{text}");
            }
            Err(error) => assert!(source.text() != text && error.help().contains("which is a guess"), "{error}"),
        }
    }
}

#[test]
fn a_title_line_is_skipped_inside_a_fence_or_above_it() {
    for text in samples() {
        for (changed, line) in [
            (format!("Our drill for next Monday\n```\n{text}```"), 1),
            (format!("```\nOur drill for next Monday\n\n{text}```"), 2),
        ] {
            let notices = vec![format!("sample:{line}: skipped the title line `Our drill for next Monday`")];
            assert_eq!(load(changed.as_str()), Loaded { notices, ..load(text.as_str()) }, "{changed}");
        }
    }
}

#[test]
fn what_is_not_plain_text_is_refused_with_the_cause() {
    for (bytes, cause) in [
        (&b"PK\x03\x04\0\0\x08\0"[..], "Word"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0", "Word"),
        (br"{\rtf1\ansi Turn East!}", "RTF"),
        (b"\x7FELF\0\0", "not a text file"),
        (b".\0^\0", "UTF-16 with no byte order mark"),
        (b"\xFF\xFE.\0^", "cut short"),
    ] {
        assert!(Source::from_bytes("sample", bytes).unwrap_err().message().contains(cause), "{cause}");
    }
}
