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
        let mut encodings =
            Vec::from([u16::to_le_bytes, u16::to_be_bytes].map(|order| utf_16(&format!("\u{FEFF}{windows}"), order)));
        let fancy = curled(&windows);
        let (bytes, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(&fancy);
        encodings.extend((!is_lossy).then(|| bytes.into_owned()));
        for bytes in encodings {
            assert_eq!(load(bytes).value, load(text.as_str()).value, "{text}");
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
fn a_roster_in_a_local_code_page_keeps_its_names_and_says_which_it_was() {
    let japanese = encoding_rs::SHIFT_JIS.encode("さくら,山田\r\nケン,佐藤\r\n").0;
    for (source, first_row, encoding) in [
        (case("roster-windows-1250.csv"), ["Łukasz", "Małgorzata"], "windows-1250"),
        (case("roster-windows-1251.csv"), ["Иван", "Ольга"], "windows-1251"),
        (Source::from_bytes("sample", japanese).unwrap(), ["さくら", "山田"], "Shift_JIS"),
    ] {
        let Loaded { value, notices } = source.roster().unwrap();
        assert_eq!(names(&value)[0], first_row);
        assert!(matches!(&notices[..], [notice] if notice.contains(encoding)), "{notices:?}");
    }
}

#[test]
fn one_accented_name_in_windows_1252_is_not_taken_for_another_code_page() {
    for name in "Inès Michèle Hélène Geneviève Anaïs Zoë Iñigo Muñoz Søren Håkon João Niccolò Jürgen Siân".split(' ')
    {
        let source = Source::from_bytes("sample", encoding_rs::WINDOWS_1252.encode(&format!("{name},Bo\r\n")).0);
        assert_eq!(names(&source.unwrap().roster().unwrap().value), [[name, "Bo"]]);
    }
}

#[test]
fn the_punctuation_of_windows_1252_is_read_rightly_with_no_letter_to_tell_it_by() {
    let orders = [
        "“Turn East!”",
        "‘f2’",
        "•\tGo forward!",
        "• e",
        "– f3",
        "Turn\u{A0}East",
        "\u{A0}e",
        "e\u{A0}",
        "f2 # it’s",
        "«Turn East»",
    ];
    let fields = [".\u{A0}^\u{A0}v\n", "\u{A0}\u{A0}. v\n", "…^\n", "[“^”,“v”]\n", "c^\u{A0}sv\r\n"];
    let misread = |text: &&str| {
        let source = Source::from_bytes("sample", encoding_rs::WINDOWS_1252.encode(text).0);
        source.map(|source| source.text().to_owned()) != Ok(text.replace('\r', ""))
    };
    assert_eq!(orders.into_iter().chain(fields).filter(misread).collect::<Vec<_>>(), [""; 0]);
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
