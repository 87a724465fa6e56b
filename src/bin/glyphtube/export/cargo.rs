//! Runs `cargo build` with its progress on show, and reads what it built.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;

use crate::Result;

pub struct Artifact {
    pub name: String,
    pub executable: Option<PathBuf>,
    package_id: String,
}

/// A line of cargo's JSON.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Message {
    CompilerArtifact { package_id: String, target: Target, executable: Option<PathBuf> },
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

impl Artifact {
    /// A package's id ends in `#NAME@VERSION` or `#VERSION`.
    pub fn version(&self) -> &str {
        self.package_id.rsplit(['@', '#']).next().unwrap_or_default()
    }
}

pub fn command(folder: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(folder).args(["build", "--message-format", "json-render-diagnostics"]);
    cargo
}

/// `what` names the build in the error, if it fails.
pub fn build(mut cargo: Command, what: &str) -> Result<Vec<Artifact>> {
    let output =
        cargo.stderr(Stdio::inherit()).output().map_err(|error| no_rust("cargo", &error))?;
    if !output.status.success() {
        return Err(format!("cargo could not build {what}: its reasons are above").into());
    }
    let mut artifacts = Vec::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        if let Ok(message) = serde_json::from_str(line) {
            let Message::CompilerArtifact { package_id, target, executable } = message;
            artifacts.push(Artifact { name: target.name, executable, package_id });
        }
    }
    Ok(artifacts)
}

pub fn no_rust(program: &str, error: &io::Error) -> Box<dyn Error> {
    format!("cannot run {program}: {error}\nExporting needs Rust, from https://rustup.rs.").into()
}
