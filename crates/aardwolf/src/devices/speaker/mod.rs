//! Sound output. A device that is missing or lost is reported once, and the game goes on silently.

cfg_select! {
    all(target_os = "linux", not(feature = "alsa")) => {
        mod pulse;
        pub use pulse::Speaker;
    }
    _ => {
        mod native;
        pub use native::Speaker;
    }
}
