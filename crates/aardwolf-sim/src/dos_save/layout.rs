//! The bytes of a DOS save: a dump of the game's memory, with no signature or version.

use binrw::{BinRead, helpers::until_exclusive};

pub const SIDE: usize = 64;
pub const NAME_BYTES: usize = 32;
const GAME_BYTES: usize = 66;
const RATING_BYTES: usize = 10;
const AREA_BYTES: usize = 37 * 37 + 2 * 37;
const ACTOR_BYTES: usize = 60;
/// The blocks after the actors, each of which is summed apart.
const LAST_BLOCKS: [usize; 9] = [2, 3200, 128, 640, 2, 2, 2, 2, 2];

#[derive(BinRead)]
#[br(little, import(floors: usize))]
pub struct Dump {
    #[br(pad_before = NAME_BYTES)]
    pub game: GameState,
    #[br(count = floors)]
    pub ratings: Vec<RatingRecord>,
    /// Both grids go column by column.
    #[br(count = SIDE * SIDE)]
    pub walls: Vec<u8>,
    /// Below 256, a wall's byte; otherwise an actor's address.
    #[br(count = SIDE * SIDE)]
    pub occupants: Vec<u16>,
    #[br(pad_before = AREA_BYTES)]
    pub player: ActorRecord,
    #[br(parse_with = until_exclusive(|actor: &ActorRecord| actor.awake == -1))]
    pub actors: Vec<ActorRecord>,
    #[br(pad_before = 2, count = 400)]
    pub items: Vec<ItemRecord>,
    pub openings: [u16; 64],
    #[br(count = 64)]
    pub doors: Vec<DoorRecord>,
    pub pushwall: PushwallRecord,
    pub checksum: u32,
}

impl Dump {
    /// The checksum that the file should have: the sum of the exclusive-or of each two neighbouring
    /// bytes within each block, other than the name, the areas and the actors.
    pub fn expected_checksum(&self, bytes: &[u8]) -> u32 {
        let first = [GAME_BYTES, self.ratings.len() * RATING_BYTES, SIDE * SIDE, 2 * SIDE * SIDE];
        let mut rest = &bytes[NAME_BYTES..];
        let mut sum = |len: usize| -> u32 {
            let block = rest.split_off(..len).unwrap_or_default();
            block.windows(2).map(|pair| u32::from(pair[0] ^ pair[1])).sum()
        };
        let before_actors: u32 = first.into_iter().map(&mut sum).sum();
        sum(AREA_BYTES + (self.actors.len() + 2) * ACTOR_BYTES);
        before_actors + LAST_BLOCKS.into_iter().map(sum).sum::<u32>()
    }
}

#[derive(BinRead)]
pub struct GameState {
    pub difficulty: u16,
    pub floor: u16,
    pub entry_score: u32,
    pub score: u32,
    pub next_life: u32,
    pub lives: u16,
    pub health: u16,
    pub ammo: u16,
    pub keys: u16,
    /// The best, the one in hand and the one chosen.
    pub weapons: [u16; 3],
    pub glance: u16,
    pub attack_stage: u16,
    pub attack_tics: i16,
    pub attack_pose: u16,
    pub episode: u16,
    /// Secrets, treasure and kills.
    pub found: [u16; 3],
    pub totals: [u16; 3],
    pub time: u32,
    pub kill_spot: [i32; 2],
    pub victory: u16,
}

#[derive(BinRead)]
pub struct RatingRecord {
    pub percents: [u16; 3],
    pub seconds: u32,
}

#[derive(BinRead)]
pub struct ActorRecord {
    pub awake: i16,
    pub timer: i16,
    pub class: u16,
    /// The address of its step.
    pub step: u16,
    #[br(pad_after = 1)]
    pub flags: u8,
    pub remaining: i32,
    pub direction: u16,
    pub position: [i32; 2],
    pub tile: [i16; 2],
    #[br(pad_after = 13)]
    pub area: u8,
    pub angle: i16,
    pub hit_points: i16,
    pub speed: i32,
    pub counter: u16,
    #[br(pad_after = 2)]
    pub reaction: i16,
    /// The address of the next actor.
    #[br(pad_after = 2)]
    pub next: u16,
}

#[derive(BinRead)]
pub struct ItemRecord {
    #[br(pad_after = 2)]
    pub tile: [u8; 2],
    /// −1 once it is taken.
    pub sprite: i16,
    pub flags: u8,
    pub kind: u8,
}

#[derive(BinRead)]
pub struct DoorRecord {
    #[br(pad_after = 4)]
    pub tile: [u8; 2],
    pub motion: u16,
    pub waited: i16,
}

#[derive(BinRead)]
pub struct PushwallRecord {
    pub progress: u16,
    pub tile: [i16; 2],
    /// Clockwise from north.
    pub direction: u16,
    pub offset: u16,
}
