//! Playing in tmux.

use std::fs;

use crate::player::{PROGRAM, Player, eventually, has_tools, output_of};

/// A tmux server of its own, with one pane.
struct Tmux<'a>(&'a Player);

impl<'a> Tmux<'a> {
    /// Runs `script`, in which `$GAME` is the program, and then shows how it left the terminal.
    fn start(player: &'a Player, [columns, rows]: [&str; 2], script: &str) -> Option<Self> {
        let tmux = has_tools(&["tmux"]).then(|| Self(player))?;
        let script = format!("GAME='{PROGRAM}'; {script}; echo status $?; stty -a; sleep 600");
        tmux.ask(&["new-session", "-d", "-x", columns, "-y", rows, "sh", "-c", &script]);
        Some(tmux)
    }

    fn ask(&self, arguments: &[&str]) -> String {
        let mut tmux = self.0.command("tmux");
        output_of(tmux.args(["-f", "/dev/null", "-S", "tmux"]).args(arguments))
    }

    /// Presses `keys` again and again until the screen is as wanted, and gives the screen.
    #[track_caller]
    fn press_until(&self, keys: &[&str], is_wanted: impl Fn(&str) -> bool) -> String {
        eventually(|| {
            let screen = self.ask(&["capture-pane", "-p"]);
            if is_wanted(&screen) {
                return Ok(screen);
            }
            keys.iter().for_each(|key| _ = self.ask(&["send-keys", key]));
            Err(screen)
        })
    }

    #[track_caller]
    fn wait_for(&self, text: &str) -> String {
        self.press_until(&[], |screen| screen.contains(text))
    }

    #[track_caller]
    fn assert_restored(&self) {
        let screen = self.wait_for(" icanon");
        assert!(screen.contains("status 0") && !screen.contains('▀'), "{screen}");
        let modes = "#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{wrap_flag}";
        assert_eq!(self.ask(&["display-message", "-p", modes]).trim(), "0 1 0 1");
    }
}

impl Drop for Tmux<'_> {
    fn drop(&mut self) {
        self.ask(&["kill-server"]);
    }
}

#[test]
fn a_game_is_started_from_the_menu_and_played_at_either_size() {
    for (size, other) in [(["80", "24"], ["200", "50"]), (["200", "50"], ["80", "24"])] {
        let player = Player::new();
        player.write_hall();
        let Some(tmux) = Tmux::start(&player, size, "\"$GAME\" hall --terminal") else { return };
        tmux.wait_for("menu");
        tmux.press_until(&["Enter"], |screen| screen.contains("Health 100%"));
        tmux.press_until(&["w"], |screen| screen.contains("Score 100"));
        tmux.press_until(&["f"], |screen| screen.contains("Ammo") && !screen.contains("Ammo 8"));

        tmux.ask(&["resize-window", "-x", other[0], "-y", other[1]]);
        tmux.press_until(&[], |screen| screen.lines().last().is_some_and(|it| it.contains("Ammo")));
        tmux.ask(&["send-keys", "C-c"]);
        tmux.assert_restored();
    }
}

#[test]
fn a_signal_restores_the_terminal_and_writes_the_recording() {
    let player = Player::new();
    player.write_hall();
    let script =
        r#"sh -c 'echo $$ > pid; exec "$0" hall --terminal --level 1 --record run' "$GAME""#;
    let Some(tmux) = Tmux::start(&player, ["80", "24"], script) else { return };
    tmux.press_until(&["w"], |screen| screen.contains("Score 100"));
    player.command("sh").args(["-c", "kill $(cat pid)"]).status().unwrap();
    tmux.assert_restored();
    let trace = output_of(player.command(PROGRAM).args(["demo", "trace", "run", "--mod", "hall"]));
    assert!(trace.contains("status 100 8 3 100 "), "{trace}");
}

#[test]
fn a_watched_map_is_reloaded_and_a_broken_edit_is_shown() {
    let player = Player::new();
    player.write_hall();
    let script = "\"$GAME\" hall --terminal --level 1 --watch";
    let Some(tmux) = Tmux::start(&player, ["80", "24"], script) else { return };
    tmux.wait_for("Ammo 8");
    player.write("hall/maps/hall.txt", "######\n#>.$.#\n###\n");
    tmux.wait_for("hall.txt:3");
    player.write("hall/maps/hall.txt", "######\n#>.a.#\n######\n");
    tmux.press_until(&[], |screen| !screen.contains("hall.txt:3"));
    tmux.press_until(&["w"], |screen| screen.contains("Ammo 16"));
    tmux.ask(&["send-keys", "C-c"]);
    tmux.wait_for("aardwolf: hall/maps/hall.txt:3");
}

#[test]
fn a_full_disk_leaves_the_old_save_whole() {
    let player = Player::new();
    player.write_hall();
    let play = "\"$GAME\" hall --terminal --level 1";
    // A limit on the size of files makes a write fail partway, as a full disk does.
    let script = format!("{play}; trap '' XFSZ; ulimit -f 1; {play}");
    let Some(tmux) = Tmux::start(&player, ["200", "24"], &script) else { return };
    tmux.press_until(&["w"], |screen| screen.contains("Score 100"));
    tmux.ask(&["send-keys", "F8"]);
    let save = eventually(|| player.quick_save());
    let before = fs::read(&save).unwrap();

    tmux.ask(&["send-keys", "C-c"]);
    tmux.wait_for("Score 0");
    tmux.press_until(&["F8"], |screen| screen.contains("too large"));
    assert_eq!(fs::read(&save).unwrap(), before);
}

#[test]
fn a_typed_grid_opens_as_a_dungeon_or_gets_the_faults_of_both_readings() {
    let player = Player::new();
    player.write("maze.txt", "title: Maze\n####\n#@.#\n####\n");
    player.write("typo.txt", "####\n#>Z#\n####\n");
    let script = r#""$GAME" maze.txt --terminal; "$GAME" typo.txt --terminal"#;
    let Some(tmux) = Tmux::start(&player, ["200", "50"], script) else { return };
    tmux.wait_for("Torch");
    tmux.ask(&["send-keys", "C-c"]);
    let screen = tmux.wait_for("status 1");
    assert!(screen.contains("typo.txt: as a level, line 2: `Z`"), "{screen}");
    assert!(screen.contains("as a dungeon, line 2: `Z`"), "{screen}");
}
