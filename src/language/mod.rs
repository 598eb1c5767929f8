//! What people type and what they are told: text to orders, suggestions, completion and replies.
//!
//! A line is given its plain letters (`fold`) and cut into clauses of words (`words`, `commas`), and each clause is
//! matched against one table of wordings (`phrasebook`). Only an exact match is ever carried out (`parse`). A clause
//! that has none is explained (`diagnose`), and the same table, matched loosely, gives the line that is offered in its
//! place (`mend`). Routines have names of the player's own, and are read apart (`routines`), as are the commands for
//! the sheet (`sheet_words`). In a game a line is also vetted (`vet`). `wording`, `reply` and `field_words` are what
//! the game writes.

mod command;
mod commas;
mod complete;
mod diagnose;
mod edit;
mod error;
mod field_words;
mod fold;
mod foreign;
mod lists;
mod manual;
mod marching;
mod margins;
mod mend;
mod nearest;
mod number;
mod parse;
mod phrase;
mod phrasebook;
mod refusal;
mod reply;
mod routines;
mod sheet_words;
mod spelling;
mod text;
mod vet;
mod wording;
mod words;

pub use command::{Command, reading};
pub use complete::{Situation, complete};
pub use edit::with_address;
pub use error::LineError;
pub use field_words::{Detail, MarkToTell, field_in_words};
pub use manual::{ManualEntry, manual, skill_name};
pub use marching::{Marching, parse_marching};
pub use parse::{
    MAX_LINE_BYTES, parse_instruction, parse_instruction_after, parse_line, parse_line_after, parse_order,
};
pub use reply::{
    edit_reply, met_on_the_way, over_the_limit, replies_by_squad, reply, reply_to, reply_to_all, squads_named,
    why_he_stood,
};
pub use routines::routine_name;
pub use text::{count, grouped, is_invisible, plain, polite};
pub use vet::{Context, LineReader, read_line};
pub use wording::{Voice, shorthand};
pub use words::is_mostly_drill_words;
