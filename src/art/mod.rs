//! Pictures and sounds, with no engine.
