//! The names of a game's 2D pictures.

use std::fmt;

use strum::VariantArray;

/// A picture, or a series of like pictures, by its use. Sizes are those of the DOS games.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Pic {
    /// Up to 14 pictures for articles.
    Illustration,
    /// 320×8.
    ArticleTop,
    /// Left and right, 8×192.
    ArticleSide,
    /// 304×24.
    ArticleBottom,
    /// 256×144, in an article.
    Advertisement,
    /// 320×200, behind the menus.
    MenuBackdrop,
    /// 152×48.
    OptionsBanner,
    /// Normal and glinting, 24×16.
    Cursor,
    /// Off and on, 24×8.
    Lamp,
    /// Effects, digitised and music, 136×16.
    SoundHeading,
    /// 104×16.
    KeyHint,
    /// 184×16.
    SkillHeading,
    /// Four, easiest first, 24×32.
    SkillFace,
    /// 32×32.
    Disk,
    /// Two, 32×32.
    Spinner,
    /// 144×48.
    ControlBanner,
    /// 152×48.
    CustomiseBanner,
    /// Mouse, joystick and keyboard.
    DeviceHeading,
    /// 216×48.
    LoadBanner,
    /// 216×48.
    SaveBanner,
    /// One for each of six episodes, 48×24.
    Episode,
    /// 24×8.
    ScoreCode,
    /// 24×8.
    TimeCode,
    /// Level, name and score, 32×8.
    ColumnLabel,
    /// Two, 72×48.
    Calibration,
    /// 16×16, in the high scores.
    SpearMark,
    /// The hero's four steps of collapsing, and a spare.
    Collapse,
    /// Two frames, 104×88.
    HeroBreathing,
    /// 8×16.
    BlockColon,
    /// 0 to 9, 16×16.
    BlockDigit,
    /// 16×16.
    BlockPercent,
    /// A to Z, 16×16.
    BlockLetter,
    /// 8×16.
    BlockExclamation,
    /// 8×16.
    BlockApostrophe,
    /// 88×88.
    HeroVictorious,
    /// 320×200.
    Title,
    /// 320×80 and 320×120, in a palette of their own.
    TitlePart,
    /// Nine, 320×200, each in a palette of its own.
    Ending,
    /// 320×40.
    StatusBar,
    /// 88×64.
    Rating,
    /// 320×200.
    Credits,
    /// 224×56.
    HighScoreBanner,
    /// Top and bottom, in a palette of their own.
    StaffPhoto,
    /// Six pictures of the copy protection.
    Quiz,
    /// Four, knife first, 48×24.
    WeaponIcon,
    /// None, gold and silver, 8×16.
    KeyIcon,
    /// 8×16.
    StatusBlank,
    /// 0 to 9, 8×16.
    StatusDigit,
    /// Seven bands of health, best first, with three glances each, 24×32.
    Face,
    /// 24×32.
    FaceDead,
    /// 24×32.
    FaceGrin,
    /// 24×32.
    FaceMutated,
    /// Three glances, 24×32.
    FaceInvulnerable,
    /// Two, 24×32.
    FaceIdle,
    /// 24×32.
    FaceWince,
    /// 64×32.
    Paused,
    /// 224×48, above the loading bar.
    Loading,
}

impl Pic {
    /// How many pictures the series has at most.
    pub const fn count(self) -> u8 {
        use Pic::*;
        match self {
            ArticleSide | Cursor | Lamp | Spinner | Calibration | HeroBreathing | TitlePart
            | StaffPhoto | FaceIdle => 2,
            SoundHeading | DeviceHeading | ColumnLabel | KeyIcon | FaceInvulnerable => 3,
            SkillFace | WeaponIcon => 4,
            Collapse => 5,
            Episode | Quiz => 6,
            Ending => 9,
            BlockDigit | StatusDigit => 10,
            Illustration => 14,
            Face => 21,
            BlockLetter => 26,
            _ => 1,
        }
    }

    /// One picture of the series, from 0.
    pub const fn nth(self, index: u8) -> PicId {
        PicId { series: self, index }
    }
}

/// One picture. It shows as its name in a pack, such as `title`, `face-3` or `block-letter-q`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PicId {
    /// What it is for.
    pub series: Pic,
    /// Its place in the series, from 0.
    pub index: u8,
}

impl PicId {
    /// Every picture that a game can have.
    pub fn all() -> impl Iterator<Item = Self> {
        Pic::VARIANTS.iter().flat_map(|&series| (0..series.count()).map(move |n| series.nth(n)))
    }
}

impl From<Pic> for PicId {
    fn from(series: Pic) -> Self {
        series.nth(0)
    }
}

impl fmt::Display for PicId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name: &str = self.series.into();
        match self.series {
            Pic::BlockDigit | Pic::StatusDigit => write!(out, "{name}-{}", self.index),
            Pic::BlockLetter => write!(out, "{name}-{}", char::from(b'a' + self.index % 26)),
            series if series.count() == 1 => out.write_str(name),
            _ => write!(out, "{name}-{}", u16::from(self.index) + 1),
        }
    }
}
