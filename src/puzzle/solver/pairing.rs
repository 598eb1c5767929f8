//! Whether the marks of a field can all get men, for 64 plans at once.

use super::MOST_SOLDIERS;

/// Those of `plans` under which every mark might get a man of its own. `options` has the plans by man, then by mark.
#[inline]
pub fn pair_off<'a>(
    mut plans: u64,
    options: impl Iterator<Item = &'a [u64]> + Clone,
    marks: usize,
    spare_men: bool,
) -> u64 {
    let (mut once, mut twice) = ([0; MOST_SOLDIERS], [0; MOST_SOLDIERS]);
    for man in options.clone() {
        for ((once, twice), &option) in once.iter_mut().zip(&mut twice).zip(man) {
            *twice |= *once & option;
            *once |= option;
        }
    }
    plans = once[..marks].iter().fold(plans, |plans, &offered| plans & offered);
    let mut claimed = [0; MOST_SOLDIERS];
    for man in options {
        if plans == 0 {
            break;
        }
        // Nobody can be the only candidate for two marks.
        let (mut needed, mut one_mark, mut more_marks) = (0, 0, 0);
        for (&option, &twice) in man.iter().zip(&twice) {
            plans &= !(needed & option & !twice);
            needed |= option & !twice;
            more_marks |= one_mark & option;
            one_mark |= option;
        }
        // No mark can be the only choice of two men, unless one may desert.
        if !spare_men {
            for (claimed, &option) in claimed.iter_mut().zip(man) {
                plans &= !(*claimed & option & !more_marks);
                *claimed |= option & !more_marks;
            }
        }
    }
    plans
}

/// As [`pair_off`], where one man may step out of a tent and so fill any number of marks.
#[inline]
pub fn cover<'a>(mut plans: u64, options: impl Iterator<Item = &'a [u64]> + Clone, marks: usize) -> u64 {
    for mark in 0..marks {
        plans &= options.clone().fold(0, |offered, man| offered | man[mark]);
        if plans == 0 {
            break;
        }
    }
    plans
}
