//! One step of an actor's animation, and the words in which the tables describe it.

use super::Sequence;
use crate::{Angle, Rules};

/// How many sides of an actor there are sprites for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Views {
    /// It looks the same from every side.
    One,
    /// It has a front and a back.
    Two,
    /// It has a sprite for each eighth of a turn.
    Eight,
}

impl Views {
    /// What to add to the sprite number of an actor that faces `facing`, seen looking along `gaze`.
    #[inline]
    pub fn turn(self, gaze: Angle, facing: Angle) -> u16 {
        let degrees = gaze.turned(22 - 180 - facing.degrees()).degrees() as u16;
        match self {
            Self::One => 0,
            Self::Two => 4 * (degrees / 180),
            Self::Eight => degrees / 45,
        }
    }
}

/// What an actor does on every update during a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Behaviour {
    /// Stands, looking and listening for the player.
    Watch,
    /// Watches while following arrows.
    Patrol,
    /// Closes in, and shoots the more readily the nearer it is.
    Gunner,
    /// Keeps its distance, and attacks as readily at any range.
    Skirmisher,
    /// Always dodges, and seldom attacks.
    Drifter,
    /// Always dodges, and attacks once in reach.
    Hound,
    /// Heads for the player, through doors, and hurts by touch.
    Haunt,
    HeroRun,
    HeroLeap,
    Fly,
    /// A flame's even flight, under rules that have it in place of [`Action::Lurch`].
    Waft,
}

/// What an actor does as a step ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Shoot,
    Bite,
    /// Shoots, and strikes as well if the player is beside it.
    Maul,
    /// Sends its projectile at the player.
    Launch,
    /// Shoots, and sends its projectile this many degrees to the left of the player.
    Salvo(i8),
    BeginVolley,
    /// Goes on with a volley, breaks it off, or tires.
    ContinueVolley,
    /// Leaves smoke behind.
    Puff,
    /// Flies one update's worth, however long the step was.
    Lurch,
    Cry,
    /// Lets the tyrant out of his armour.
    Unsuit,
    /// Comes back to life if there is room.
    Revive,
    ReplayDeath,
    Win,
    Stomp,
    Slurp,
    Pant,
    Shout,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub sprite: u16,
    pub views: Views,
    /// 0 lasts for ever.
    tics: i16,
    /// The length under rules that wait for a boss's last words.
    spoken_tics: i16,
    pub behaviour: Option<Behaviour>,
    pub action: Option<Action>,
    /// Where to go next, if not where the sequence would.
    pub jump: Option<(Sequence, u8)>,
}

/// Shows a sprite for some tics.
pub(crate) const fn show(sprite: u16, tics: i16) -> Step {
    let views = Views::One;
    Step { sprite, views, tics, spoken_tics: tics, behaviour: None, action: None, jump: None }
}

/// Stands still for ever, watching.
pub(crate) const fn stand(sprite: u16, views: Views) -> [Step; 1] {
    [show(sprite, 0).seen(views).doing(Behaviour::Watch)]
}

/// A walk over four pictures, with a real pause after the first and the third. `tics` are those
/// of the first picture, the pause and the second picture.
pub(crate) const fn stride(first: u16, views: Views, tics: [i16; 3], walk: Behaviour) -> [Step; 6] {
    let apart = if matches!(views, Views::Eight) { 8 } else { 1 };
    let [long, pause, short] = tics;
    [
        show(first, long).seen(views).doing(walk),
        show(first, pause).seen(views),
        show(first + apart, short).seen(views).doing(walk),
        show(first + 2 * apart, long).seen(views).doing(walk),
        show(first + 2 * apart, pause).seen(views),
        show(first + 3 * apart, short).seen(views).doing(walk),
    ]
}

/// Shows `N` consecutive sprites, each like `first`.
pub(crate) const fn series<const N: usize>(first: Step) -> [Step; N] {
    let mut steps = [first; N];
    let mut index = 0;
    while index < N {
        steps[index].sprite += index as u16;
        index += 1;
    }
    steps
}

impl Step {
    pub const fn seen(self, views: Views) -> Self {
        Self { views, ..self }
    }

    pub const fn doing(self, behaviour: Behaviour) -> Self {
        Self { behaviour: Some(behaviour), ..self }
    }

    pub const fn then(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    pub const fn back_to(self, sequence: Sequence, index: u8) -> Self {
        Self { jump: Some((sequence, index)), ..self }
    }

    pub const fn or_speaking(self, spoken_tics: i16) -> Self {
        Self { spoken_tics, ..self }
    }

    #[inline]
    pub const fn tics(&self, rules: Rules) -> i16 {
        if rules.bosses_finish_speaking() { self.spoken_tics } else { self.tics }
    }
}
