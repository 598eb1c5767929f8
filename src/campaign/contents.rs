//! What each chapter is called and what it comes after. `files::built_in` lists its levels.

use std::ops::Range;

/// The chapters of the officers' school, counted from 0.
pub const SCHOOL: Range<usize> = 10..13;

pub struct ChapterWords {
    pub title: &'static str,
    pub motto: &'static str,
    pub after: &'static [usize],
    /// The levels, counted from 1, that lie off the main path.
    pub extra_duty: &'static [usize],
    pub closing_word: &'static str,
}

/// People refer to a level by its number, so a new chapter goes at the end, however early it opens.
pub static CONTENTS: [ChapterWords; 13] = [
    ChapterWords {
        title: "Greenhorns",
        motto: "One order moves them all, over the edge if you let it.",
        after: &[],
        extra_duty: &[5, 6, 8],
        closing_word: "You can move a squad without losing more of it than you meant to. I have known colonels who never learned that.",
    },
    ChapterWords {
        title: "Corporals",
        motto: "They know their row, their column and where the field ends.",
        after: &[0],
        extra_duty: &[6, 7, 9],
        closing_word: "Every corporal knows his number, and you know what it will be next. They find that rather sinister.",
    },
    ChapterWords {
        title: "Sergeants",
        motto: "They know left from right, and how to stand still.",
        after: &[1],
        extra_duty: &[6, 7, 8],
        closing_word: "You have told a sergeant to stand still and lived. The mess is talking of nothing else.",
    },
    ChapterWords {
        title: "Mixed company",
        motto: "Everybody hears the order. Rank decides who obeys.",
        after: &[2],
        extra_duty: &[6, 7, 9],
        closing_word: "Three ranks, one voice, and each heard just what he was meant to. You could go into politics.",
    },
    ChapterWords {
        title: "Inspection",
        motto: "No new orders. Just two old tricks at a time.",
        after: &[3],
        extra_duty: &[2, 4, 5],
        closing_word: "I came with a white glove and a list of faults, and I am going home with both of them clean.",
    },
    ChapterWords {
        title: "Routines",
        motto: "Teach it once, and say how often.",
        after: &[0],
        extra_duty: &[4, 8, 9],
        closing_word: "You have found out that work is something to be described once and left to others. That is officer material.",
    },
    ChapterWords {
        title: "Routines with ranks",
        motto: "Who is in the last row? Ask again in a moment.",
        after: &[2, 5],
        extra_duty: &[6, 7, 8],
        closing_word: "You give an order to a man who is not there yet, and he turns up to obey it. I shall not ask how.",
    },
    ChapterWords {
        title: "Standing orders",
        motto: "They know what to do when they reach a wall.",
        after: &[6],
        extra_duty: &[5, 8, 9],
        closing_word: "The men now do the right thing while you are looking the other way. I am told that this is called leadership.",
    },
    ChapterWords {
        title: "Gates",
        motto: "Somebody has to hold the door.",
        after: &[7],
        extra_duty: &[6, 7, 9],
        closing_word: "Everybody is in who should be in, and the rest are holding the door. Somebody take them a cup of tea.",
    },
    ChapterWords {
        title: "Passing-out parade",
        motto: "Everything at once, with the general watching.",
        after: &[4, 8],
        extra_duty: &[4, 7, 8],
        closing_word: "I have nothing left to teach you, and nothing left to shout. It is a most peculiar feeling.",
    },
    ChapterWords {
        title: "Methods",
        motto: "One drill for every squad, whatever it looks like.",
        after: &[1, 5],
        extra_duty: &[],
        closing_word: "You have stopped looking at the men, and started thinking about any men at all. That is the first step to a desk.",
    },
    ChapterWords {
        title: "Tents",
        motto: "One man goes in, and an army comes out.",
        after: &[2, 10],
        extra_duty: &[],
        closing_word: "Forts, orchards and rulers, out of one tent and a dozen orders. The quartermaster has asked for a transfer.",
    },
    ChapterWords {
        title: "Machines",
        motto: "The drill can count, and it never asks why.",
        after: &[8, 11],
        extra_duty: &[],
        closing_word: "It divides, it squares and it adds, and not one man in it can do a sum. I used to think that was my secret.",
    },
];
