//! How the rules bear a million soldiers: `cargo bench --no-default-features --bench army`. A part's name after
//! that, such as `edits`, runs it alone.
//!
//! Every figure is a ratio within this run, between the best of several tries on each side.
#![allow(clippy::unwrap_used)]

#[path = "../tests/suite/rules/oracle.rs"]
mod oracle;
mod usage;

use std::fs;
use std::hint::black_box;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use fall_in::internal::drill::{
    Action, Address, Book, Call, Cell, Facing, Field, Ground, MAX_STEPS, March, Name, Order, Promotion, Rank, Report,
    Size, Soldier, Terrain,
};
use fall_in::internal::files::{Source, write_brackets, write_grid};
use fall_in::internal::language::{parse_instruction, parse_order};
use fall_in::internal::puzzle::Controller;

const MILLION: u32 = 1_000_000;
const TRIES: usize = 9;
const FORWARD: Order = Order::everybody(Action::Forward);

fn main() {
    // `cargo test --all-targets` runs this too, without the flag, and has no use for timings.
    if std::env::args().any(|argument| argument == "--bench") {
        // The first must run while this process is small: see `usage::peak_memory_of`.
        let parts: [(&str, fn()); 7] = [
            ("memory", console_memory),
            ("growth", growth),
            ("hash-maps", against_hash_maps),
            ("files", blocked_files),
            ("endless", endless_marches),
            ("winding", winding_marches_and_calls),
            ("edits", edits),
        ];
        let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
        for (name, measure) in parts {
            if wanted.as_ref().is_none_or(|wanted| wanted == name) {
                measure();
            }
        }
    }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    usage::timed(|| drop(black_box(work()))).0.as_secs_f64() * 1e3
}

fn heading(title: &str, columns: [&str; 2], target: &str) {
    println!("\n{title:48}{:>14}{:>14}{:>9}   {target}", columns[0], columns[1], "ratio");
}

/// Prints the best times of two pieces of work, tried in turn, and the second over the first.
fn compare(name: &str, tries: usize, mut first: impl FnMut() -> f64, mut second: impl FnMut() -> f64) {
    let (first, second) = (0..tries).fold((f64::MAX, f64::MAX), |best, _| (first().min(best.0), second().min(best.1)));
    println!("  {name:46}{first:>11.2} ms{second:>11.2} ms{:>8.1}×", second / first);
}

fn time_order(field: &Field, order: Order) -> f64 {
    let mut field = field.clone();
    milliseconds(|| field.obey(order))
}

/// One beat alone, without the work that an order does once however long it marches.
fn time_beat(field: &Field) -> f64 {
    let mut march = March::new(field.ground(), 1);
    for soldier in field.soldiers() {
        march.enlist(*soldier, field.ground());
    }
    milliseconds(|| march.beat())
}

fn after(field: &Field, order: Order) -> (Field, Report) {
    let mut field = field.clone();
    let report = field.obey(order);
    (field, report)
}

fn scattered(field: &Field) -> Field {
    after(field, Order::everybody(Action::Scatter)).0
}

fn growth() {
    heading("Ten times the soldiers", ["100,000", "1,000,000"], "target: at most 13×");
    let blocks = [MILLION / 10, MILLION].map(|count| Field::parade(count, Rank::Sergeant));
    let load = |name, [small, large]: [String; 2]| {
        let time =
            |text: &str| milliseconds(|| Source::from_bytes("army", text).unwrap().drill(Rank::Sergeant).unwrap());
        compare(name, TRIES, || time(&small), || time(&large));
    };
    load("load grid notation", blocks.each_ref().map(write_grid));
    load("load bracket notation", blocks.each_ref().map(|block| write_brackets(block, Rank::Sergeant)));

    let crowds = blocks.each_ref().map(scattered);
    let frozen = blocks.each_ref().map(|block| after(block, Order::everybody(Action::Freeze)).0);
    let on_parade = ["e", "left", "r3 e", "oc s", "freeze", "f", "f10", "oc f", "scatter", "or scatter"];
    let kinds = [(&blocks, "", &on_parade[..]), (&frozen, "", &["release"]), (&crowds, " (in a crowd)", &["f", "f10"])];
    for ([small, large], setting, orders) in kinds {
        for order in orders.iter().map(|wording| parse_order(wording).unwrap()) {
            compare(&format!("{order}{setting}"), TRIES, || time_order(small, order), || time_order(large, order));
        }
    }
}

