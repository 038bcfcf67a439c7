//! Gamepads through Linux's event devices.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread,
};

use aardwolf_game::InputEvent;
use evdev::Device;
use notify::{EventKind, RecursiveMode, Watcher, event::ModifyKind};

use super::layout::Layout;

const DEVICES: &str = "/dev/input";

enum Change {
    Appeared(PathBuf),
    Left(PathBuf),
}

/// Sends what every pad does, from now on.
pub fn listen(send: impl Fn(InputEvent) + Send + Sync + 'static) {
    let send = Arc::new(send);
    thread::spawn(move || {
        let Ok(present) = fs::read_dir(DEVICES) else { return };
        let (changed, changes) = mpsc::channel();
        let _watcher = watch_for_devices(changed.clone());
        present.flatten().for_each(|entry| _ = changed.send(Change::Appeared(entry.path())));

        let mut open = BTreeSet::new();
        for change in changes {
            match change {
                Change::Left(path) => _ = open.remove(&path),
                Change::Appeared(path) if open.contains(&path) => {}
                Change::Appeared(path) => {
                    let Some((device, layout)) = open_pad(&path) else { continue };
                    open.insert(path.clone());
                    let (send, changed) = (Arc::clone(&send), changed.clone());
                    thread::spawn(move || {
                        relay(device, layout, &*send);
                        _ = changed.send(Change::Left(path));
                    });
                }
            }
        }
    });
}

fn watch_for_devices(changed: mpsc::Sender<Change>) -> notify::Result<impl Watcher> {
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        // A new device is closed to the player until its permissions are set, a moment later.
        if matches!(event.kind, EventKind::Create(_) | EventKind::Modify(ModifyKind::Metadata(_))) {
            event.paths.into_iter().for_each(|path| _ = changed.send(Change::Appeared(path)));
        }
    })?;
    watcher.watch(Path::new(DEVICES), RecursiveMode::NonRecursive)?;
    Ok(watcher)
}

fn open_pad(path: &Path) -> Option<(Device, Layout)> {
    path.file_name()?.to_str().filter(|name| name.starts_with("event"))?;
    let device = Device::open(path).ok()?;
    let ranges = device.get_absinfo().into_iter().flatten();
    let ranges = ranges.map(|(axis, info)| (axis, info.minimum()..=info.maximum()));
    let layout = Layout::of(device.input_id().vendor(), device.supported_keys()?, ranges)?;
    Some((device, layout))
}

/// Returns when the pad is pulled out.
fn relay(mut device: Device, layout: Layout, send: &dyn Fn(InputEvent)) {
    send(InputEvent::PadConnected(true));
    while let Ok(events) = device.fetch_events() {
        events.flat_map(|event| layout.translate(event)).for_each(send);
    }
    send(InputEvent::PadConnected(false));
}
