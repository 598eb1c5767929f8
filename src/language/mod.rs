//! What people type and what they are told: text to orders, suggestions, completion and replies.

mod command;

pub use command::Command;
