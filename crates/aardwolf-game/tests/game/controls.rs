//! Each device alone, and binding.

use aardwolf_game::{
    Action, Activity, InputEvent, Key, MemoryStorage, MouseButton, PadAxis, PadButton, Setup,
};
use aardwolf_sim::Weapon;

use crate::player::{Player, game, on_floor};

fn pad(player: &mut Player, buttons: &[PadButton]) {
    for (&button, down) in buttons.iter().flat_map(|button| [(button, true), (button, false)]) {
        player.app.handle(InputEvent::PadButton { button, down });
    }
}

fn click(player: &mut Player, button: MouseButton) {
    for down in [true, false] {
        player.app.handle(InputEvent::MouseButton { button, down });
    }
}

/// Runs the pointer down the screen at `x` until it is over a row, and clicks there.
#[track_caller]
fn click_on(player: &mut Player, x: f32, row: &str) {
    player.frame(640, 480);
    let before = player.screen();
    for y in (0..480).step_by(8) {
        player.app.handle(InputEvent::Pointer { x, y: y as f32 });
        if player.selected().starts_with(row) {
            click(player, MouseButton::Left);
            if player.screen() != before {
                return;
            }
        }
    }
    panic!("no click on `{row}` did anything");
}

#[test]
fn a_pad_alone_starts_plays_and_saves_under_a_name() {
    use PadButton::*;
    let mut player = Player::new(Setup::new(game()));
    pad(&mut player, &[South, South, South, South]);
    player.app.handle(InputEvent::PadAxis { axis: PadAxis::LeftY, value: -1.0 });
    player.wait(60);
    player.app.handle(InputEvent::PadAxis { axis: PadAxis::LeftY, value: 0.0 });
    assert_eq!(player.status().score, 100);
    pad(&mut player, &[Start, Down, Down, Down, South, South, Up, Right, Up, Up, South]);
    pad(&mut player, &[Start, Down, Down, South]);
    assert_eq!(player.selected(), "AB");

    pad(&mut player, &[East, East]);
    assert_eq!(player.app.activity(), Activity::Playing);
    player.app.handle(InputEvent::PadConnected(false));
    player.sees("Paused");
}

#[test]
fn a_mouse_alone_drags_a_slider_answers_a_question_and_goes_back() {
    let mut player = Player::new(Setup::new(game()));
    click(&mut player, MouseButton::Left);
    click_on(&mut player, 320.0, "Settings");
    click_on(&mut player, 320.0, "Sound");
    click_on(&mut player, 460.0, "Music volume");
    player.sees("Music volume 50%");
    player.app.handle(InputEvent::MouseButton { button: MouseButton::Left, down: true });
    player.app.handle(InputEvent::Pointer { x: 0.0, y: 0.0 });
    player.sees("Music volume 0%");
    player.app.handle(InputEvent::MouseButton { button: MouseButton::Left, down: false });
    click(&mut player, MouseButton::Right);
    click(&mut player, MouseButton::Right);
    click_on(&mut player, 320.0, "Quit");
    click_on(&mut player, 380.0, "No");
    assert!(player.selected() == "Quit" && player.app.take_requests().is_empty());
}

#[test]
fn a_wheel_step_and_a_trigger_can_be_bound_and_stay_bound() {
    let mut player = Player::at_menu(MemoryStorage::default());
    player.choose(&["Settings", "Controls", "Keys and mouse", "Fire"]);
    player.app.handle(InputEvent::Wheel(1.0));
    player.sees("Wheel Up was taken from Next weapon");
    player.press(Key::Escape);
    player.choose(&["Gamepad", "Forward"]);
    player.app.handle(InputEvent::PadAxis { axis: PadAxis::RightTrigger, value: 1.0 });

    let mut player = Player::with_storage(on_floor(1), player.storage);
    player.app.handle(InputEvent::Wheel(1.0));
    player.wait(30);
    assert_eq!(player.status().ammo, 7);
    player.app.handle(InputEvent::PadAxis { axis: PadAxis::RightTrigger, value: 1.0 });
    player.wait(30);
    assert_eq!((player.status().score, player.status().ammo), (100, 7));
}

#[test]
fn a_change_of_weapon_waits_for_the_attack_to_end_and_goes_round() {
    let mut player = Player::new(on_floor(1));
    player.hold(Key::F, 3);
    player.app.handle(InputEvent::Wheel(1.0));
    player.wait(40);
    assert_eq!(player.status().weapon, Weapon::Knife);
    player.app.handle(InputEvent::Wheel(-1.0));
    player.wait(1);
    assert_eq!(player.status().weapon, Weapon::Pistol);
}

#[test]
fn always_running_doubles_the_pace_and_the_run_key_then_walks() {
    let mut player = Player::new(on_floor(1));
    let stride = |player: &mut Player| {
        let before = player.run().world().player().position.x;
        player.app.handle(InputEvent::Action { action: Action::Forward, amount: 1.0 });
        player.wait(1);
        player.run().world().player().position.x - before
    };
    let walk = stride(&mut player);
    player.press(Key::CapsLock);
    let run = stride(&mut player);
    player.key(Key::ShiftLeft, true);
    assert!(walk > 5000 && run / walk == 2 && stride(&mut player) == walk);
}

#[test]
fn a_held_arrow_repeats_and_a_letter_jumps() {
    let mut player = Player::at_menu(MemoryStorage::default());
    player.hold(Key::ArrowDown, 24);
    assert_eq!(player.selected(), "Settings");
    player.write("q");
    assert_eq!(player.selected(), "Quit");
}
