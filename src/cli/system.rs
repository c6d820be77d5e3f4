//! What the standard library lacks: signals, process groups and resource limits.
//!
//! All our calls to the C library are here.

#[cfg(not(unix))]
pub use portable::*;
#[cfg(unix)]
pub use unix::*;

use std::time::Duration;

/// What a program has used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// User time and system time together.
    pub cpu: Duration,
    pub system: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

#[cfg(unix)]
mod unix {
    use super::Usage;
    use std::ffi::{c_int, c_long};
    use std::fs::{self, DirBuilder};
    use std::os::unix::fs::DirBuilderExt;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::atomic::{AtomicI32, Ordering};
    use std::time::Duration;

    /// The soft and the hard limit, as in `struct rlimit`.
    type Bounds = [std::ffi::c_ulong; 2];

    extern "C" {
        fn kill(process: c_int, signal: c_int) -> c_int;
        fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
        fn getrlimit(resource: c_int, bounds: *mut Bounds) -> c_int;
        fn setrlimit(resource: c_int, bounds: *const Bounds) -> c_int;
        fn getrusage(who: c_int, usage: *mut [c_long; 18]) -> c_int;
        fn getpagesize() -> c_int;
    }

    /// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
    const STOP_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
    const SIGKILL: c_int = 9;
    const RLIMIT_CPU: c_int = 0;
    const RLIMIT_STACK: c_int = 3;
    const RLIMIT_CORE: c_int = 4;
    const RUSAGE_CHILDREN: c_int = -1;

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

    /// Sets the limits that our children inherit. They write no core files.
    pub fn limit_children(stack_bytes: u64, cpu_seconds: u64) {
        for (resource, most) in
            [(RLIMIT_STACK, stack_bytes), (RLIMIT_CPU, cpu_seconds), (RLIMIT_CORE, 0)]
        {
            let mut bounds = [0; 2];
            // SAFETY: both calls get a pointer to a whole `struct rlimit`.
            unsafe {
                getrlimit(resource, &mut bounds);
                bounds[0] = bounds[1].min(most as _);
                setrlimit(resource, &bounds);
            }
        }
    }

    /// What the children that we have waited for used.
    pub fn usage_of_children() -> Usage {
        let mut usage = [0; 18];
        // SAFETY: `struct rusage` is as large as 18 longs.
        unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) };
        // On macOS the microseconds have only 32 bits, and the memory is in bytes.
        let time = |at: usize| Duration::new(usage[at] as u64, usage[at + 1] as u32 * 1000);
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        Usage { cpu: time(0) + time(2), system: time(2), memory: usage[4] as u64 * unit }
    }

    /// What a running process group uses now, without its leader's memory. Only Linux can tell.
    pub fn usage_of_group(leader: u32) -> Option<Usage> {
        const TICK: Duration = Duration::from_millis(10);
        let is_member = |fields: &Vec<u64>| fields.len() > 21 && fields[2] == u64::from(leader);
        let stat = |id: u32| {
            let text = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
            let fields = text.rsplit_once(')')?.1.split_whitespace();
            Some(fields.map(|field| field.parse().unwrap_or(0)).collect()).filter(is_member)
        };
        let names = fs::read_dir("/proc").ok()?.flatten().map(|entry| entry.file_name());
        // SAFETY: it has no arguments and no effects.
        let (page, mut usage) = (unsafe { getpagesize() } as u64, None);
        for id in names.filter_map(|name| name.to_str()?.parse().ok()) {
            let Some(fields) = stat(id) else { continue };
            let usage: &mut Usage = usage.get_or_insert_with(Usage::default);
            // User and system time, then the same for the children that it has waited for.
            usage.cpu += TICK * fields[11..15].iter().sum::<u64>() as u32;
            usage.system += TICK * (fields[12] + fields[14]) as u32;
            usage.memory += if id == leader { 0 } else { fields[21] * page };
        }
        usage
    }
}

/// Only the program itself can be ended, nothing is measured, and Ctrl-C stops us where we are.
#[cfg_attr(unix, allow(dead_code))]
mod portable {
    use super::Usage;
    use std::fs::DirBuilder;
    use std::process::{Child, Command};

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

    pub fn usage_of_group(_: u32) -> Option<Usage> {
        None
    }
}
