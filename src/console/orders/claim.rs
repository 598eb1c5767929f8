//! Anybody can write a par into a file, so it is checked before it gives medals.

use crate::console::Streams;
use crate::files::built_in_original;
use crate::puzzle::{Level, Limits, solve};

/// In positions: about a tenth of a second, and the same verdict on every machine.
const QUICK_PROOF: u64 = 400_000;

/// Puts the true par in place of a claimed one, if that is known or quickly proved. Returns whether it was.
pub fn check_par(level: &mut Level, streams: Streams) -> bool {
    let Some(claimed) = level.par else { return false };
    let limits = Limits { work: Some(QUICK_PROOF), ..Limits::default() };
    let known = built_in_original(level).and_then(|original| original.par);
    let Some(par) = known.or_else(|| solve(level, &limits, &mut |_| {}).ok()?.par()) else { return false };
    if par != claimed {
        streams.note(format_args!("The level says that par is {claimed}, but it is {par}."));
    }
    level.par = Some(par);
    true
}