fn against_hash_maps() {
    heading("One beat of a million", ["the game", "hash maps"], "target: at least 10×");
    let block = Field::parade(MILLION, Rank::Corporal);
    for (name, field) in [("a crowd", scattered(&block)), ("a block", block)] {
        let plain = || {
            let mut men = field.soldiers().iter().map(|&soldier| oracle::Man { soldier, marching: true }).collect();
            milliseconds(|| oracle::beat(field.ground(), &mut men))
        };
        compare(&format!("{name}, the beat alone"), 3, || time_beat(&field), plain);
        compare(&format!("{name}, the whole order"), 3, || time_order(&field, FORWARD), plain);
    }
}

fn corporals(rows: usize, columns: usize, facing: impl Fn(Cell) -> Option<Facing>) -> Field {
    let size = Size::new(rows, columns).unwrap();
    let soldiers = size.cells().filter_map(|cell| Some(Soldier::new(cell, facing(cell)?, Rank::Corporal)));
    Field::new(Ground::new(size, []), soldiers.collect()).unwrap()
}

fn blocked_files() {
    heading("One file through the whole field", ["free march", "blocked file"], "target: at most 3×");
    let free = Field::parade(MILLION, Rank::Corporal);
    // Back and forth along each line, and on to the next at its end. Only the last man faces the edge.
    let wind = |line: u16, along: u16, [forth, back, onward]: [Facing; 3]| match (line % 2, along) {
        (0, 999) | (1, 0) => Some(onward),
        (0, _) => Some(forth),
        _ => Some(back),
    };
    let by_rows =
        corporals(1000, 1000, |cell| wind(cell.row, cell.column, [Facing::East, Facing::West, Facing::South]));
    let by_columns =
        corporals(1000, 1000, |cell| wind(cell.column, cell.row, [Facing::South, Facing::North, Facing::East]));
    for (name, file) in [("along the rows", by_rows), ("along the columns", by_columns)] {
        assert_eq!(after(&file, FORWARD).1.stuck, MILLION as usize);
        compare(&format!("{name}, the beat alone"), TRIES, || time_beat(&free), || time_beat(&file));
        compare(
            &format!("{name}, the whole order"),
            TRIES,
            || time_order(&free, FORWARD),
            || time_order(&file, FORWARD),
        );
    }
}

fn endless_marches() {
    let endless = Order::everybody(Action::Steps(MAX_STEPS));
    heading(&endless.to_string(), ["fewer steps", "all steps"], "target: about 1×");
    let block = Field::parade(MILLION, Rank::Corporal);
    let needed = after(&block, endless).1.longest_stride;
    let enough = Order::everybody(Action::Steps(needed.into()));
    let name = format!("a million, against the {needed} steps they take");
    compare(&name, 3, || time_order(&block, enough), || time_order(&block, endless));

    let one_runner = corporals(1001, 2048, |cell| match (cell.row, cell.column) {
        (1000, 0) => Some(Facing::East),
        (..1000, ..1000) => Some(Facing::West),
        _ => None,
    });
    assert_eq!(after(&one_runner, endless).1.longest_stride, 2047);
    let name = "all but one stopped: 2,047 steps against 1";
    compare(name, TRIES, || time_order(&one_runner, FORWARD), || time_order(&one_runner, endless));
}

/// A block of sergeants on a field whose top row is gates, with a plate under one of them.
fn gated_block(count: u32) -> Field {
    let block = Field::parade(count, Rank::Sergeant);
    let gates = (0..block.size().columns()).map(|column| (Cell::new(0, column), Terrain::Gate));
    let ground = Ground::with_terrain(block.size(), gates.chain([(block.soldiers()[0].cell, Terrain::Plate)]));
    Field::new(ground, block.soldiers().to_vec()).unwrap()
}

