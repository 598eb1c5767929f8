//! Tests of art.
