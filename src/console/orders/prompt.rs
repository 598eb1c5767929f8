//! The order line on a terminal: editing, history and completion.

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, CompletionType, Config, Context, Editor, Helper};

use crate::console::{Failure, Streams};
use crate::drill::{Axis, Book, Field, Formation, Permitted, Rank};
use crate::language::Voice;
use crate::language::{Situation, complete};
use crate::puzzle::Controller;

pub struct Prompt {
    editor: Editor<Completions, MemHistory>,
    streams: Streams,
}

impl Prompt {
    pub fn new(streams: Streams) -> Result<Self, Failure> {
        // The prompt goes to the terminal itself, so that standard output can be redirected and hold only fields.
        let config = Config::builder().behavior(Behavior::PreferTerm).completion_type(CompletionType::List);
        let config = config.max_history_size(1000).map_err(broken)?.build();
        let history = MemHistory::with_config(&config);
        Ok(Self { editor: Editor::with_history(config, history).map_err(broken)?, streams })
    }

    /// What was typed or pasted, or `None` at the end of input.
    pub fn read(&mut self, session: &Controller) -> Result<Option<String>, Failure> {
        // An address is worth offering if it names somebody in the squad that has most lines.
        let lines = |formation: &Formation| Axis::ALL.map(|axis| u32::from(formation.count(axis))).iter().sum::<u32>();
        let widest = session.fields().map(Field::formation).max_by_key(lines);
        self.editor.set_helper(Some(Completions {
            formation: widest.unwrap_or_else(|| session.field().formation()),
            highest_rank: session
                .fields()
                .flat_map(Field::soldiers)
                .map(|soldier| soldier.rank)
                .max()
                .unwrap_or_default(),
            permitted: session.permitted(),
            book: session.history().book().clone(),
            voice: self.streams.voice,
        }));
        loop {
            match self.editor.readline("> ") {
                Ok(entry) => {
                    entry.lines().for_each(|line| self.remember(line));
                    return Ok(Some(entry));
                }
                Err(ReadlineError::Interrupted) => self.streams.note("To leave, type quit or press Ctrl+D."),
                Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                    self.streams.report(&Failure::because("that was not UTF-8 text; check the terminal's encoding"));
                }
                Err(ReadlineError::Eof) => return Ok(None),
                Err(error) => return Err(broken(error)),
            }
        }
    }

    /// Makes this the line that Up brings back.
    pub fn remember(&mut self, line: &str) {
        // History in memory cannot fail.
        let _ = self.editor.add_history_entry(line);
    }
}

fn broken(error: ReadlineError) -> Failure {
    Failure::because(format_args!("cannot read from the terminal: {error}"))
}

struct Completions {
    formation: Formation,
    highest_rank: Rank,
    permitted: Permitted,
    book: Book,
    voice: Voice,
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(&self, line: &str, caret: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        let Self { ref formation, highest_rank, permitted, ref book, voice } = *self;
        Ok((0, complete(&line[..caret], &Situation { formation, highest_rank, permitted, book, voice })))
    }
}

impl Hinter for Completions {
    type Hint = String;
}

impl Highlighter for Completions {}
impl Validator for Completions {}
impl Helper for Completions {}
