//! The choice of vector instructions.

use fearless_simd::Level;

/// The widest vector instructions that may be used. Every choice gives the same pixels.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::VariantArray,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Simd {
    /// None.
    Scalar,
    /// SSE 4.2, on x86.
    Sse4,
    /// AVX2, on x86.
    Avx2,
    /// The best that this processor has: AVX-512, AVX2, SSE, NEON or WebAssembly's.
    #[default]
    Best,
}

impl Simd {
    /// Whether this processor has these instructions. If not, [`Simd::Best`] is used for them.
    pub fn is_available(self) -> bool {
        self.exact_level().is_some()
    }

    pub(crate) fn level(self) -> Level {
        self.exact_level().unwrap_or_else(Level::new)
    }

    fn exact_level(self) -> Option<Level> {
        match self {
            Self::Scalar => Some(Level::fallback()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse4 => Level::new().as_sse4_2().map(Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            other => (other == Self::Best).then(Level::new),
        }
    }
}
