//! What a step reports.

use crate::{CreatureKind, Item, Place};

/// Something that happened. Sounds and messages are the listener's business.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The party took a step.
    Stepped,
    /// The party walked into something.
    Bumped,
    /// The party took the stairs.
    Climbed,
    /// The party fell down a pit.
    Fell,
    /// A visible teleporter moved the party.
    Teleported,
    /// The party lost this much health.
    Hurt(u8),
    /// The party read this on a wall, or was told it on stepping somewhere.
    Read(String),
    /// The party took an item.
    Took(Item),
    /// The party put an item down.
    Dropped(Item),
    /// The party threw an item.
    Threw(Item),
    /// The party ate, drank or lit an item.
    Applied(Item),
    /// The party drank at a fountain.
    Drank,
    /// The party has no room for an item.
    NoRoom,
    /// The command had nothing to act on.
    NoEffect,
    /// A lock wants an item that the party lacks.
    Locked(Item),
    /// A lock took this item.
    Unlocked(Item),
    /// The torch has burnt out.
    TorchOut,
    /// The party struck a blow, whether or not it landed.
    Struck,
    /// A lever, button or plate moved.
    Clicked(Place),
    /// A door began to open.
    DoorOpening(Place),
    /// A door began to shut.
    DoorShutting(Place),
    /// A flimsy door withstood a blow that a hammer would have made good.
    DoorShook,
    /// A door was smashed.
    DoorSmashed(Place),
    /// A trick wall, pit or teleporter opened or shut.
    Shifted(Place),
    /// A thrown item came down.
    Landed(Place),
    /// A creature noticed the party.
    Noticed(CreatureKind, Place),
    /// A creature's blow came down, whether or not it landed.
    Lunged(CreatureKind, Place),
    /// A creature was hit.
    Wounded(CreatureKind, Place),
    /// A creature was destroyed.
    Destroyed(CreatureKind, Place),
    /// The crawl is over.
    Ended(Outcome),
}

/// How a crawl ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Outcome {
    /// The party won.
    Escaped,
    /// The party died.
    Died,
}
