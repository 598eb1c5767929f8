//! A line with its letters and signs in their plain forms, which is what the rest of the parser reads.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub struct Folded<'a> {
    pub text: Cow<'a, str>,
    /// For each byte of `text`, the bytes of the typed line that it came from. Empty if the two are the same.
    sources: Vec<Range<usize>>,
}

impl<'a> Folded<'a> {
    /// Applies NFKC, which turns `ｆ３！` into `f3!`, and drops the backslash of Markdown's `\!`.
    pub fn new(line: &'a str) -> Self {
        if line.is_ascii() && !line.contains('\\') {
            return Self { text: line.into(), sources: Vec::new() };
        }
        let (mut text, mut sources) = (String::new(), Vec::new());
        let mut start = 0;
        while let Some(first) = line[start..].chars().next() {
            let after = line[start + first.len_utf8()..].trim_start_matches(is_combining_mark);
            let end = line.len() - after.len();
            match first {
                '\\' if after.starts_with(|sign: char| sign.is_ascii_punctuation()) => {}
                '。' | '｡' => text.push('.'),
                '、' | '､' | '،' => text.push(','),
                _ if is_raised_or_fraction(first) => text.push_str(&line[start..end]),
                _ => text.extend(line[start..end].nfkc()),
            }
            sources.resize(text.len(), start..end);
            start = end;
        }
        Self { text: text.into(), sources }
    }

    /// Where these bytes of the folded text stand in the typed line.
    pub fn source(&self, span: Range<usize>) -> Range<usize> {
        match self.sources.get(span.clone()) {
            Some([only]) => only.clone(),
            Some([first, .., last]) => first.start..last.end,
            _ => span,
        }
    }
}

/// NFKC makes plain digits of these, and `f2²` must not become a march of 22 steps.
fn is_raised_or_fraction(sign: char) -> bool {
    matches!(sign, '¹' | '²' | '³' | '¼'..='¾' | '\u{2070}'..='\u{208e}' | '\u{2150}'..='\u{215f}')
}

/// Whether it is an emoji or a piece of one. Arrows and numbers are left out, since they may be meant as part of an order.
pub fn is_emoji(sign: char) -> bool {
    let is_picture = matches!(
        sign,
        '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{2775}' | '\u{2b1b}'..='\u{2b55}' | '\u{1f000}'..='\u{1faff}'
    );
    let is_piece = matches!(sign, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{e0020}'..='\u{e007f}');
    let may_be_meant = matches!(sign, '🔟' | '👆'..='👉' | '\u{1f800}'..='\u{1f8ff}');
    (is_picture || is_piece) && !may_be_meant
}
