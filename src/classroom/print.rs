//! A lesson on paper: a worksheet with an order card, and an answer key. Each is one HTML file that needs no other.

use crate::campaign::chapters;
use crate::drill::{Cell, Facing, Field, Instruction, Rank, Terrain};
use crate::files::Lesson;
use crate::language::{ManualEntry, Voice, count, manual, parse_line, plain, polite};
use crate::puzzle::{Level, Squad};

/// Tells these pages from any other file, so that a later one may replace them.
const OPENING: &str = "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta name=\"generator\" content=\"Fall In\">\n";
const STYLE: &str = "\
@page { margin: 14mm }
body { font: 11pt/1.35 sans-serif; max-width: 182mm; margin: 0 auto; color: #000; background: #fff }
h1 { font-size: 19pt; margin: 4mm 0 } h2 { font-size: 13pt; margin: 0 } h3 { font-size: 11pt; margin: 4mm 0 1mm }
p { margin: 1mm 0 } small, figcaption { font-size: 9pt; font-weight: normal }
section { break-inside: avoid; border-top: 1.5pt solid; margin-top: 4mm; padding-top: 2mm }
section.card { break-before: page }
.row { display: flex; flex-wrap: wrap; gap: 2mm 6mm; align-items: flex-start; margin-top: 2mm }
figure { margin: 0 } svg { display: block; max-width: 100% }
.lines { flex: 1 1 60mm } .lines div, .blank { border-bottom: .5pt solid #777 } .lines div { height: 7.5mm }
.blank { display: inline-block; width: 80mm }
ol { flex: 1 1 60mm; margin: 0 } table { border-collapse: collapse; width: 100%; table-layout: fixed; font-size: 10pt }
td { border-bottom: .5pt solid #bbb; padding: .6mm 2mm .6mm 0 } td:nth-child(2) { width: 40mm; font-family: monospace }
.legend { font-size: 9pt } .legend span { margin-right: 4mm; white-space: nowrap }
.legend svg { display: inline; vertical-align: middle; margin-right: 1mm }
";
/// The side of a cell in a picture's own units.
const CELL: usize = 20;
/// A larger field would print as a blur.
const MOST_LINES: u16 = 64;

pub fn is_printed_page(bytes: &[u8]) -> bool {
    bytes.starts_with(OPENING.as_bytes())
}

/// Every level with room for its answer, and then the orders that the lesson allows.
pub fn worksheet(lesson: &Lesson, voice: Voice) -> String {
    let mut body = format!("<p>Name: <span class=\"blank\"></span></p>\n<h1>{}</h1>\n", escaped(&lesson.title, voice));
    body += "<p>Write orders that bring a soldier to every mark, with nobody anywhere else. Use as few as you can. \
             North is up.</p>\n";
    body += &legend(lesson);
    for (number, level) in (1..).zip(&lesson.levels) {
        let room = level.limit.or(level.par).or(level.target).map_or(6, |orders| orders.saturating_add(2).clamp(5, 14));
        let lines = format!("<div class=\"lines\">{}</div>", "<div></div>".repeat(room as usize));
        body += &level_section(number, level, &format!("<p>{}</p>", escaped(&level.brief, voice)), &lines, voice);
    }
    body += &order_card(lesson, voice);
    page(&lesson.title, &body, voice)
}

/// The lesson with the campaign's solution for each level that has none, and is the same puzzle as one of the campaign's.
pub fn with_known_solutions(lesson: &Lesson) -> Lesson {
    let mut lesson = lesson.clone();
    for level in lesson.levels.iter_mut().filter(|level| level.solution.is_empty()) {
        let mut campaign = chapters().iter().flat_map(|chapter| &chapter.levels);
        if let Some(same) = campaign.find(|it| it.squads == level.squads && level.score(&it.solution).is_some()) {
            level.solution.clone_from(&same.solution);
        }
    }
    lesson
}

/// Each level's solution, where it has one, with its hints.
pub fn answer_key(lesson: &Lesson, voice: Voice) -> String {
    let title = format!("{}: answer key", lesson.title);
    let mut body = format!("<h1>{}</h1>\n", escaped(&title, voice));
    body += "<p>Other answers may be as good. The game marks any that wins.</p>\n";
    for (number, level) in (1..).zip(&lesson.levels) {
        let hints: String =
            level.hints.iter().map(|it| format!("<p><small>Hint: {}</small></p>", escaped(it, voice))).collect();
        let item = |order: &Instruction| format!("<li>{}</li>", escaped(&order.wording(voice), voice));
        let answer = match level.solution.iter().map(item).collect::<String>() {
            items if items.is_empty() => "<p>No solution is known.</p>".to_owned(),
            items => format!("<ol>{items}</ol>"),
        };
        body += &level_section(number, level, &hints, &answer, voice);
    }
    page(&title, &body, voice)
}

fn page(title: &str, body: &str, voice: Voice) -> String {
    let title = escaped(title, voice);
    format!(
        "{OPENING}<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n{body}</body>\n</html>\n"
    )
}

fn escaped(text: &str, voice: Voice) -> String {
    let text = plain(text);
    let text = if voice.is_polite() { polite(&text).into_owned() } else { text.into_owned() };
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// `words` go over the fields, and `answer` beside them.
fn level_section(number: usize, level: &Level, words: &str, answer: &str, voice: Voice) -> String {
    let mut facts = Vec::new();
    facts.extend(level.par.map(|par| format!("par {par}")).or(level.target.map(|target| format!("target {target}"))));
    facts.extend(level.limit.map(|limit| format!("limit {limit}")));
    facts.extend((level.allowed.routines > 0).then(|| count(level.allowed.routines.into(), "routine")));
    facts.extend(level.allowed.standing_orders.then(|| "standing orders".to_owned()));
    facts.extend((level.squads.len() > 1).then(|| "every squad hears every order".to_owned()));
    let mut fields = String::new();
    for (squad_number, squad) in (1..).zip(&level.squads) {
        let caption = if level.squads.len() > 1 {
            format!("<figcaption>Squad {squad_number}</figcaption>")
        } else {
            String::new()
        };
        fields += &format!("<figure>{caption}{}</figure>", field_picture(squad, level.squads.len()));
    }
    let colon = if level.title.is_empty() { "" } else { ": " };
    let heading = format!("Level {number}{colon}{} <small>{}</small>", escaped(&level.title, voice), facts.join(", "));
    format!("<section>\n<h2>{heading}</h2>\n{words}\n<div class=\"row\">{fields}{answer}</div>\n</section>\n")
}

/// Only the orders that some soldier of the lesson understands and some level allows.
fn order_card(lesson: &Lesson, voice: Voice) -> String {
    let highest = fields(lesson).flat_map(Field::soldiers).map(|soldier| soldier.rank).max();
    let is_of_use = |entry: &ManualEntry| {
        let command = parse_line(&entry.example).ok().and_then(|commands| commands.into_iter().next());
        let Some(instruction) = command.as_ref().and_then(|command| command.instruction()) else { return false };
        let is_allowed = |level: &Level| match instruction {
            Instruction::Order(_) => level.allows(instruction, &Default::default()).is_ok(),
            Instruction::Call(_) | Instruction::Teach(_) => level.allowed.routines > 0,
        };
        entry.rank <= highest && lesson.levels.iter().any(is_allowed)
    };
    let entries: Vec<ManualEntry> = manual(voice).into_iter().filter(is_of_use).collect();
    let mut card = "<section class=\"card\">\n<h1>Order card</h1>\n<p>An order counts one, however far they march. \
                    The short forms mean the same.</p>\n"
        .to_owned();
    for section in entries.chunk_by(|one, next| one.section() == next.section()) {
        card += &format!("<h3>{}</h3>\n<table>\n", section[0].section());
        for entry in section {
            let cells = [entry.example.as_str(), entry.shorthand, entry.meaning];
            card += &format!("<tr>{}</tr>\n", cells.map(|cell| format!("<td>{}</td>", escaped(cell, voice))).concat());
        }
        card += "</table>\n";
    }
    card + "</section>\n"
}

fn fields(lesson: &Lesson) -> impl Iterator<Item = &Field> {
    lesson.levels.iter().flat_map(|level| &level.squads).map(|squad| &squad.field)
}

/// The signs that the lesson uses.
fn legend(lesson: &Lesson) -> String {
    let soldiers = || fields(lesson).flat_map(Field::soldiers);
    let marks = || lesson.levels.iter().flat_map(|level| &level.squads).flat_map(|squad| squad.goal.marks());
    let mut signs = Vec::new();
    for rank in Rank::ALL.into_iter().filter(|&rank| soldiers().any(|soldier| soldier.rank == rank)) {
        signs.push((soldier_sign(Facing::North, rank, false), format!("{} facing north", rank.name())));
    }
    if soldiers().any(|soldier| soldier.frozen) {
        signs.push((soldier_sign(Facing::North, Rank::Sergeant, true), "frozen".to_owned()));
    }
    signs.push((mark_sign(None, None), "mark".to_owned()));
    if marks().any(|mark| mark.facing.is_some()) {
        signs.push((mark_sign(Some(Facing::East), None), "mark: end facing east".to_owned()));
    }
    if let Some(rank) = marks().find_map(|mark| mark.rank) {
        signs.push((mark_sign(None, Some(rank)), format!("mark for a {}", rank.name())));
    }
    for terrain in Terrain::ALL {
        if fields(lesson).any(|field| field.ground().features().any(|(_, other)| other == terrain)) {
            let (sign, name) = terrain_sign(terrain);
            signs.push((sign.to_owned(), name.to_owned()));
        }
    }
    let item = |(sign, name): (String, String)| {
        format!("<span><svg width=\"6mm\" viewBox=\"-10 -10 {CELL} {CELL}\">{sign}</svg>{name}</span> ")
    };
    format!("<p class=\"legend\">{}</p>\n", signs.into_iter().map(item).collect::<String>())
}

/// In black and grey, for a photocopier.
fn field_picture(Squad { field, goal }: &Squad, squads: usize) -> String {
    let size = field.size();
    if size.rows().max(size.columns()) > MOST_LINES {
        return format!("<p>This field of {} × {} is too large to print.</p>", size.rows(), size.columns());
    }
    let (width, height) = (usize::from(size.columns()) * CELL, usize::from(size.rows()) * CELL);
    let at = |cell: Cell, sign: &str| {
        let middle = |line: u16| usize::from(line) * CELL + CELL / 2;
        format!("<g transform=\"translate({} {})\">{sign}</g>", middle(cell.column), middle(cell.row))
    };
    let across = (0..=height).step_by(CELL).map(|y| format!("M0 {y}H{width}"));
    let grid: String = across.chain((0..=width).step_by(CELL).map(|x| format!("M{x} 0V{height}"))).collect();
    let mut shapes = format!("<path d=\"{grid}\" stroke=\"#888\" stroke-width=\".5\"/>");
    shapes.extend(field.ground().features().map(|(cell, terrain)| at(cell, terrain_sign(terrain).0)));
    shapes.extend(goal.marks().iter().map(|mark| at(mark.cell, &mark_sign(mark.facing, mark.rank))));
    shapes.extend(field.soldiers().iter().map(|it| at(it.cell, &soldier_sign(it.facing, it.rank, it.frozen))));
    // In millimetres: cells are as large as lets a level fit on a page.
    let (most_cell, most_height) = if squads > 1 { (6.0, 60.0) } else { (8.0, 110.0) };
    let cell = f32::min(most_cell, most_height / f32::from(size.rows())).min(180.0 / f32::from(size.columns()));
    let label = format!("{} and {}", count(field.soldiers().len(), "soldier"), count(goal.marks().len(), "mark"));
    format!(
        "<svg role=\"img\" aria-label=\"{label}\" width=\"{:.1}mm\" viewBox=\"-1 -1 {} {}\">{shapes}</svg>",
        cell * f32::from(size.columns()),
        width + 2,
        height + 2,
    )
}

fn turned(facing: Facing) -> String {
    format!("transform=\"rotate({})\"", 90 * facing as usize)
}

fn soldier_sign(facing: Facing, rank: Rank, is_frozen: bool) -> String {
    let fill = match rank {
        Rank::Greenhorn => "#fff",
        Rank::Corporal => "#999",
        Rank::Sergeant => "#000",
    };
    let frost = if is_frozen { "<path d=\"M-7.5-7.5h15v15h-15z\" fill=\"none\" stroke=\"#000\"/>" } else { "" };
    format!("<path d=\"M0-6L5 5L0 2.5L-5 5z\" fill=\"{fill}\" stroke=\"#000\" {}/>{frost}", turned(facing))
}

fn mark_sign(facing: Option<Facing>, rank: Option<Rank>) -> String {
    let mut sign = "<circle r=\"8\" fill=\"none\" stroke=\"#000\" stroke-dasharray=\"2 1.6\"/>".to_owned();
    if let Some(facing) = facing {
        sign += &format!("<path d=\"M0-10L3.5-6h-7z\" {}/>", turned(facing));
    }
    if let Some(rank) = rank {
        sign += &format!(
            "<text x=\"5\" y=\"9.5\" font-size=\"6\" font-weight=\"bold\">{}</text>",
            &rank.name()[..1].to_uppercase()
        );
    }
    sign
}

fn terrain_sign(terrain: Terrain) -> (&'static str, &'static str) {
    match terrain {
        Terrain::Open => ("", ""),
        Terrain::Sandbag => ("<rect x=\"-9\" y=\"-9\" width=\"18\" height=\"18\" rx=\"4\" fill=\"#555\"/>", "sandbag"),
        Terrain::Plate => ("<path d=\"M-9-9h18v18h-18z\" fill=\"#ddd\" stroke=\"#000\" stroke-width=\".6\"/>", "plate"),
        Terrain::Gate => ("<path d=\"M-8-9v18M-3-9v18M3-9v18M8-9v18M-9-6h18M-9 6h18\" stroke=\"#666\"/>", "gate"),
        Terrain::Tent => {
            ("<path d=\"M0-10L10 0V9.5H-10V0z\" fill=\"#e4e4e4\" stroke=\"#000\" stroke-width=\".8\"/>", "tent")
        }
    }
}
