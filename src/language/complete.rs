//! Completion of the order being typed, from what would work on this field.

use rustc_hash::FxHashSet;
use unicode_normalization::char::is_combining_mark;

use super::Voice;
use super::command::line_of;
use super::commas::after_sound_orders;
use super::fold::Folded;
use super::margins::body;
use super::mend::with_nearest_names;
use super::number::Number;
use super::parse::{Clause, Said, parse};
use super::routines::Heading;
use super::sheet_words::{EDITING_WORDS, is_edit_heading};
use super::words::{Word, clauses};
use super::{Command, MAX_LINE_BYTES, parse_line};
use crate::drill::{
    Action, Address, Axis, Book, Call, Facing, Formation, MAX_SIDE, MOST_TIMES, Name, Order, Parity, Part, Permitted,
    Rank, StandingOrder, Turn,
};

/// Tab cycles through the candidates, so a parade's thousand rows are not all offered.
const MOST_LINES: usize = 9;

/// Wordings that are completed beside the canonical ones, for those who have begun to type them.
const OTHER_WORDINGS: &str = "Turn North!|Turn around!|Face east!|Face south!|Face west!|Face north!|Face me!|\
    Face left!|Face right!|Forward!|Forward, march!|Scatter!|Left face!|Right face!|About face!|About turn!|\
    Stand fast!|Carry on!|Freeze!|Release!|East!|South!|West!|North!|Back!|Halt!|As you were|Fall in";

/// What completion knows of the game.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    pub formation: &'a Formation,
    pub highest_rank: Rank,
    pub permitted: Permitted,
    pub book: &'a Book,
    pub voice: Voice,
}

impl Situation<'_> {
    fn can_address(&self, address: Address) -> bool {
        let lines_needed = match address {
            Address::Nth(_, number) => number,
            Address::Alternate(_, Parity::Even) => 2,
            _ => 1,
        };
        address.lowest_rank() <= self.highest_rank
            && address.axis().is_none_or(|axis| u32::from(self.formation.count(axis)) >= lines_needed)
    }

    fn suits(&self, command: &Command) -> bool {
        let is_obeyed = |part: Part| {
            let rank = part.action().map_or(Rank::Greenhorn, Action::lowest_rank);
            self.can_address(part.address()) && rank <= self.highest_rank
        };
        match command {
            Command::Give(it) => self.permitted.check(it, self.book).is_ok() && it.part().is_none_or(is_obeyed),
            Command::Reteach(routine) => self.book.get(routine.name).is_some(),
            Command::Restart(rank) => self.permitted.check_restart(*rank).is_ok(),
            Command::Hint => self.permitted.is_level(),
            Command::Edit(_) | Command::Cut | Command::Sheet => true,
            Command::Undo | Command::Redo | Command::Help | Command::Quit => true,
        }
    }

    fn taught(&self) -> Vec<Name> {
        self.book.names().collect()
    }
}

/// Candidates for the whole text before the caret, best first. If the order is valid as it stands, the first is its
/// canonical wording, so that ghost text never shows one order while Enter would give another.
pub fn complete(line_before_caret: &str, situation: &Situation) -> Vec<String> {
    if line_before_caret.len() > MAX_LINE_BYTES {
        return Vec::new();
    }
    let line = &*Folded::new(line_before_caret).text;
    if body(line).end < line.len() {
        return Vec::new();
    } else if line.ends_with(['!', '.']) {
        // The order is closed, and no other is begun until a space is typed.
        return correction(line, situation).into_iter().collect();
    }
    let taught = situation.taught();
    let mut clauses = clauses(line, body(line), &taught);
    let in_routine = clauses.iter().any(|words| Heading::read(words).is_some());
    let mut words = clauses.pop().unwrap_or_default();
    let opens_edit = clauses.last().is_some_and(|before| is_edit_heading(before));
    match Heading::read(&words) {
        Some(Ok(heading)) if words[heading.length - 1].has_colon => _ = words.drain(..heading.length),
        Some(_) => return headings(line, &words, situation),
        None => {}
    }
    let mut candidates = completions(line, &words, situation, in_routine, opens_edit);
    let listed = after_sound_orders(&words, &taught);
    if candidates.is_empty() && (1..words.len()).contains(&listed.len()) {
        candidates = completions(line, listed, situation, in_routine, opens_edit);
    }
    if candidates.is_empty() {
        candidates.extend(correction(line, situation));
    }
    let mut seen = FxHashSet::default();
    candidates.retain(|text| text.len() <= MAX_LINE_BYTES && seen.insert(text.to_ascii_lowercase()));
    if candidates == [line] { Vec::new() } else { candidates }
}

