//! Sound through a PulseAudio or PipeWire server.

use std::{
    fs,
    io::BufReader,
    os::unix::net::UnixStream,
    path::Path,
    thread::{self, Thread},
};

use aardwolf_game::SoundOutput;
use anyhow::{Context, Result, bail};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
    stream::{BufferAttr, StreamFlags},
};

const RATE: u32 = 48_000;
/// The bytes of one instant: a left and a right sample.
const PAIR_BYTES: usize = size_of::<[f32; 2]>();
const BYTES_A_MILLISECOND: u32 = RATE / 1000 * PAIR_BYTES as u32;

/// A stream on the sound server.
pub struct Speaker {
    sound: SoundOutput,
    feeder: Thread,
}

impl Speaker {
    /// Plays what `sound_at(rate)` gives. It connects on another thread, so that a slow server
    /// never holds up the game.
    pub fn open(
        sound_at: impl FnOnce(u32) -> SoundOutput,
        lost: impl FnOnce(anyhow::Error) + Send + 'static,
    ) -> Result<Self> {
        let path = pulseaudio::socket_path_from_env();
        let path = path.context("no PulseAudio or PipeWire server is running")?;
        let sound = sound_at(RATE);
        let source = sound.clone();
        let feed = move || Server::connect(&path)?.play(&source);
        let feeder = thread::Builder::new().spawn(move || feed().unwrap_or_else(lost))?;
        Ok(Self { sound, feeder: feeder.thread().clone() })
    }

    /// Ends the stream's rest if there is something to hear.
    pub fn rouse(&self) {
        if !self.sound.is_silent() {
            self.feeder.unpark();
        }
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect(path: &Path) -> Result<Self> {
        let socket = UnixStream::connect(path).with_context(|| path.display().to_string())?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let greeting: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // The server insists on this length even where it needs no cookie.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(greeting.version);
        server.ask::<SetClientNameReply>(&Command::SetClientName(labels()))?;
        Ok(server)
    }

    fn ask<Reply: CommandReply>(&mut self, question: &Command) -> Result<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, question, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Answers the server's requests. After a second of silence it rests, and so does the server.
    fn play(mut self, sound: &SoundOutput) -> Result<()> {
        const GONE: &str = "the sound server has gone";
        let stream: CreatePlaybackStreamReply =
            self.ask(&Command::CreatePlaybackStream(stream_settings()))?;
        let mut owed = stream.requested_bytes;
        let mut silence = 0;
        let (mut samples, mut bytes) = (Vec::new(), Vec::new());
        loop {
            silence = if sound.is_silent() { silence + owed } else { 0 };
            while silence > 1000 * BYTES_A_MILLISECOND && sound.is_silent() {
                thread::park();
            }
            samples.resize(owed as usize / PAIR_BYTES * 2, 0.0);
            sound.fill(&mut samples);
            bytes.clear();
            bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
            if !bytes.is_empty() {
                protocol::write_memblock(self.socket.get_mut(), stream.channel, &bytes, 0)
                    .context(GONE)?;
            }
            owed = loop {
                let message = protocol::read_command_message(&mut self.socket, self.version);
                match message.context(GONE)?.1 {
                    Command::Request(request) => break request.length,
                    Command::PlaybackStreamKilled(_) => bail!("the sound device has gone"),
                    _ => {}
                }
            };
        }
    }
}

/// What a volume control shows.
fn labels() -> Props {
    let mut labels = Props::new();
    labels.set(Prop::ApplicationName, c"Aardwolf");
    labels.set(Prop::MediaName, c"Game sound");
    labels.set(Prop::MediaRole, c"game");
    labels
}

fn stream_settings() -> PlaybackStreamParams {
    const SERVER_DECIDES: u32 = u32::MAX;
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate: RATE },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            max_length: SERVER_DECIDES,
            target_length: 40 * BYTES_A_MILLISECOND,
            pre_buffering: SERVER_DECIDES,
            minimum_request_length: 5 * BYTES_A_MILLISECOND,
            fragment_size: SERVER_DECIDES,
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props: labels(),
        ..PlaybackStreamParams::default()
    }
}
