//! Notations and share codes.