/// The whole lines that carry on from `words`, which are the order at the end of the line.
fn completions(line: &str, words: &[Word], situation: &Situation, in_routine: bool, opens_edit: bool) -> Vec<String> {
    let clause = Clause::read(words, &situation.taught());
    let suits = |command: &Command| {
        let fits_routine = command.part().is_some_and(|part| part.action() != Some(Action::Scatter));
        situation.suits(command) && (fits_routine || !in_routine) && (command.part().is_some() || !opens_edit)
    };
    let mut candidates = Vec::new();
    let mut offer = |from: &[Word], texts: Vec<String>| {
        let head = from.first().map_or_else(|| ready_for_more(line, words), |word| line[..word.span.start].to_owned());
        candidates.extend(texts.into_iter().map(|text| format!("{head}{text}")));
    };

    let (rest, addressed) = (clause.after_address, clause.address.is_some());
    if let Some(command) = clause.command(None).filter(suits) {
        offer(rest, vec![unaddressed(command).wording(situation.voice)]);
    }
    if clause.whom().is_some_and(|address| situation.can_address(address)) {
        let (mut canonical, mut others) =
            deeds(rest, situation, |command| suits(command) && (!addressed || command.part().is_some()));
        if !addressed {
            let (first, second) = addresses(words, situation);
            let orders = canonical.iter().take_while(|text| text.ends_with('!')).count();
            canonical.splice(orders..orders, first);
            others.extend(second);
        }
        canonical.extend(others.into_iter().filter(|_| !rest.is_empty()));
        offer(rest, starting_with(line, rest, canonical));
    }
    if addressed && rest.is_empty() {
        // `row 1` may be on its way to `row 12`, and `odd row` to `odd rows`.
        let (first, second) = addresses(words, situation);
        offer(words, starting_with(line, words, [first, second].concat()));
    }

    if !in_routine {
        candidates.extend(headings(line, words, situation));
    }
    if !in_routine && !opens_edit {
        candidates.extend(whole_lines(line, words, EDITING_WORDS.map(|verb| format!("{verb} ")).into()));
    }
    if clause.command(None).is_some_and(|command| !suits(&command)) {
        // Enter would give this order, futile as it is, so the ghost text must not promise another.
        candidates.retain(|text| !text.to_ascii_lowercase().starts_with(&line.to_ascii_lowercase()));
    }
    candidates
}

/// The line with the comma and space that go before the next word.
fn ready_for_more(line: &str, open_clause: &[Word]) -> String {
    let joint = match line.chars().next_back() {
        Some(last) if last.is_alphanumeric() && !open_clause.is_empty() => ", ",
        Some(last) if !last.is_whitespace() && !"\"'“‘„«".contains(last) => " ",
        _ => "",
    };
    format!("{line}{joint}")
}

fn unaddressed(command: Command) -> Command {
    command.part().map_or(command, |part| part.addressed(Address::Everybody).into())
}

/// `Teach `, for the player to add a name to, and each routine ready to be changed.
fn headings(line: &str, words: &[Word], situation: &Situation) -> Vec<String> {
    let has_room = situation.book.routines().len() < situation.permitted.allowed().routines.into();
    let changes = situation.book.routines().iter().map(|it| Command::Reteach(it.clone()).wording(situation.voice));
    let texts = has_room.then(|| "Teach ".to_owned()).into_iter().chain(changes).collect();
    whole_lines(line, words, texts)
}

/// The line with each of the texts that carries on from its last words, in their place.
fn whole_lines(line: &str, words: &[Word], texts: Vec<String>) -> Vec<String> {
    // One letter is shorthand, or too little to go by.
    let Some(first) = words.first().filter(|first| first.text.len() > 1) else { return Vec::new() };
    let whole_lines =
        starting_with(line, words, texts).into_iter().map(|it| format!("{}{it}", &line[..first.span.start]));
    whole_lines.filter(|text| !text.eq_ignore_ascii_case(line)).collect()
}

