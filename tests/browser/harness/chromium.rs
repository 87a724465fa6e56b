//! A headless Chromium, driven by its DevTools protocol over a pair of pipes.

use std::cell::{Cell, RefCell};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::{ChildStdin, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Home, Process, wait_for};

const FLAGS: [&str; 11] = [
    "--headless",
    "--remote-debugging-pipe",
    "--user-data-dir=profile",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--force-color-profile=srgb",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
];
/// This is only there to end a failed test.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Chromium {
    commands: RefCell<ChildStdin>,
    messages: Receiver<Value>,
    last_id: Cell<u64>,
    events: RefCell<Vec<Value>>,
    _process: Process,
    pub home: Home,
}

impl Chromium {
    pub fn start() -> Self {
        Self::with_flags(&[])
    }

    pub fn with_flags(flags: &[&str]) -> Self {
        let home = Home::new();
        let mut command = home.command("sh");
        // Chromium reads its commands from descriptor 3, and answers on 4.
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >log 2>&1"#, "sh"]);
        command.args(FLAGS).args(flags).stdin(Stdio::piped()).stdout(Stdio::piped());
        let is_root = fs::metadata(home.path("")).unwrap().uid() == 0;
        if is_root {
            command.arg("--no-sandbox");
        }
        let mut process = Process::start(&mut command);

        let (sender, messages) = channel();
        let answers = BufReader::new(process.0.stdout.take().unwrap());
        std::thread::spawn(move || {
            for bytes in answers.split(0).map_while(Result::ok) {
                let _ = sender.send(serde_json::from_slice(&bytes).unwrap_or_default());
            }
        });
        let chromium = Self {
            commands: RefCell::new(process.0.stdin.take().unwrap()),
            messages,
            last_id: Cell::new(0),
            events: RefCell::default(),
            _process: process,
            home,
        };
        let downloads = json!({ "behavior": "allow", "downloadPath": chromium.home.path("got") });
        chromium.call("", "Browser.setDownloadBehavior", downloads);
        chromium
    }

    /// An empty session is the browser's own.
    #[track_caller]
    pub fn call(&self, session: &str, method: &str, params: Value) -> Value {
        let id = self.last_id.get() + 1;
        self.last_id.set(id);
        let command = json!({ "id": id, "sessionId": session, "method": method, "params": params });
        write!(self.commands.borrow_mut(), "{command}\0").unwrap();
        loop {
            let Ok(message) = self.messages.recv_timeout(PATIENCE) else {
                panic!("no answer to {method}: {}", self.home.read("log"));
            };
            if message["id"] == id {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].clone();
            }
            self.events.borrow_mut().push(message);
        }
    }

    /// The parameters of each such event so far.
    pub fn events(&self, method: &str) -> Vec<Value> {
        self.call("", "Browser.getVersion", json!({}));
        let events = self.events.borrow();
        let matching = events.iter().filter(|event| event["method"] == method);
        matching.map(|event| event["params"].clone()).collect()
    }

    /// Waits for a download, and moves it aside so that the next can have the same name.
    pub fn download(&self, name: &str) -> PathBuf {
        let (arrived, kept) = (self.home.path("got").join(name), self.home.path(name));
        wait_for(name, || fs::metadata(&arrived).ok().filter(|file| file.len() > 0));
        fs::rename(&arrived, &kept).unwrap();
        kept
    }
}
