//! The `fall-in` command, run as people run it.

#[cfg(unix)]
mod manual;
