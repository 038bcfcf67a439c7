//! Playing in a window on a virtual X display, with real key and mouse events.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
};

use crate::player::{PROGRAM, Player, eventually, has_tools, output_of};

/// A process that ends with the test.
struct Running(Child);

impl Running {
    /// Asks it to end, and says whether it did so without a fault.
    fn stop(&mut self) -> bool {
        if self.0.try_wait().unwrap().is_none() {
            let ask = format!("kill {}", self.0.id());
            std::process::Command::new("sh").args(["-c", &ask]).status().unwrap();
        }
        self.0.wait().unwrap().success()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop();
    }
}

#[test]
fn keys_and_the_mouse_steer_the_player_and_the_window_can_be_resized() {
    if !has_tools(&["Xvfb", "xdotool"]) {
        return;
    }
    let player = Player::new();
    player.write_hall();
    let mut xvfb = player.command("Xvfb");
    xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x600x24"]);
    let mut server = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let on_display = |program, arguments: &str| {
        let mut command = player.command(program);
        command.env("DISPLAY", format!(":{number}")).args(arguments.split(' '));
        command
    };
    let xdotool = |arguments: &str| output_of(&mut on_display("xdotool", arguments));

    let mut game = on_display(PROGRAM, "hall --level 1 --record run");
    let mut game = Running(game.stderr(Stdio::null()).spawn().unwrap());
    eventually(|| {
        xdotool("search --onlyvisible --class aardwolf windowfocus key F8");
        player.quick_save()
    });
    // At the usual speed, this many counts make a quarter turn.
    xdotool("keydown w sleep 0.3 keyup w mousemove_relative 1125 0 click 1 sleep 0.3");
    xdotool("search --class aardwolf windowsize --sync 333 222");
    eventually(|| {
        xdotool("key F12");
        let shots = fs::read_dir(player.path("own/screenshots")).into_iter().flatten().flatten();
        let mut sizes =
            shots.filter_map(|shot| Some(fs::read(shot.path()).ok()?.get(16..24)?.to_vec()));
        let wanted = [333_u32, 222].map(u32::to_be_bytes).concat();
        sizes.find(|size| *size == wanted).ok_or("no screenshot has the window's size".into())
    });
    assert!(game.stop());

    let trace = output_of(&mut on_display(PROGRAM, "demo trace run --mod hall"));
    let last = trace.lines().rfind(|line| line.starts_with("player ")).unwrap();
    let [x, _, angle] = std::array::from_fn(|at| last.split(' ').nth(at + 1).unwrap());
    assert!(x.parse::<i32>().unwrap() > 3 << 15, "the player has not moved: {last}");
    assert_eq!(angle, "270");
}
