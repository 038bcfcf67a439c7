//! The sounds that play asks for, and the one way in which they act back on it.
//!
//! The original stills the status face, and so draws fewer random numbers, while its synthesised
//! voice plays the chain gun's fanfare. The voice is modelled here from the original's figures,
//! so that neither sound settings nor a pack's own sounds can change a result.

use aardwolf_data::{Family, SoundId};
use serde::{Deserialize, Serialize};

use crate::{Event, Point, World};

pub(crate) const BUMP: SoundId = SoundId(0);
pub(crate) const REFUSAL: SoundId = SoundId(6);
pub(crate) const PLAYER_DIES: SoundId = SoundId(9);
pub(crate) const DOOR_OPENS: SoundId = SoundId(18);
pub(crate) const DOOR_CLOSES: SoundId = SoundId(19);
pub(crate) const NOTHING_TO_USE: SoundId = SoundId(20);
pub(crate) const CHAIN_GUN_TAKEN: SoundId = SoundId(38);
pub(crate) const ELEVATOR: SoundId = SoundId(40);
pub(crate) const EXTRA_LIFE: SoundId = SoundId(44);
pub(crate) const PUSHWALL: SoundId = SoundId(46);
pub(crate) const SLURP: SoundId = SoundId(61);
pub(crate) const BITE: SoundId = SoundId(68);
pub(crate) const STOMP: SoundId = SoundId(70);
pub(crate) const HERO_SHOUTS: SoundId = SoundId(72);
pub(crate) const SPEAR_TAKEN: SoundId = SoundId(79);
pub(crate) const ANGEL_PANTS: SoundId = SoundId(80);

/// Each AdLib effect's priority, and its length in 1/140 s. Both families share those below 50,
/// but for three.
#[rustfmt::skip]
const SHARED: [(u8, u16); 50] = [
    ( 1,   8), (50, 105), (50,  88), (10,  45), ( 1,  13), ( 1,  10), ( 1,  36), (60,  71), (50,  31), (99,  46),
    (50,  54), (50,   7), (90,  90), (70,  33), (10,   3), (10,   3), (90,  31), (99, 299), (20, 101), (20,  73),
    (10,  21), (50,  58), (50,  59), (49,  40), (50,  65), (50,  96), (50,  15), (50,  30), (30, 105), (50,  77),
    (80,  92), (80,  63), (20,  27), (85,  87), (85,  89), (70, 119), (70, 149), (70, 208), (87, 305), (10,  23),
    (99,  49), (50,  46), (40,   2), (40, 189), (85, 178), (85, 168), (50,  82), (60, 107), (60, 162), (85, 230),
];

#[rustfmt::skip]
const WOLFENSTEIN_FROM_50: [(u8, u16); 37] = [
    (99, 306), (50,  75), (50, 100), (99, 300), (99, 305), (99, 299), (50,  70), (99, 287), (50,  60), (50,  44),
    (50,  38), (99,  68), (99, 214), (99, 290), (99, 293), (99,  85), (50, 106), (50,  76), (50,  44), (50, 117),
    (45,  40), ( 1, 236), (99, 302), (50,  21), (50,  27), (50,  28), (50,  30), (50,  40), (50,  37), (99,  67),
    (99,  55), (99,  35), (99,  57), (99,  67), (99,  47), (49,  30), (50,  97),
];

#[rustfmt::skip]
const SPEAR_FROM_50: [(u8, u16); 31] = [
    (50,  46), (50,  75), (50, 100), (50,  68), (50,  66), (50,  45), (50,  70), (50,  53), (50,  60), (50,  44),
    (50,  38), (99,  68), (49, 200), (50,  53), (80, 114), (99, 282), (50, 106), (50,  76), (50,  44), (50,  91),
    (99, 297), (99, 143), (99, 304), (99, 124), (99, 137), (99, 301), (99, 138), (99, 166), (50,  34), (99, 220),
    (50, 130),
];

fn priority_and_length(SoundId(number): SoundId, family: Family) -> (u8, u16) {
    let later = |table: &[_]| table.get(usize::from(number) - SHARED.len()).copied();
    match (family, number) {
        (Family::Spear, 1) => (49, 97),
        (Family::Spear, 3) => (70, 191),
        (Family::Spear, 8) => (49, 42),
        (_, ..50) => SHARED[usize::from(number)],
        (Family::Wolfenstein, _) => later(&WOLFENSTEIN_FROM_50).unwrap_or_default(),
        (Family::Spear, _) => later(&SPEAR_FROM_50).unwrap_or_default(),
    }
}

/// The original's synthesised voice, which plays one sound at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Voice {
    sound: u8,
    priority: u8,
    /// In 1/140 s.
    left: u16,
}

impl Voice {
    pub fn run_down(&mut self, tics: i32) {
        self.left = self.left.saturating_sub(2 * tics as u16);
    }

    pub fn is_idle(self) -> bool {
        self.left == 0
    }

    pub fn is_playing(self, sound: SoundId) -> bool {
        !self.is_idle() && self.sound == sound.0
    }

    fn request(&mut self, sound: SoundId, family: Family) {
        let (priority, left) = priority_and_length(sound, family);
        if self.is_idle() || priority >= self.priority {
            *self = Self { sound: sound.0, priority, left };
        }
    }
}

impl World {
    pub(crate) fn play(&mut self, id: SoundId) {
        self.play_from(id, None);
    }

    pub(crate) fn play_at(&mut self, id: SoundId, at: Point) {
        self.play_from(id, Some(at));
    }

    pub(crate) fn play_from(&mut self, id: SoundId, at: Option<Point>) {
        self.voice.request(id, self.family);
        self.report(Event::Sound { id, at });
    }
}
