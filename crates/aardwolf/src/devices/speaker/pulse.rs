//! Sound through a PulseAudio or PipeWire server.

use std::{
    fs,
    io::{BufReader, Read},
    os::unix::net::UnixStream,
    path::Path,
    thread::{self, Thread},
};

use aardwolf_game::SoundOutput;
use anyhow::{Context, Result, bail};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, Request, SampleFormat, SampleSpec, SetClientNameReply,
    SetPlaybackStreamBufferAttrParams,
    stream::{BufferAttr, StreamFlags},
};

const RATE: u32 = 48_000;
/// The bytes of one instant: a left and a right sample.
const PAIR_BYTES: usize = size_of::<[f32; 2]>();
// The server measures time in bytes.
const SECOND: u32 = RATE * PAIR_BYTES as u32;
const MILLISECOND: u32 = SECOND / 1000;
const LEAST_LATENCY: u32 = 40 * MILLISECOND;
const MOST_LATENCY: u32 = 140 * MILLISECOND;

const GONE: &str = "the sound server has gone";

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

    fn tell(&mut self, command: &Command) -> Result<()> {
        Ok(protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?)
    }

    fn ask<Reply: CommandReply>(&mut self, question: &Command) -> Result<Reply> {
        self.tell(question)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Answers the server's requests. After a second of silence it rests, and so does the server.
    fn play(mut self, sound: &SoundOutput) -> Result<()> {
        let mut latency = LEAST_LATENCY;
        let stream: CreatePlaybackStreamReply =
            self.ask(&Command::CreatePlaybackStream(stream_settings(latency)))?;
        let (mut silence, mut steady) = (0, 0_u32);
        let mut message = Command::Request(Request { channel: 0, length: stream.requested_bytes });
        loop {
            match message {
                Command::Request(Request { length, .. }) => {
                    silence = if sound.is_silent() { silence + length } else { 0 };
                    while silence > SECOND && sound.is_silent() {
                        thread::park();
                        steady = 0;
                    }
                    steady = steady.saturating_add(length);
                    self.send_samples(stream.channel, sound, length).context(GONE)?;
                }
                // On a busy machine, later sound is better than crackling. Running dry is
                // expected just after a rest.
                Command::Underflow(_) if steady > SECOND / 4 && latency < MOST_LATENCY => {
                    (latency, steady) = (latency + LEAST_LATENCY / 2, 0);
                    self.set_latency(stream.channel, latency).context(GONE)?;
                }
                Command::PlaybackStreamKilled(_) => bail!("the sound device has gone"),
                _ => {}
            }
            message = self.next_message().context(GONE)?;
        }
    }

    fn send_samples(&mut self, channel: u32, sound: &SoundOutput, length: u32) -> Result<()> {
        let mut samples = vec![0.0; length as usize / PAIR_BYTES * 2];
        if samples.is_empty() {
            return Ok(());
        }
        sound.fill(&mut samples);
        let bytes: Vec<_> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        Ok(protocol::write_memblock(self.socket.get_mut(), channel, &bytes, 0)?)
    }

    fn set_latency(&mut self, channel: u32, latency: u32) -> Result<()> {
        self.tell(&Command::SetPlaybackStreamBufferAttr(SetPlaybackStreamBufferAttrParams {
            index: channel,
            buffer_attr: buffering(latency),
            adjust_latency: true,
            early_requests: false,
        }))
    }

    /// Takes a whole message, since the library would leave the body of a reply unread.
    fn next_message(&mut self) -> Result<Command> {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        let mut body = Vec::new();
        self.socket.by_ref().take(length.into()).read_to_end(&mut body)?;
        Ok(Command::read_tag_prefixed(&mut &body[..], self.version)?.1)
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

fn stream_settings(latency: u32) -> PlaybackStreamParams {
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate: RATE },
        channel_map: ChannelMap::stereo(),
        buffer_attr: buffering(latency),
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props: labels(),
        ..PlaybackStreamParams::default()
    }
}

fn buffering(latency: u32) -> BufferAttr {
    const SERVER_DECIDES: u32 = u32::MAX;
    BufferAttr {
        max_length: SERVER_DECIDES,
        target_length: latency,
        pre_buffering: SERVER_DECIDES,
        minimum_request_length: 5 * MILLISECOND,
        fragment_size: SERVER_DECIDES,
    }
}
