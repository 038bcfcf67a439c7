//! `aardwolf demo export`, with its files read back.

use std::fs::{self, File};

use aardwolf_data::{DosDemo, DosRecord, LevelId};
use aardwolf_render::{FrameBuffer, Look, PixelOrder, Scene, Viewer};
use aardwolf_sim::Playback;
use assert_cmd::{Command, assert::Assert};
use tempfile::TempDir;

/// Four seconds in the free game: two standing still, then two turning and firing.
fn demo() -> DosDemo {
    let (still, busy) =
        (DosRecord { buttons: 0, side: 0, fore: 0 }, DosRecord { buttons: 1, side: 30, fore: 0 });
    DosDemo { level: LevelId(0), records: [[still; 35], [busy; 35]].concat() }
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("turn.dem"), demo().to_bytes().unwrap()).unwrap();
        Self(folder)
    }

    fn export(&self, options: &str) -> Assert {
        let mut command = Command::new(env!("CARGO_BIN_EXE_aardwolf"));
        command
            .current_dir(&self.0)
            .args(["demo", "export", "turn.dem"])
            .args(options.split(' '))
            .assert()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// A GIF's last picture, and the delay and area of each of its patches.
    fn play_gif(&self, name: &str) -> (Vec<[u8; 3]>, Vec<(u16, usize)>) {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let decoder = options.read_info(File::open(self.0.path().join(name)).unwrap()).unwrap();
        let width = usize::from(decoder.width());
        let mut screen = vec![[0; 3]; width * usize::from(decoder.height())];
        let lay = |patch: gif::Frame| {
            let [left, top, across] = [patch.left, patch.top, patch.width].map(usize::from);
            for (at, &[red, green, blue, alpha]) in patch.buffer.as_chunks().0.iter().enumerate() {
                if alpha > 0 {
                    screen[(top + at / across) * width + left + at % across] = [red, green, blue];
                }
            }
            (patch.delay, patch.buffer.len() / 4)
        };
        let patches = decoder.into_iter().map(Result::unwrap).map(lay).collect();
        (screen, patches)
    }
}

/// The demo's last step, drawn at 320×200 with the default setting's field of view.
fn last_picture(look: Look) -> Vec<[u8; 3]> {
    let game = aardwolf_content::load(None, &[]).unwrap();
    let mut playback = Playback::attract(&game, &demo()).unwrap();
    while playback.step(&game) {}
    let mut buffer = FrameBuffer::new(320, 200);
    Viewer::default().draw(
        &Scene { look, field_of_view: 72.0, ..Scene::new(&game, playback.world()) },
        &mut buffer.frame(),
    );
    buffer.pixels().iter().map(|&pixel| PixelOrder::Argb.unpack(pixel)).collect()
}

#[test]
fn a_gif_is_exact_keeps_time_and_stores_only_changes() {
    let folder = Folder::new();
    folder.export("-o turn.GIF --look classic --fps 30").success();
    let (screen, patches) = folder.play_gif("turn.GIF");
    assert!(screen == last_picture(Look::Classic));
    assert_eq!(patches.iter().map(|patch| patch.0).sum::<u16>(), 400);
    assert!(patches.len() <= 70, "a frame that repeats is held, not stored");
    assert!(patches[1..].iter().all(|patch| patch.1 < 320 * 200));
}

#[test]
fn a_shaded_gif_keeps_close_to_its_colours() {
    let folder = Folder::new();
    folder
        .export("-o turn.gif --look rich --size 320x200 --no-status-bar --from 3.99999")
        .success();
    let (screen, expected) = (folder.play_gif("turn.gif").0, last_picture(Look::Rich));
    let errors =
        screen.as_flattened().iter().zip(expected.as_flattened()).map(|(a, b)| a.abs_diff(*b));
    let mean = errors.map(f64::from).sum::<f64>() / (3.0 * 320.0 * 200.0);
    assert!(mean < 2.5, "{mean}");
}

#[test]
fn a_video_has_every_frame_of_its_range_in_a_file_or_a_pipe() {
    let folder = Folder::new();
    let options = "--size 65x41 --fps 70 --from 0:02.5 --to 3";
    folder.export(&format!("-o turn.y4m {options}")).success();
    let video = folder.read("turn.y4m");
    folder.export(&format!("-o - {options}")).success().stdout(video.clone());

    let header = video.split_inclusive(|&byte| byte == b'\n').next().unwrap();
    assert!(header.starts_with(b"YUV4MPEG2 W65 H41 F70:1 "));
    let frames: Vec<_> = video[header.len()..].chunks(6 + 65 * 41 + 2 * 33 * 21).collect();
    assert_eq!(frames.len(), 35);
    assert!(frames.iter().all(|frame| frame.starts_with(b"FRAME\n")));
    assert!(frames.windows(2).all(|pair| pair[0] != pair[1]), "it moves between steps too");
}

#[test]
fn a_range_of_sound_is_that_part_of_the_whole() {
    let folder = Folder::new();
    let values = |name: &str, range: &str| -> Vec<i16> {
        folder.export(&format!("-o {name} {range}")).success();
        let reader = hound::WavReader::open(folder.0.path().join(name)).unwrap();
        reader.into_samples().map(Result::unwrap).collect()
    };
    let (whole, part) = (values("whole.wav", "--to 99"), values("part.wav", "--from 2.25 --to 3"));
    assert_eq!(whole.len(), 4 * 96_000);
    assert!(part == whole[216_000..288_000]);
    assert!(part.iter().any(|&value| value > 16_000), "the shots are in it");
}

#[test]
fn a_refusal_says_why_and_leaves_the_folder_as_it_was() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("mine.gif"), "mine").unwrap();
    let cases = [
        ("-o mine.gif", 1, "--force"),
        ("-o mine.gif --force --from 5", 1, "turn.dem: it ends at 4.0 s"),
        ("-o turn.wav --from 5", 1, "turn.dem: it ends at 4.0 s"),
        ("-o turn.mp4", 2, ".gif, .y4m or .wav"),
        ("-o turn.gif --fps 60", 2, "50 frames a second"),
        ("-o turn.gif --from 2 --to 1", 2, "later than --from"),
        ("-o turn.gif --to soon", 2, "expected seconds"),
    ];
    for (options, status, reason) in cases {
        let refusal = folder.export(options).code(status);
        let message = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(message.contains(reason), "{options}: {message}");
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
        assert_eq!(folder.read("mine.gif"), b"mine");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_export_that_is_interrupted_leaves_nothing_behind() {
    let folder = Folder::new();
    let files = || fs::read_dir(&folder.0).unwrap().flatten();
    // A test that runs in the background inherits signals that are ignored.
    let mut command = std::process::Command::new("env");
    command.current_dir(&folder.0).args(["--default-signal", env!("CARGO_BIN_EXE_aardwolf")]);
    let mut export = command.args(["demo", "export", "attract:1", "-o", "a.gif"]).spawn().unwrap();
    let has_begun = |file: fs::DirEntry| {
        file.file_name() != "turn.dem" && file.metadata().is_ok_and(|about| about.len() > 0)
    };
    while !files().any(has_begun) {
        assert_eq!(export.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", export.id())]).assert().success();
    assert_eq!((export.wait().unwrap().code(), files().count()), (Some(130), 1));
}
