//! Each notation reads back what it writes, and what other programs write.

use fall_in::internal::drill::{Action, Address, Axis, Facing, Ground, Order, Size, Soldier};
use fall_in::internal::files::{read_share_code, share_code, write_brackets, write_grid, write_level};
use fall_in::internal::puzzle::{Goal, Mark};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

/// Text rich in all that the notations give a meaning to.
const AWKWARD: &str = "[a-cvV \t\n\r\"'“”’\\\\|,;#=`~:.\\[\\]\u{0}\u{1B}\u{7F}\u{A0}\u{202E}\u{FEFF}ë閲😀-]{0,12}";

fn fields(side: impl Strategy<Value = usize> + Clone) -> impl Strategy<Value = Field> {
    let content = (0..10_u8, select(&Facing::ALL[..]), select(&Rank::ALL[..]), any::<bool>());
    (side.clone(), side, 0..=10_u8, vec(content, 49)).prop_map(|(rows, columns, crowding, contents)| {
        let size = Size::new(rows, columns).unwrap();
        let cells = size.cells().zip(contents).filter(|&(_, (roll, ..))| roll < crowding);
        let (sandbags, soldiers): (Vec<_>, Vec<_>) = cells.partition(|&(_, (roll, ..))| roll == 3);
        let soldiers = soldiers.into_iter().map(|(cell, (_, facing, rank, frozen))| Soldier {
            frozen: frozen && rank.freezes(),
            ..Soldier::new(cell, facing, rank)
        });
        Field::new(Ground::new(size, sandbags.into_iter().map(|(cell, _)| cell)), soldiers.collect()).unwrap()
    })
}

fn levels(side: impl Strategy<Value = usize> + Clone) -> impl Strategy<Value = Level> {
    let wish = (0..8, proptest::option::of(select(&Facing::ALL[..])), proptest::option::of(select(&Rank::ALL[..])));
    (fields(side), vec(wish, 49)).prop_map(|(field, wishes)| {
        let cells = field.size().cells().zip(wishes);
        let free = cells.filter(|&(cell, (roll, ..))| roll > 0 && !field.ground().has_sandbag(cell));
        let marks = free.map(|(cell, (_, facing, rank))| Mark { cell, facing, rank }).take(field.soldiers().len());
        Level::new(field.clone(), Goal::new(marks)).unwrap()
    })
}

fn orders() -> impl Strategy<Value = Vec<Order>> {
    let address = select(vec![Address::Everybody, Address::Nth(Axis::Row, 12), Address::Last(Axis::Column)]);
    let action = select(vec![Action::Face(Facing::North), Action::Forward, Action::Steps(1), Action::Release]);
    vec((address, action).prop_map(|(address, action)| Order::new(address, action)), 0..4)
}

fn rosters(name: &'static str) -> impl Strategy<Value = Roster> {
    // A name of nothing but invisible characters is read as an empty slot.
    let name = name.prop_filter("is visible", |name| {
        !name.contains(['\u{FEFF}', '\u{202E}']) || name.contains(char::is_alphabetic)
    });
    (1..4_usize, 1..4_usize, vec(name, 9))
        .prop_filter_map("has a fighter", |(rows, columns, names)| Roster::new(names.chunks(columns).take(rows)).ok())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn grids_and_brackets(original in fields(1..=4_usize), rank in select(&Rank::ALL[..])) {
        for text in [write_grid(&original), write_grid(&original).replace(' ', ""), write_brackets(&original, rank)] {
            prop_assert_eq!(load_field(&source(&text), rank), Loaded { value: original.clone(), notices: vec![] });
        }
    }

    #[test]
    fn exported_fields(original in fields(2..=4_usize), separator in select(vec!["\t", ";", ","])) {
        let row = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(separator).replace('.', "") + "\r\n";
        prop_assert_eq!(field(&write_grid(&original).lines().map(row).collect::<String>()), original);
    }

    #[test]
    fn level_files(bare in levels(1..=4_usize), words in [AWKWARD, AWKWARD, ".*"], par: Option<u32>, solution in orders()) {
        let [title, brief, hint] = words;
        let solution = solution.into_iter().map(Into::into).collect();
        let original = Level { title, brief, par, solution, ..bare.with_hint(hint) };
        let text = write_level(&original);
        prop_assert!(!text.contains(['\u{1B}', '\u{202E}']) && text.parse::<toml::Table>().is_ok(), "{}", text);
        prop_assert_eq!(level(&text), original);
    }

    #[test]
    fn strings_from_another_toml_writer(brief in AWKWARD) {
        let text = format!("brief = {}\nfield = '^'\ngoal = 'o'", toml::Value::from(brief.as_str()));
        prop_assert_eq!(level(&text).brief, brief);
    }

    #[test]
    fn share_codes(bare in levels(1..=7_usize), title in AWKWARD) {
        let original = Level { title, ..bare };
        prop_assert_eq!(read_share_code(&share_code(&original).unwrap()).unwrap(), original);
    }

    #[test]
    fn a_seven_by_seven_code_is_short(bare in levels(Just(7)), title in "[ -~]{50}") {
        let code = share_code(&Level { title, ..bare }).unwrap();
        prop_assert!(code.len() < 200 && code.chars().all(|character| character.is_ascii_alphanumeric()), "{}", code);
    }

    #[test]
    fn rosters_in_json(original in prop_oneof![rosters(AWKWARD), rosters("([a-zë,;\"=\\[\\\\-]{1,6})?")]) {
        prop_assert_eq!(roster(&serde_json::to_string_pretty(&names(&original)).unwrap()), original);
    }

    #[test]
    fn exported_rosters(original in rosters("([A-Zë][a-z ,\"'\n]{0,6}[a-z])?"), separator in select(&b"\t;,"[..])) {
        // In one column, nothing tells a comma in a name from a separator.
        prop_assume!(original.columns() > 1);
        let mut sheet = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        names(&original).iter().for_each(|row| sheet.write_record(row).unwrap());
        prop_assert_eq!(roster(&String::from_utf8(sheet.into_inner().unwrap()).unwrap()), original);
    }
}
