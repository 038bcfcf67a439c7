//! Gamepads, which may come and go during play. All of them steer the one player.

cfg_select! {
    target_os = "linux" => {
        mod layout;
        mod linux;
        pub use linux::listen;
    }
    _ => {
        mod portable;
        pub use portable::listen;
    }
}