fn winding_marches_and_calls() {
    let order = |wording| parse_order(wording).unwrap();
    let gated = [MILLION / 10, MILLION].map(gated_block);
    let circling = [MILLION / 10, MILLION].map(|count| after(&Field::parade(count, Rank::Sergeant), order("@r")).0);
    let book = Book::default().after(&parse_instruction("stair: f; r; f; l").unwrap()).unwrap();
    let time_call = |field: &Field, times| {
        let (mut field, name) = (field.clone(), Name::new("stair").unwrap());
        milliseconds(|| field.call(Call { address: Address::Everybody, name, times }, &book).unwrap())
    };

    heading("Ten times the soldiers, under the taught rules", ["100,000", "1,000,000"], "target: at most 13×");
    for (name, [small, large]) in [("10 steps among gates", &gated), ("10 steps with a standing order", &circling)] {
        compare(name, 3, || time_order(small, order("f10")), || time_order(large, order("f10")));
    }
    compare("a call of 8 orders", 3, || time_call(&gated[0], 2), || time_call(&gated[1], 2));

    heading("Ten times as long, for a million", ["short", "long"], "target: at most 10×");
    compare(
        "3 beats against 30",
        3,
        || time_order(&circling[1], order("f3")),
        || time_order(&circling[1], order("f30")),
    );
    compare("a call of 4 orders against 40", 3, || time_call(&gated[1], 1), || time_call(&gated[1], 10));
}

/// Reads and carries out so many changes to the middle of a sheet of 20 lines.
fn time_edits(field: &Field, edits: usize) -> f64 {
    let mut game = Controller::of_field(field.clone(), 1, Promotion::Off);
    let mut play = |line: &str| {
        for command in game.read(line).unwrap() {
            assert!(game.apply(&command).unwrap().moved_the_history());
        }
    };
    play(&"r; f; ".repeat(10));
    milliseconds(|| {
        for edit in 0..edits {
            play(["change 11: l", "change 11: r"][edit % 2]);
        }
    })
}

fn edits() {
    heading("Ten times the edits, on a sheet of 20 lines", ["few", "many"], "target: about 10×");
    for (name, soldiers, few) in [("9 soldiers, 2,000 against 20,000", 9, 2000), ("100,000, 4 against 40", 100_000, 4)]
    {
        let field = Field::parade(soldiers, Rank::Sergeant);
        compare(name, 3, || time_edits(&field, few), || time_edits(&field, 10 * few));
    }
}

fn console_memory() {
    let folder = tempfile::tempdir().unwrap();
    let (field, script) = (folder.path().join("army.txt"), folder.path().join("orders.txt"));
    let start = write_grid(&Field::parade(MILLION, Rank::Sergeant));
    fs::write(&field, &start).unwrap();
    fs::write(&script, "scatter\nor left\nf3\ne\n".repeat(50) + &"undo\n".repeat(200)).unwrap();

    let clock = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_fall-in"));
    command.arg("orders").arg(field).args(["--seed", "1", "--format", "grid", "--last"]);
    let mut console = command.stdin(fs::File::open(script).unwrap()).stdout(Stdio::piped()).spawn().unwrap();
    // Once the output has begun, all the work is done, and the full pipe keeps the process there to be asked.
    let (mut out, mut end) = (console.stdout.take().unwrap(), vec![0]);
    out.read_exact(&mut end).unwrap();
    let time = clock.elapsed();
    let peak = usage::peak_memory_of(console.id(), || {
        out.read_to_end(&mut end).unwrap();
        assert!(console.wait().unwrap().success() && end == start.as_bytes(), "undo did not lead back to the start");
    });
    println!("\nThe console with a million: 200 orders, 50 of them scatters, all undone, in {time:.1?}");
    println!("  peak memory: {}   target: under 200 MB", usage::megabytes(peak));
}
