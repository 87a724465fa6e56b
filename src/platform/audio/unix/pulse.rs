//! A stream to a PulseAudio server, or to PipeWire, which speaks the same protocol.

use std::ffi::{CString, OsStr};
use std::io::{self, BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::{LATENCY_SAMPLES, PERIOD_SAMPLES, SAMPLE_RATE};
use crate::platform::audio::mixer::Mixer;

const BYTES_PER_SAMPLE: u32 = 4;
/// A server that says nothing for this long is given up, and tried again.
const TIMEOUT: Duration = Duration::from_secs(3);
/// No message that this client asks for is nearly so long.
const MESSAGE_LIMIT: u32 = 1 << 16;
/// Where a server that is shared by all users listens.
const SYSTEM_SOCKET: &str = "/run/pulse/native";

type Result<T> = std::result::Result<T, ProtocolError>;

pub struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    pub fn connect() -> Result<Self> {
        let path = socket_path().ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let reply: AuthReply = server.request(&Command::Auth(AuthParams {
            version: protocol::MAX_VERSION,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie(),
        }))?;
        server.version = server.version.min(reply.version);

        let mut client = Props::new();
        client.set(Prop::ApplicationName, program_name());
        server.request::<SetClientNameReply>(&Command::SetClientName(client))?;
        Ok(server)
    }

    /// Plays until the mixer is idle. The server itself moves the stream when the device changes.
    pub fn play(mut self, mixer: &Mixer) -> Result<()> {
        let stream: CreatePlaybackStreamReply =
            self.request(&Command::CreatePlaybackStream(stream_params()))?;
        self.send_samples(mixer, stream.channel, stream.requested_bytes)?;
        while !mixer.is_idle() {
            let message = self.read_message()?;
            match protocol::read_command_message(&mut message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => {
                    self.send_samples(mixer, stream.channel, request.length)?;
                }
                Ok((_, Command::PlaybackStreamKilled(_))) => {
                    return Err(io::Error::from(io::ErrorKind::ConnectionAborted).into());
                }
                // The other messages need no answer, and a later server may have new kinds.
                Ok(_) | Err(_) => {}
            }
        }
        Ok(())
    }

    fn request<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply> {
        // One request is made at a time, so they can all have the same sequence number.
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        let message = self.read_message()?;
        let (_, reply) = protocol::read_reply_message(&mut message.as_slice(), self.version)?;
        Ok(reply)
    }

    /// Reads a whole message, so that one which is only partly understood can't spoil the next.
    fn read_message(&mut self) -> Result<Vec<u8>> {
        let mut message = vec![0; protocol::DESCRIPTOR_SIZE];
        self.socket.read_exact(&mut message)?;
        let length = protocol::read_descriptor(&mut message.as_slice())?.length;
        if length > MESSAGE_LIMIT {
            return Err(ProtocolError::Invalid(format!("a message of {length} bytes")));
        }
        message.resize(protocol::DESCRIPTOR_SIZE + length as usize, 0);
        self.socket.read_exact(&mut message[protocol::DESCRIPTOR_SIZE..])?;
        Ok(message)
    }

    fn send_samples(&mut self, mixer: &Mixer, channel: u32, bytes_wanted: u32) -> Result<()> {
        let count = (bytes_wanted / BYTES_PER_SAMPLE).min(SAMPLE_RATE);
        // The server drops a client that sends an empty block.
        if count == 0 {
            return Ok(());
        }
        let mut samples = vec![0.0; count as usize];
        mixer.fill(&mut samples, SAMPLE_RATE);
        let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        // The library writes a field at a time, which would wake the server for each.
        let mut message = Vec::new();
        protocol::write_memblock(&mut message, channel, &bytes, 0)?;
        Ok(self.socket.get_mut().write_all(&message)?)
    }
}

fn stream_params() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Game");
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: LATENCY_SAMPLES * BYTES_PER_SAMPLE,
            minimum_request_length: PERIOD_SAMPLES * BYTES_PER_SAMPLE,
            ..BufferAttr::default()
        },
        // With this, the target length includes the device's own buffer.
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}

fn socket_path() -> Option<PathBuf> {
    match std::env::var("PULSE_SERVER") {
        Ok(servers) if !servers.is_empty() => first_local_socket(&servers),
        _ => Some(pulseaudio::socket_path_from_env().unwrap_or(SYSTEM_SOCKET.into())),
    }
}

/// Each server in the list is a path, `unix:` and a path, or a network address. It may start
/// with a machine's id in braces.
fn first_local_socket(servers: &str) -> Option<PathBuf> {
    for server in servers.split_whitespace() {
        let address = match server.split_once('}') {
            Some((_machine_id, address)) => address,
            None => server,
        };
        let path = address.strip_prefix("unix:").unwrap_or(address);
        if path.starts_with('/') {
            return Some(path.into());
        }
    }
    None
}

/// A user's own server needs no secret, but it refuses a cookie of the wrong length.
fn cookie() -> Vec<u8> {
    const COOKIE_BYTES: usize = 256;
    let mut cookie = match pulseaudio::cookie_path_from_env() {
        Some(path) => std::fs::read(path).unwrap_or_default(),
        None => Vec::new(),
    };
    cookie.resize(COOKIE_BYTES, 0);
    cookie
}

/// The desktop's mixer shows this name, and remembers a volume for it.
fn program_name() -> CString {
    let program = std::env::current_exe().unwrap_or_default();
    let name = program.file_name().unwrap_or(OsStr::new("glyphtube"));
    CString::new(name.to_string_lossy().as_bytes()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_socket_can_be_named_in_each_of_the_usual_ways() {
        for servers in ["/a/b", "unix:/a/b", "{0123}unix:/a/b", "tcp:example.org unix:/a/b /c"] {
            assert_eq!(first_local_socket(servers), Some("/a/b".into()), "{servers}");
        }
        assert_eq!(first_local_socket("tcp:example.org:4713"), None);
    }
}
