//! The status bar.

use aardwolf_data::{Game, Pic, PicId, Picture};
use aardwolf_sim::World;

use crate::Draw;

/// Draws the 320×40 status bar with its top-left corner at `x`, `y`.
pub fn draw_status_bar(game: &Game, world: &World, canvas: &mut Picture, x: i32, y: i32) {
    let mut put = |across: i32, down: i32, id: PicId| {
        if let Some(picture) = game.picture(id) {
            canvas.blit(x + across, y + down, picture);
        }
    };
    let status = world.status();
    put(0, 0, Pic::StatusBar.into());
    put(136, 4, world.face());
    put(256, 8, Pic::WeaponIcon.nth(status.weapon as u8));
    for key in 0..2 {
        put(
            240,
            4 + 16 * i32::from(key),
            Pic::KeyIcon.nth(if status.has_key(key) { key + 1 } else { 0 }),
        );
    }
    let fields = [
        (16, 2, world.floor_number().into()),
        (48, 6, status.score),
        (112, 1, status.lives.into()),
        (168, 3, status.health.into()),
        (216, 2, status.ammo.into()),
    ];
    for (left, digits, number) in fields {
        // A number that is too long shows its last digits.
        for place in 0..digits {
            let rest: u32 = number / 10_u32.pow(place);
            let id = if rest == 0 && place > 0 {
                Pic::StatusBlank.into()
            } else {
                Pic::StatusDigit.nth((rest % 10) as u8)
            };
            put(left + 8 * (digits - 1 - place) as i32, 16, id);
        }
    }
}
