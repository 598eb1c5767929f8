//! Which level files make up each chapter. They are compiled in, so the game needs no folder beside it.

pub struct ChapterFiles {
    pub title: &'static str,
    pub motto: &'static str,
    /// Each file's name and text, in playing order.
    pub files: &'static [(&'static str, &'static str)],
}

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../assets/levels/", $name)))),*]
    };
}

pub static CONTENTS: [ChapterFiles; 4] = [
    ChapterFiles {
        title: "Greenhorns",
        motto: "One order moves them all, over the edge if you let it.",
        files: embed![
            "1-1-first-steps.toml",
            "1-2-spearhead.toml",
            "1-3-surplus-to-needs.toml",
            "1-4-rabble.toml",
            "1-5-fold-the-blanket.toml",
            "1-6-elbow-room.toml",
            "1-7-odd-man-out.toml",
            "1-8-letter-from-home.toml",
            "1-9-the-cross.toml",
        ],
    },
    ChapterFiles {
        title: "Corporals",
        motto: "They know their row, their column and where the field ends.",
        files: embed![
            "2-1-dress-the-line.toml",
            "2-2-front-and-centre.toml",
            "2-3-chequers.toml",
            "2-4-two-stripes.toml",
            "2-5-form-twos.toml",
            "2-6-square-the-pyramid.toml",
            "2-7-the-runner.toml",
            "2-8-open-order.toml",
            "2-9-pinwheel.toml",
        ],
    },
    ChapterFiles {
        title: "Sergeants",
        motto: "They know left from right, and how to stand still.",
        files: embed![
            "3-1-your-other-left.toml",
            "3-2-four-corners.toml",
            "3-3-battlements.toml",
            "3-4-left-out-all-night.toml",
            "3-5-told-twice.toml",
            "3-6-chase-your-tail.toml",
            "3-7-windmill.toml",
            "3-8-after-you.toml",
            "3-9-break-out.toml",
        ],
    },
    ChapterFiles {
        title: "Mixed company",
        motto: "Everybody hears the order. Rank decides who obeys.",
        files: embed![
            "4-1-deaf-ears.toml",
            "4-2-know-your-place.toml",
            "4-3-round-the-houses.toml",
            "4-4-the-volunteer.toml",
            "4-5-mind-the-gaps.toml",
            "4-6-short-of-sandbags.toml",
            "4-7-musical-chairs.toml",
            "4-8-the-replacement.toml",
            "4-9-full-house.toml",
        ],
    },
];
