//! Takes the place of `job_control` on systems that never stop a program.

pub struct JobControl;

impl JobControl {
    pub fn start() -> Self {
        Self
    }

    pub fn take_stop_request(&self) -> bool {
        false
    }

    pub fn take_continued(&self) -> bool {
        false
    }

    pub fn stop(&self) {}
}
