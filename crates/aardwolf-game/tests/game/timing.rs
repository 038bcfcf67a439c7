//! Time: the same game at any frame rate, and no work while nothing moves.

use std::time::Duration;

use aardwolf_game::{InputEvent, Key, MemoryStorage, Wake};

use crate::player::{Player, on_floor};

#[test]
fn every_frame_rate_plays_the_same_game() {
    let play = |rate: u64| {
        let stamp = |frame: u64| Duration::from_nanos(frame * 1_000_000_000 / rate);
        let mut player = Player::new(on_floor(2));
        for (second, key) in (0..).zip([Key::W, Key::Space, Key::F, Key::ArrowLeft]) {
            player.key(key, true);
            for frame in second * rate..(second + 1) * rate {
                player.app.advance(stamp(frame + 1) - stamp(frame));
            }
            player.key(key, false);
        }
        player.run().clone()
    };
    let reference = play(70);
    assert_eq!(reference.world().doors()[0].opening, u16::MAX);
    for rate in [30, 60, 144, 1000] {
        assert!(play(rate) == reference, "at {rate} frames a second");
    }
}

#[test]
fn a_long_stall_costs_the_player_ten_tics() {
    let mut player = Player::new(on_floor(1));
    player.app.advance(Duration::from_secs(600));
    assert_eq!(player.run().world().time().0, 10);
}

#[test]
fn one_count_of_the_mouse_shows_at_once_and_the_next_step_does_not_move_it_again() {
    let mut player = Player::new(on_floor(1));
    player.wait(3);
    let before = player.frame(1280, 720);
    player.app.handle(InputEvent::MouseMotion { x: 1.0, y: 500.0 });
    assert!(player.app.needs_redraw());
    assert!(player.frame(1280, 720) != before);

    player.app.handle(InputEvent::MouseMotion { x: 99.0, y: 0.0 });
    let turned = player.frame(1280, 720);
    let place = player.run().world().player().position;
    player.wait(1);
    assert_eq!(player.run().world().player().heading(), 20 * (360 - 8));
    assert_eq!(player.run().world().player().position, place);
    let moved = player.frame(1280, 720).iter().zip(&turned).filter(|(a, b)| a != b).count();
    assert!(moved < turned.len() / 100, "{moved} pixels changed");
}

#[test]
fn losing_focus_pauses_frees_the_pointer_and_lets_everything_sleep() {
    let mut player = Player::new(on_floor(1));
    let sound = player.app.sound_output(22_050);
    player.key(Key::W, true);
    player.wait(2);
    assert!(player.app.wants_pointer() && player.app.wake() == Wake::NextFrame);
    let before = player.run().clone();

    player.app.handle(InputEvent::Focus(false));
    player.frame(64, 48);
    player.wait(500);
    sound.fill(&mut [0.0; 44_100]);
    assert!(!player.app.wants_pointer() && !player.app.needs_redraw() && sound.is_silent());
    assert_eq!(player.app.wake(), Wake::OnInput);
    assert!(*player.run() == before);

    player.app.handle(InputEvent::Focus(true));
    player.press(Key::F);
    player.wait(30);
    assert_eq!(player.run().world().player().position, before.world().player().position);
    assert_eq!(player.status().ammo, 8, "the key that ended the pause fired the gun");
}

#[test]
fn a_menu_wakes_only_when_its_picture_changes() {
    let mut player = Player::at_menu(MemoryStorage::default());
    let mut slept = Duration::ZERO;
    for _ in 0..10 {
        let before = player.frame(320, 240);
        let Wake::After(sleep) = player.app.wake() else { panic!("{:?}", player.app.wake()) };
        player.app.advance(sleep);
        assert!(player.app.needs_redraw() && player.frame(320, 240) != before);
        slept += sleep;
    }
    assert!(slept > Duration::from_secs(5));
}