/// The actions and other commands that suit: in canonical wording, orders first, and in other wordings.
fn deeds(typed: &[Word], situation: &Situation, suits: impl Fn(&Command) -> bool) -> (Vec<String>, Vec<String>) {
    let counts = typed_number(typed).map_or(2..=3, |number| number..=number).map(Action::Steps);
    let actions = [Facing::East, Facing::South, Facing::West, Facing::North].map(Action::Face).into_iter();
    let actions = actions.chain([Action::Forward]).chain(counts).chain([Action::Scatter]);
    let actions = actions.chain([Turn::Left, Turn::Right, Turn::Backward].map(Action::Turn));
    let actions = actions.chain([Action::Freeze, Action::Release]);
    let standing = StandingOrder::ALL.into_iter().cycle().skip(1).take(StandingOrder::ALL.len()).map(Action::AtWall);
    let times = typed_number(typed).filter(|&times| times <= MOST_TIMES).map_or(1..=2, |times| times..=times);
    let call = |name| times.clone().map(move |times| Call { address: Address::Everybody, name, times });
    let calls = situation.book.names().flat_map(call).map(Command::from);
    let orders = calls.chain(actions.chain(standing).map(Order::everybody).map(Command::from));
    let commands = [Command::Undo, Command::Redo, Command::Restart(None)].into_iter();
    let commands = commands.chain(Rank::ALL.map(Some).map(Command::Restart));
    let commands = commands.chain([Command::Sheet, Command::Hint, Command::Help, Command::Quit]);

    let canonical = orders.chain(commands).filter(&suits).map(|command| command.wording(situation.voice));
    let others = OTHER_WORDINGS.split('|').filter(|text| parse_line(text).is_ok_and(|read| read.iter().all(&suits)));
    let is_callable = |&name: &Name| suits(&Call { address: Address::Everybody, name, times: 1 }.into());
    let names = situation.book.names().filter(is_callable).map(|name| format!("{name}!"));
    (canonical.collect(), names.chain(others.map(str::to_owned)).collect())
}

/// The addresses that name somebody, each ready for its action: in canonical wording, and in other wordings.
fn addresses(typed: &[Word], situation: &Situation) -> (Vec<String>, Vec<String>) {
    let digits = typed_number(typed).map(|number| number.to_string()).unwrap_or_default();
    let numbers = (1..=u32::from(MAX_SIDE)).filter(|number| number.to_string().starts_with(&digits));
    let nth = numbers.take(MOST_LINES).flat_map(|number| Axis::ALL.map(|axis| Address::Nth(axis, number)));
    let named =
        |axis| [Address::Alternate(axis, Parity::Odd), Address::Alternate(axis, Parity::Even), Address::Last(axis)];
    let (mut canonical, mut others) = (Vec::new(), Vec::new());
    for address in nth.chain(Axis::ALL.into_iter().flat_map(named)).filter(|&address| situation.can_address(address)) {
        canonical.push(format!("{address}, "));
        if let Address::Nth(axis, number) = address {
            others.push(format!("{} {number}, ", axis.name()));
            let ordinal = Number::words().find(|(_, it)| it.ordinal && it.flaw.is_none() && it.value == number);
            others.extend(ordinal.map(|(word, _)| format!("{word} {}, ", axis.name())));
        }
    }
    (canonical, others)
}

fn typed_number(words: &[Word]) -> Option<u32> {
    words.iter().find_map(|word| word.number).filter(|number| number.flaw.is_none()).map(|number| number.value)
}

/// Those texts that carry on from the words, which end the line. Case, commas and spacing make no difference.
fn starting_with(line: &str, words: &[Word], mut texts: Vec<String>) -> Vec<String> {
    let mut typed: String = words.iter().map(|word| word.text.as_str()).collect();
    let mid_word = words.last().is_some_and(|word| word.span.end == line.len());
    typed.retain(|character| character != ' ');
    texts.retain(|text| {
        let mut letters = text.char_indices().filter(|&(_, it)| it.is_alphanumeric() || is_combining_mark(it));
        let mut end = 0;
        let follows = typed.chars().all(|wanted| {
            let Some((at, found)) = letters.next() else { return false };
            end = at + found.len_utf8();
            found.eq_ignore_ascii_case(&wanted)
        });
        follows && (mid_word || end == 0 || !text[end..].starts_with(char::is_alphanumeric))
    });
    texts
}

/// With nothing to complete, Tab mends a typo.
fn correction(line: &str, situation: &Situation) -> Option<String> {
    let (taught, suit) = (situation.taught(), |commands: &[Command]| commands.iter().all(|it| situation.suits(it)));
    match parse(line, Said { taught: &taught, last: None }) {
        Err(error) => error.offering_if(suit).suggestion(situation.voice),
        Ok(read) => {
            let mended: Vec<Command> = read.iter().map(|(command, _)| with_nearest_names(command, &taught)).collect();
            let has_changed = !mended.iter().eq(read.iter().map(|(command, _)| command));
            (has_changed && suit(&mended)).then(|| line_of(&mended, situation.voice))
        }
    }
}
