//! A real text terminal: a private tmux server.

use super::{BINARY, Home, Run, probe_path, wait_until};

pub struct Tmux {
    pub home: Home,
}

impl Tmux {
    /// Runs a shell script, in which `$GLYPHTUBE` and `$PROBES` are our programs.
    pub fn new(home: Home, [cols, rows]: [u32; 2], script: &str) -> Self {
        home.write(
            "script",
            format!(
                "GLYPHTUBE='{BINARY}' PROBES='{}'\n{script}\nexec sleep 600\n",
                probe_path().display()
            ),
        );
        home.write("tmux.conf", "set -g status off\nset -s escape-time 0\n");
        let tmux = Self { home };
        tmux.command(&format!("-u -f tmux.conf new-session -d -x {cols} -y {rows} sh script"));
        tmux
    }

    #[track_caller]
    pub fn command(&self, arguments: &str) -> String {
        self.home
            .command("tmux")
            .args(["-S", "socket"])
            .args(arguments.split_whitespace())
            .succeeds()
    }

    pub fn screen(&self) -> String {
        self.command("capture-pane -p")
    }

    #[track_caller]
    pub fn shows(&self, text: &str) {
        wait_until(text, || self.screen().contains(text));
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.screen());
        }
        self.command("kill-server");
    }
}
