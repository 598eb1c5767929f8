//! The Arcade run and the Daily drill's record.

mod daily;
mod run;
