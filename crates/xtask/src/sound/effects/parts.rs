//! The fortress's stock of noises, from which the effects are put together.

use crate::{
    dice::Dice,
    sound::wave::{
        Shape::{Saw, Sine, Square},
        Wave, along, hertz_of, mix, noise, tone,
    },
};

/// Something that rings at these multiples of a pitch. The higher ones are weaker and die sooner.
fn ringing(hertz: f32, seconds: f32, partials: &[f32]) -> Wave {
    mix(partials.iter().zip(0..).map(|(multiple, index)| {
        let weakness = 1.0 + 0.45 * index as f32;
        (0.0, 1.0 / weakness, tone(Sine, seconds / weakness, &[hertz * multiple]).struck())
    }))
}

/// A tooth of a music box.
pub fn tine(hertz: f32, seconds: f32) -> Wave {
    ringing(hertz, seconds, &[1.0, 2.0, 3.01, 5.4]).swell(0.001, 0.01)
}

pub fn bell(hertz: f32, seconds: f32) -> Wave {
    ringing(hertz, seconds, &[1.0, 2.004, 2.4, 0.5, 3.01, 4.07, 5.3]).swell(0.001, 0.01)
}

/// A blow on a metal plate.
pub fn clank(hertz: f32, seconds: f32) -> Wave {
    let plate = ringing(hertz, seconds, &[1.0, 1.59, 2.76, 2.14, 3.65, 5.4, 4.48, 6.9]);
    mix([(0.0, 1.0, plate), (0.0, 0.7, click(2500.0))])
}

pub fn click(hertz: f32) -> Wave {
    noise(0.018).around(&[hertz], 2.5).struck()
}

/// A blow on something hollow and dead.
pub fn knock(hertz: f32) -> Wave {
    mix([(0.0, 1.0, ringing(hertz, 0.07, &[1.0, 2.3, 3.9])), (0.0, 0.5, click(hertz * 3.0))])
}

/// A weight landing. It falls to `hertz`.
pub fn thump(hertz: f32, seconds: f32) -> Wave {
    tone(Sine, seconds, &[hertz * 3.2, hertz * 1.3, hertz, hertz * 0.85, hertz * 0.8])
        .struck()
        .driven(2.0)
}

/// A pawl running over a wheel, at the curve's teeth a second.
pub fn ratchet(seconds: f32, teeth: &[f32], hertz: f32) -> Wave {
    let mut dice = Dice(hertz as u32);
    let next =
        |time: &f32| Some(time + 1.0 / along(teeth, time / seconds)).filter(|&time| time < seconds);
    let tooth =
        |time| (time, dice.between(0.6, 1.0), clank(hertz * dice.between(0.94, 1.06), 0.03));
    mix(std::iter::successors(Some(0.0), next).map(tooth))
}

/// Loose parts landing, ever fewer and fainter. The largest rings at about `hertz`.
pub fn clatter(seconds: f32, pieces: u32, hertz: f32) -> Wave {
    let mut dice = Dice(pieces * 1000 + hertz as u32);
    mix((0..pieces).map(|piece| {
        let part = (piece as f32 + dice.roll()) / pieces as f32;
        let landing = clank(hertz * dice.between(1.0, 2.8), dice.between(0.06, 0.2));
        (seconds * part * (0.4 + 0.6 * part), dice.between(0.6, 1.0) * (1.0 - 0.8 * part), landing)
    }))
}

pub fn steam(seconds: f32, curve: &[f32]) -> Wave {
    noise(seconds).around(curve, 1.4).swell(0.012, seconds * 0.85)
}

pub fn whistle(seconds: f32, curve: &[f32]) -> Wave {
    let breath = noise(seconds).around(curve, 14.0);
    mix([(0.0, 1.0, tone(Sine, seconds, curve)), (0.0, 0.7, breath)]).swell(0.02, seconds * 0.3)
}

/// Gears under load.
pub fn motor(seconds: f32, curve: &[f32]) -> Wave {
    let scaled = |by: f32| curve.iter().map(|hertz| hertz * by).collect::<Vec<_>>();
    let hum = tone(Saw, seconds, curve).below(&scaled(7.0));
    let whine = tone(Sine, seconds, &scaled(6.3));
    mix([(0.0, 1.0, hum), (0.0, 0.3, whine)])
        .flutter(&scaled(0.17), 0.55)
        .swell(0.02, seconds * 0.35)
}

/// A spring that has jumped its seat.
pub fn spring(seconds: f32, curve: &[f32]) -> Wave {
    let wobble: Vec<_> = (0..24).map(|turn| if turn % 2 == 0 { 700.0 } else { 1900.0 }).collect();
    tone(Saw, seconds, curve).around(&wobble, 4.0).struck().driven(2.5)
}

/// A short circuit.
pub fn sparks(seconds: f32) -> Wave {
    let arc = tone(Square, seconds, &[95.0, 140.0, 70.0, 120.0, 55.0]).around(&[1900.0], 1.2);
    let crackle = noise(seconds).above(1800.0).flutter(&[47.0, 19.0, 61.0, 13.0], 1.0);
    mix([(0.0, 1.0, arc), (0.0, 0.8, crackle)])
        .flutter(&[17.0, 9.0], 0.8)
        .swell(0.003, seconds * 0.5)
}

/// A brass reed. It opens and closes as it is blown.
pub fn horn(seconds: f32, curve: &[f32]) -> Wave {
    let brightness = [2.5, 7.0, 6.0, 5.0, 2.5].map(|times| (curve[0] * times).min(5000.0));
    let reed = tone(Saw, seconds, curve);
    let twin = reed.clone().warped(&[1.006]);
    mix([(0.0, 1.0, reed), (0.0, 0.5, twin)]).below(&brightness).swell(0.012, seconds * 0.3)
}

pub fn rumble(seconds: f32, curve: &[f32]) -> Wave {
    noise(seconds).below(curve).below(curve)
}

/// A charge going off: a crack, a roar that dulls, and a kick that falls to `hertz`.
pub fn blast(seconds: f32, hertz: f32) -> Wave {
    let dulling = [55.0, 24.0, 12.0, 7.0, 5.0].map(|times| hertz * times);
    mix([
        (0.0, 0.9, noise(0.025).above(900.0).below(&[5000.0]).struck()),
        (0.0, 1.0, noise(seconds).below(&dulling).struck()),
        (0.0, 0.55, thump(hertz, (seconds * 0.6).min(0.5))),
    ])
    .driven(5.0)
}

/// Keys played in turn, `gap` seconds apart, by something that takes a frequency.
pub fn phrase(keys: &[u8], gap: f32, play: impl Fn(f32) -> Wave) -> Wave {
    mix(keys
        .iter()
        .zip(0..)
        .map(|(&key, index)| (gap * index as f32, 1.0, play(hertz_of(key.into())))))
}
