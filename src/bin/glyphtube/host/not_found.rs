//! Why the system could not find a program.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

/// The system gives the same error for a missing program as for a script's missing interpreter.
pub fn why_not_found(program: &str) -> String {
    const LONGEST_FIRST_LINE: u64 = 256;
    let Some(path) = locate(program) else { return "there is no such program".to_owned() };
    let mut head = Vec::new();
    if let Ok(file) = File::open(path) {
        let _ = file.take(LONGEST_FIRST_LINE).read_to_end(&mut head);
    }
    let head = String::from_utf8_lossy(&head);
    match head.split('\n').next().and_then(|line| line.strip_prefix("#!")) {
        Some(line) if line.ends_with('\r') => {
            "its lines end in CRLF, so its #! line names no interpreter. Save it with LF."
                .to_owned()
        }
        Some(line) => format!("its interpreter, {:?}, is missing", line.trim()),
        None => "it needs a loader or a library that is missing".to_owned(),
    }
}

/// The file that a command names: a path, or else a name on the PATH.
fn locate(program: &str) -> Option<PathBuf> {
    if program.contains(std::path::is_separator) {
        let path = PathBuf::from(program);
        return path.is_file().then_some(path);
    }
    let folders = std::env::var_os("PATH")?;
    std::env::split_paths(&folders).map(|folder| folder.join(program)).find(|path| path.is_file())
}
