//! What the standard library lacks: process groups and signals. All our Unix FFI is here.

#[cfg(not(unix))]
pub use portable::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::ffi::c_int;
    use std::fs::DirBuilder;
    use std::os::unix::fs::DirBuilderExt;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus};
    use std::sync::atomic::{AtomicI32, Ordering};

    extern "C" {
        fn kill(process: c_int, signal: c_int) -> c_int;
        fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
    }

    /// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
    const STOP_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
    const SIGKILL: c_int = 9;

    static CAUGHT: AtomicI32 = AtomicI32::new(0);

    /// From now on Ctrl-C is only noted, so that we can clean up first.
    pub fn catch_interruptions() {
        extern "C" fn note(number: c_int) {
            CAUGHT.store(number, Ordering::Relaxed);
        }
        for number in STOP_SIGNALS {
            // SAFETY: the handler only stores to an atomic.
            unsafe { signal(number, note) };
        }
    }

    /// The exit code that a shell expects after the signal that we caught.
    pub fn interruption() -> Option<u8> {
        Some(CAUGHT.load(Ordering::Relaxed)).filter(|&n| n > 0).map(|number| 128 + number as u8)
    }

    pub fn give_own_group(command: &mut Command) {
        command.process_group(0);
    }

    pub fn end_group(leader: &mut Child) {
        // SAFETY: no memory is involved, and the negated id names the child's own group.
        unsafe { kill(-(leader.id() as c_int), SIGKILL) };
        super::portable::end_group(leader);
    }

    pub fn private_folder() -> DirBuilder {
        let mut builder = DirBuilder::new();
        builder.mode(0o700);
        builder
    }

    /// What a crash by this signal usually means.
    pub fn crash_cause(status: ExitStatus) -> Option<&'static str> {
        match status.signal()? {
            6 => Some("an abort: a failed assertion, an uncaught exception or endless recursion"),
            8 => Some("a division by zero"),
            11 => Some("a bad memory access, or a recursion that never reaches its base case"),
            _ => None,
        }
    }
}

/// Only the program itself can be ended, and Ctrl-C stops us where we are.
#[cfg_attr(unix, allow(dead_code))]
mod portable {
    use std::fs::DirBuilder;
    use std::process::{Child, Command, ExitStatus};

    pub fn catch_interruptions() {}

    pub fn interruption() -> Option<u8> {
        None
    }

    pub fn give_own_group(_: &mut Command) {}

    pub fn end_group(leader: &mut Child) {
        let _ = leader.kill();
        let _ = leader.wait();
    }

    pub fn private_folder() -> DirBuilder {
        DirBuilder::new()
    }

    pub fn crash_cause(_: ExitStatus) -> Option<&'static str> {
        None
    }
}
