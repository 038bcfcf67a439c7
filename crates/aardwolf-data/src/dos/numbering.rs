//! Which chunk of the graphics file holds what, in each release.

use crate::{Family, Pic, PicId};

/// The first picture's chunk. The picture table and two fonts come before it.
pub(super) const FIRST_PICTURE: usize = 3;

/// One release's column of the table.
pub(super) struct Numbering {
    column: usize,
    /// How many pictures there are, which tells the numberings apart.
    pub pictures: usize,
    pub family: Family,
    pub help: Option<usize>,
    /// `None` before version 1.4, whose demos follow other rules.
    pub first_demo: Option<usize>,
    pub first_ending: Option<usize>,
    /// The title's palette, followed by those of the ending and the staff photo.
    pub first_palette: Option<usize>,
}

const fn wolfenstein(
    column: usize,
    pictures: usize,
    help: usize,
    first_demo: Option<usize>,
    ending: usize,
) -> Numbering {
    Numbering {
        column,
        pictures,
        family: Family::Wolfenstein,
        help: Some(help),
        first_demo,
        first_ending: Some(ending),
        first_palette: None,
    }
}

const fn spear(
    column: usize,
    pictures: usize,
    first_palette: usize,
    first_demo: usize,
) -> Numbering {
    Numbering {
        column,
        pictures,
        family: Family::Spear,
        help: None,
        first_demo: Some(first_demo),
        first_ending: None,
        first_palette: Some(first_palette),
    }
}

/// Version 1.0; 1.1 and 1.2; Apogee's 1.4; GT's and Activision's 1.4; the Spear demo; Spear.
pub(super) const NUMBERINGS: [Numbering; 6] = [
    wolfenstein(0, 136, 142, None, 143),
    wolfenstein(1, 141, 147, None, 152),
    wolfenstein(2, 144, 150, Some(151), 155),
    wolfenstein(3, 132, 138, Some(139), 143),
    spear(4, 125, 131, 132),
    spear(5, 147, 153, 164),
];

