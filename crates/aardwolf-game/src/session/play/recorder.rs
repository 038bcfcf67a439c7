//! Keeps a recording true through rewinds, loads and new games.

use std::collections::VecDeque;

use aardwolf_data::{Cause, Game};
use aardwolf_sim::{Input, Recording, Run};

use crate::{Request, context::Context};

/// Loading one of this many latest saves takes the recording back to where it was then.
const MOST_BOOKMARKS: usize = 12;

/// Records play in takes. A take is one unbroken game, and has a file of its own.
pub(crate) struct Recorder {
    file: String,
    take: usize,
    recording: Option<Recording>,
    /// The recording as it was at each save of this take, by the checksum of the saved run.
    bookmarks: VecDeque<(u32, Recording)>,
}

impl Recorder {
    pub fn new(file: String) -> Self {
        Self { file, take: 0, recording: None, bookmarks: VecDeque::new() }
    }

    pub fn wants_dos_demo(&self) -> bool {
        self.file.to_ascii_lowercase().ends_with(".dem")
    }

    pub fn end_take(context: &mut Context) {
        Self::flush(context);
        let Some(recorder) = &mut context.recorder else { return };
        recorder.bookmarks.clear();
        recorder.take +=
            usize::from(recorder.recording.take().is_some_and(|it| !it.inputs().is_empty()));
    }

    /// Ends any take in progress, and begins the next.
    pub fn begin(context: &mut Context, recording: impl FnOnce(&Game) -> Recording) {
        Self::end_take(context);
        let Some(recorder) = &mut context.recorder else { return };
        recorder.recording = Some(recording(context.loaded.game()));
        if recorder.take > 0 {
            context.notices.post("The recording goes on in a new file");
        }
    }

    /// Goes on from a loaded run: in the same take, if it was saved during that.
    pub fn resume(context: &mut Context, run: &Run) {
        let Some(recorder) = &mut context.recorder else { return };
        let checksum = crc32fast::hash(&super::to_bytes(run));
        match recorder.bookmarks.iter().rfind(|(saved, _)| *saved == checksum) {
            Some((_, recording)) => recorder.recording = Some(recording.clone()),
            None => Self::begin(context, |game| Recording::resuming(game, run)),
        }
    }

    pub fn bookmark(&mut self, saved_run: &[u8]) {
        self.bookmarks.extend(self.recording.clone().map(|it| (crc32fast::hash(saved_run), it)));
        self.bookmarks.retain_back(MOST_BOOKMARKS);
    }

    pub fn push(&mut self, input: Input, after: &Run) {
        if let Some(recording) = &mut self.recording {
            recording.push(input, after);
        }
    }

    pub fn undo(&mut self, steps: usize) {
        if let Some(recording) = &mut self.recording {
            recording.truncate(recording.inputs().len().saturating_sub(steps));
        }
    }

    /// Has the front end write the take so far.
    pub fn flush(context: &mut Context) {
        let Some(recorder) = &context.recorder else { return };
        let Some(recording) = recorder.recording.as_ref().filter(|it| !it.inputs().is_empty())
        else {
            return;
        };
        let as_dos =
            recorder.wants_dos_demo().then(|| recording.to_dos_demo(context.loaded.game()));
        let is_cut =
            matches!(&as_dos, Some(Ok(demo)) if demo.records.len() < recording.inputs().len());
        let as_dos = as_dos.map(|demo| demo?.to_bytes());
        let (bytes, fault) = match as_dos {
            Some(Ok(bytes)) => (bytes, None),
            other => (recording.to_bytes(), other.and_then(Result::err)),
        };
        let fault = fault.map(|why| {
            Cause::invalid(format!("written in Aardwolf's own format, because {why}"))
                .in_file(&recorder.file)
        });
        let take = recorder.take;
        context.requests.push(Request::Recording { take, is_spare: false, bytes });
        if is_cut && fault.is_none() {
            let bytes = recording.to_bytes();
            context.requests.push(Request::Recording { take, is_spare: true, bytes });
        }
        if let Some(fault) = fault {
            context.report(fault);
        }
    }
}
