//! Jointed limbs, posed by saying where they end.

use glam::Vec3;

use super::Number;

/// Two bones of equal length: an arm or a leg.
#[derive(Clone, Copy, Debug)]
pub struct Limb {
    /// The shoulder or hip.
    pub root: Vec3,
    /// The elbow or knee.
    pub joint: Vec3,
    /// The wrist or ankle.
    pub tip: Vec3,
}

impl Limb {
    /// A limb of the whole `length` that reaches for `target`, with its joint out toward `bend`.
    pub fn reaching(root: Vec3, target: Vec3, length: impl Number, bend: Vec3) -> Self {
        let (length, way) = (length.get(), (target - root).normalize_or(Vec3::NEG_Y));
        let span = root.distance(target).min(length);
        let outward = bend.reject_from_normalized(way).normalize_or_zero();
        let joint = root + (way * span + outward * (length * length - span * span).sqrt()) / 2.0;
        Self { root, joint, tip: root + way * span }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bones_keep_their_length_whether_or_not_the_target_is_in_reach() {
        for (drop, reached) in [(6.0, 6.0), (30.0, 10.0)] {
            let leg = Limb::reaching(Vec3::ZERO, Vec3::NEG_Y * drop, 10, Vec3::Z);
            assert_eq!(leg.tip, Vec3::NEG_Y * reached);
            assert_eq!([leg.root, leg.tip].map(|end| end.distance(leg.joint)), [5.0; 2]);
        }
    }
}
