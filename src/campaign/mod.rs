//! The built-in levels, medals and what is open.