/// The chunk of a series' picture `index` in each numbering, or 0. The rest of the series follows
/// it, up to the next chunk that the table gives to something else.
#[rustfmt::skip]
const CHUNKS: &[(Pic, u8, [u8; 6])] = &[
    (Pic::Illustration,     0, [  3,   3,   3,   3,   0,   0]),
    (Pic::ArticleTop,       0, [ 17,  17,  17,   6,   0,   0]),
    (Pic::ArticleSide,      0, [ 18,  18,  18,   7,   0,   0]),
    (Pic::ArticleBottom,    0, [ 20,  20,  20,   9,   0,   0]),
    (Pic::Advertisement,    0, [  0,   0,  21,   0,   0,   0]),
    (Pic::MenuBackdrop,     0, [  0,   0,   0,   0,   3,   3]),
    (Pic::OptionsBanner,    0, [ 21,  21,  22,  10,  16,  16]),
    (Pic::Cursor,           0, [ 22,  22,  23,  11,   5,   5]),
    (Pic::Lamp,             0, [ 24,  24,  25,  13,   7,   7]),
    (Pic::SoundHeading,     0, [ 26,  26,  27,  15,  17,  17]),
    (Pic::KeyHint,          0, [ 29,  29,  30,  18,   4,   4]),
    (Pic::SkillHeading,     0, [  0,   0,   0,   0,  20,  20]),
    (Pic::SkillFace,        0, [ 30,  30,  31,  19,  21,  21]),
    (Pic::Disk,             0, [ 34,  34,  35,  23,   0,   0]),
    (Pic::Spinner,          0, [ 35,  35,  36,  24,  25,  25]),
    (Pic::ControlBanner,    0, [ 37,  37,  38,  26,  15,  15]),
    (Pic::CustomiseBanner,  0, [ 38,  38,  39,  27,   9,   9]),
    (Pic::DeviceHeading,    0, [  0,   0,   0,   0,  12,  12]),
    (Pic::LoadBanner,       0, [ 39,  39,  40,  28,  27,  27]),
    (Pic::SaveBanner,       0, [ 40,  40,  41,  29,  28,  28]),
    (Pic::Episode,          0, [ 41,  41,  42,  30,   0,   0]),
    (Pic::ScoreCode,        0, [  0,  47,  48,  36,   0,   0]),
    (Pic::TimeCode,         0, [ 47,  48,  49,  37,   0,   0]),
    (Pic::ColumnLabel,      0, [  0,  49,  50,  38,   0,   0]),
    (Pic::Calibration,      0, [  0,   0,  53,  41,  10,  10]),
    (Pic::SpearMark,        0, [  0,   0,   0,   0,  30,  30]),
    (Pic::Collapse,         0, [  0,   0,   0,   0,   0,  31]),
    (Pic::HeroBreathing,    0, [ 48,  52,  55,  43,  31,  36]),
    (Pic::BlockColon,       0, [ 49,  53,  56,  44,  32,  37]),
    (Pic::BlockDigit,       0, [ 50,  54,  57,  45,  33,  38]),
    (Pic::BlockPercent,     0, [ 60,  64,  67,  55,  43,  48]),
    (Pic::BlockLetter,      0, [ 61,  65,  68,  56,  44,  49]),
    (Pic::BlockExclamation, 0, [ 87,  91,  94,  82,  70,  75]),
    (Pic::BlockApostrophe,  0, [  0,  92,  95,  83,  71,  76]),
    (Pic::HeroBreathing,    1, [ 88,  93,  96,  84,  72,  77]),
    (Pic::HeroVictorious,   0, [ 89,  94,  97,  85,  73,  78]),
    (Pic::Title,            0, [ 91,  96,  99,  87,   0,   0]),
    (Pic::TitlePart,        0, [  0,   0,   0,   0,  74,  79]),
    (Pic::Ending,           0, [  0,   0,   0,   0,   0,  81]),
    (Pic::StatusBar,        0, [ 90,  95,  98,  86,  76,  90]),
    (Pic::Rating,           0, [ 92,  97, 100,  88,  77,  91]),
    (Pic::Credits,          0, [ 93,  98, 101,  89,  78,  92]),
    (Pic::HighScoreBanner,  0, [ 94,  99, 102,  90,  29,  29]),
    (Pic::StaffPhoto,       0, [  0,   0,   0,   0,   0,  93]),
    (Pic::Quiz,             0, [  0,   0,   0,   0,   0,  95]),
    (Pic::WeaponIcon,       0, [ 95, 100, 103,  91,  79, 101]),
    (Pic::KeyIcon,          0, [ 99, 104, 107,  95,  83, 105]),
    (Pic::StatusBlank,      0, [102, 107, 110,  98,  86, 108]),
    (Pic::StatusDigit,      0, [103, 108, 111,  99,  87, 109]),
    (Pic::Face,             0, [113, 118, 121, 109,  97, 119]),
    (Pic::FaceDead,         0, [134, 139, 142, 130, 118, 140]),
    (Pic::FaceGrin,         0, [135, 140, 143, 131, 119, 141]),
    (Pic::FaceMutated,      0, [136, 141, 144, 132,   0,   0]),
    (Pic::FaceInvulnerable, 0, [  0,   0,   0,   0, 120, 142]),
    (Pic::FaceIdle,         0, [  0,   0,   0,   0, 123, 145]),
    (Pic::FaceWince,        0, [  0,   0,   0,   0, 125, 147]),
    (Pic::Paused,           0, [137, 142, 145, 133, 126, 148]),
    (Pic::Loading,          0, [138, 143, 146, 134, 127, 149]),
];

impl Numbering {
    /// The picture in `chunk`.
    pub fn picture(&self, chunk: usize) -> Option<PicId> {
        let rows =
            CHUNKS.iter().map(|&(series, index, at)| (usize::from(at[self.column]), series, index));
        let (start, series, index) =
            rows.filter(|&(start, ..)| (1..=chunk).contains(&start)).max()?;
        let index = u8::try_from(usize::from(index) + chunk - start).ok()?;
        (index < series.count()).then_some(series.nth(index))
    }

    /// The chunk of the palette that a picture is shown in, if it has one of its own.
    pub fn palette(&self, id: PicId) -> Option<usize> {
        let past_first = match id.series {
            Pic::TitlePart => 0,
            Pic::Ending => 1 + id.index,
            Pic::StaffPhoto => 1 + Pic::Ending.count(),
            _ => return None,
        };
        Some(self.first_palette? + usize::from(past_first))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_picture_chunk_has_a_name_of_its_own() {
        for numbering in &NUMBERINGS {
            let chunks = FIRST_PICTURE..FIRST_PICTURE + numbering.pictures;
            let names: BTreeSet<_> = chunks.filter_map(|chunk| numbering.picture(chunk)).collect();
            assert_eq!(names.len(), numbering.pictures);
        }
    }
}
