//! What the tests share: a private home for each process, and patience.

pub mod desktop;
pub mod image;
pub mod scene;
#[cfg(target_os = "linux")]
pub mod strict_driver;
pub mod swap_chain;
pub mod tmux;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_glyphtube");
pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

/// A file that a released version stored, by its path in `tests/fixtures`.
pub fn fixture(path: &str) -> String {
    fs::read_to_string(format!("{CHECKOUT}/tests/fixtures/{path}")).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1982), failure_persistence: None, ..Config::default() }
}

/// Polls until there is a value. The limit is only there to end a failed test.
#[track_caller]
pub fn wait_for<T>(what: &str, mut value: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = value() {
            return value;
        }
        assert!(start.elapsed() < Duration::from_secs(40), "gave up waiting for {what}");
        pause(25);
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    wait_for(what, || is_so().then_some(()));
}

pub fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

/// A folder that is a process's home, data folder and working folder. From it no desktop and
/// no sound server can be reached.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Empty if there is no such file yet.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.path("")).stdin(Stdio::null()).env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap()).env("LANG", "C.UTF-8");
        command.env("MESA_SHADER_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        command
            .env("HOME", self.path(""))
            .env("XDG_RUNTIME_DIR", self.path(""))
            .env("XDG_DATA_HOME", self.path("data"));
        command.env("PULSE_SERVER", format!("unix:{}", self.path("pulse-socket").display()));
        command
    }

    /// The arguments are split at spaces.
    pub fn glyphtube(&self, arguments: &str) -> Command {
        let mut command = self.command(BINARY);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn probe(&self, name: &str, arguments: &str) -> Command {
        let mut command = self.command(probe_path());
        command.env("PROBE", name).args(arguments.split_whitespace());
        command
    }

    /// Its output goes to the files `out` and `err`.
    pub fn start(&self, command: &mut Command) -> Process {
        let file = |name| File::create(self.path(name)).unwrap();
        Process::start(command.stdout(file("out")).stderr(file("err")))
    }

    /// Puts a broken library in front of the real one, as if it were not installed.
    pub fn hide_library<'a>(&self, library: &str, command: &'a mut Command) -> &'a mut Command {
        for name in [library, library.trim_end_matches(['.', '0', '1'])] {
            self.write(&format!("hidden/{name}"), "");
        }
        command.env("LD_LIBRARY_PATH", self.path("hidden"))
    }
}

pub fn probe_path() -> PathBuf {
    let path = Path::new(BINARY).with_file_name("examples").join("probe");
    assert!(path.exists(), "build the probe first: cargo build --example probe");
    path
}

pub trait Run {
    /// Standard output, of a run that must succeed with nothing on standard error.
    fn succeeds(&mut self) -> String;
    /// Checks for a short message that names the cause.
    fn fails(&mut self, status: i32, cause: &str);
}

impl Run for Command {
    #[track_caller]
    fn succeeds(&mut self) -> String {
        let output = self.output().unwrap_or_else(|error| panic!("{self:?}: {error}"));
        assert!(output.status.success() && output.stderr.is_empty(), "{self:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn fails(&mut self, status: i32, cause: &str) {
        let mut process = Process::start(self.stdout(Stdio::null()).stderr(Stdio::piped()));
        let code = process.ends().code();
        let message = std::io::read_to_string(process.0.stderr.take().unwrap()).unwrap();
        assert_eq!(code, Some(status), "{message}");
        assert!(
            message.contains(cause) && (status == 2 || message.lines().count() <= 2),
            "{message}"
        );
    }
}

/// Ended when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    pub fn signal(&self, name: &str) {
        signal(self.0.id(), name);
    }

    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        wait_for("the process to end", || self.0.try_wait().unwrap())
    }

    pub fn is_running(&mut self) -> bool {
        self.0.try_wait().unwrap().is_none()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // SIGTERM comes first, so that a server can remove its socket.
        if self.is_running() {
            self.signal("TERM");
            let deadline = Instant::now() + Duration::from_millis(400);
            while self.is_running() && Instant::now() < deadline {
                pause(10);
            }
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn signal(process: u32, name: &str) {
    Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).succeeds();
}
