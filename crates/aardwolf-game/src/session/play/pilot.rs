//! What the player holds and presses, as input for the simulation.

use aardwolf_sim::{Cheat, Input, Player, Weapon, World};

use crate::{Action, context::Context, input::Device};

const UNITS_PER_DEGREE: f32 = Player::HEADING_PER_DEGREE as f32;
/// The mouse speed is in degrees for this many counts.
const COUNTS: f32 = 200.0;
/// Pushing the mouse as far as would turn a degree gives this much input for a tic.
const WALK_PER_DEGREE: f32 = 25.0;
/// A stick's turn for each tic, at full tilt and the usual speed.
const STICK_TURN: f32 = 55.0;
/// A key turns at half speed for this many tics, so that a tap can aim.
const GENTLE_TICS: u32 = 5;

#[derive(Debug, Default)]
pub(super) struct Pilot {
    /// Degrees to the right that the mouse has asked for and the simulation not yet had.
    pub turn: f32,
    /// The degrees of the last step's turn that came from the mouse.
    pub turned: f32,
    walk: f32,
    turning_tics: u32,
    /// It waits for the attack in progress to end.
    weapon: Option<Weapon>,
    pub proceed: bool,
    pub cheat: Option<Cheat>,
}

impl Pilot {
    pub fn move_mouse(&mut self, x: f32, y: f32, context: &Context) {
        let options = context.settings.options;
        let [x, y] = [x, y].map(|counts| counts * f32::from(options.mouse_speed) / COUNTS);
        if x.is_finite() && y.is_finite() {
            self.turn = (self.turn + x).clamp(-720.0, 720.0);
            self.walk -= if options.mouse_walks { y * WALK_PER_DEGREE } else { 0.0 };
        }
    }

    /// Forgets motion that came while the player could not move.
    pub fn stand_still(&mut self) {
        (self.turn, self.turned, self.walk, self.weapon) = (0.0, 0.0, 0.0, None);
    }

    /// Whether the mouse turns the player just now. The DOS rules do not let it during a side-step.
    pub fn mouse_turns(&self, world: &World, context: &Context) -> bool {
        let side_step =
            (context.amount(Action::StepRight) != context.amount(Action::StepLeft)).into();
        let trial = Input { turn: 1, side_step, ..Input::default() };
        !context.is_on(Action::Strafe) && trial.allowed_by(world.rules()).turn != 0
    }

    pub fn choose_weapon(&mut self, action: Action, world: &World) {
        let (present, owned) = (
            self.weapon.unwrap_or(world.status().weapon) as u8,
            world.status().best_weapon as u8 + 1,
        );
        let number = match action {
            Action::Knife => 0,
            Action::Pistol => 1,
            Action::MachineGun => 2,
            Action::ChainGun => 3,
            Action::NextWeapon => (present + 1) % owned,
            Action::PreviousWeapon => (present + owned - 1) % owned,
            _ => return,
        };
        self.weapon = Weapon::from_repr(number).filter(|_| number < owned).or(self.weapon);
    }

    /// The input of a step in which the player can only look on.
    pub fn waiting_input(&mut self) -> Input {
        self.stand_still();
        Input { proceed: std::mem::take(&mut self.proceed), ..Input::default() }
    }

    /// The input of the next step of play.
    pub fn input(&mut self, world: &World, context: &Context) -> Input {
        let (options, tics) = (context.settings.options, world.rules().tics().0);
        let axis = |plus, minus| context.amount(plus) - context.amount(minus);
        let runs = context.is_on(Action::Run) != options.always_run;
        let pace = f32::from(if runs { Input::RUN } else { Input::WALK });

        let (mut side_step, mut steer) =
            (axis(Action::StepRight, Action::StepLeft), axis(Action::TurnRight, Action::TurnLeft));
        let mut mouse_step = 0.0;
        if context.is_on(Action::Strafe) {
            side_step = (side_step + std::mem::take(&mut steer)).clamp(-1.0, 1.0);
            mouse_step = self.turn * WALK_PER_DEGREE / tics as f32;
        }
        self.turning_tics = if steer == 0.0 { 0 } else { self.turning_tics.saturating_add(tics) };
        let steering = match context.held.device {
            // Squared, for fine aim near the middle.
            Device::Pad => {
                steer * steer.abs() * STICK_TURN * f32::from(options.stick_speed) / 100.0
            }
            Device::KeysAndMouse if self.turning_tics <= GENTLE_TICS => steer * pace / 2.0,
            Device::KeysAndMouse => steer * pace,
        } as i16;
        if !self.mouse_turns(world, context) {
            self.turn = 0.0;
        }

        let moving = |amount: f32| (amount.round() as i16).clamp(-Input::MOST, Input::MOST);
        let walk = std::mem::take(&mut self.walk) / tics as f32;
        self.proceed = false;
        let input = Input {
            turn: steering + (self.turn * UNITS_PER_DEGREE / tics as f32).round() as i16,
            forward: moving(axis(Action::Forward, Action::Back) * pace + walk),
            side_step: moving(side_step * pace + mouse_step),
            fire: context.is_on(Action::Fire),
            operate: context.is_on(Action::Use),
            weapon: self.weapon.take_if(|_| !world.is_attacking()),
            proceed: false,
            cheat: self.cheat.take(),
        }
        .allowed_by(world.rules());
        let by_mouse =
            if input.turn == 0 && input.side_step != 0 { 0 } else { input.turn - steering };
        self.turned = f32::from(by_mouse) * tics as f32 / UNITS_PER_DEGREE;
        self.turn -= self.turned;
        input
    }
}
