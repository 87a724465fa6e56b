//! The sound device. Each system has an `Output`, and the `Speaker` drives it from a thread.

cfg_select! {
    all(feature = "sound", any(windows, target_os = "macos")) => {
        mod mixer;
        mod native;
        mod speaker;
        use native::Output;
        pub use speaker::Speaker;
    }
    all(feature = "sound", unix) => {
        mod mixer;
        mod speaker;
        mod unix;
        pub use speaker::Speaker;
        use unix::Output;
    }
    _ => {
        /// A speaker that is never heard.
        #[derive(Default)]
        pub struct Speaker {}

        impl Speaker {
            pub fn send(&mut self, _: crate::sound::AudioCommand) {}
        }
    }
}
