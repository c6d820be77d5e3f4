//! Linux and macOS.

use super::{Crash, Usage};
use std::ffi::{c_int, c_long};
use std::fs::{self, DirBuilder};
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

/// `rlim_t`. It has 64 bits, except in these C libraries on a 32-bit system.
#[cfg(any(target_env = "gnu", target_env = "uclibc", target_os = "android"))]
type Bound = std::ffi::c_ulong;
#[cfg(not(any(target_env = "gnu", target_env = "uclibc", target_os = "android")))]
type Bound = u64;

/// `struct rlimit`.
#[repr(C)]
#[derive(Default)]
struct Bounds {
    soft: Bound,
    hard: Bound,
}

extern "C" {
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn getrlimit(resource: c_int, bounds: *mut Bounds) -> c_int;
    fn setrlimit(resource: c_int, bounds: *const Bounds) -> c_int;
    fn getrusage(who: c_int, usage: *mut [c_long; 18]) -> c_int;
    fn getpagesize() -> c_int;
    fn ioctl(file: c_int, request: std::ffi::c_ulong, ...) -> c_int;
}

const SIGHUP: c_int = 1;
/// The others are SIGINT, SIGQUIT and SIGTERM.
const STOP_SIGNALS: [c_int; 4] = [SIGHUP, 2, 3, 15];
const SIG_IGN: usize = 1;
const SIGBUS: c_int = if cfg!(target_os = "linux") { 7 } else { 10 };
const SIGFPE: c_int = 8;
const SIGKILL: c_int = 9;
const SIGSEGV: c_int = 11;
const SIGXCPU: c_int = 24;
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
        // SAFETY: the handler only stores to an atomic. What `nohup` ignores stays ignored.
        unsafe {
            if number != SIGHUP || signal(number, SIG_IGN) != SIG_IGN {
                signal(number, note as extern "C" fn(c_int) as usize);
            }
        }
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
    let _ = leader.kill();
    let _ = leader.wait();
}

/// `None` if the program ended by itself.
pub fn crash_of(status: ExitStatus) -> Option<Crash> {
    Some(match status.signal()? {
        SIGSEGV | SIGBUS => Crash::BadMemoryAccess,
        SIGFPE => Crash::Arithmetic,
        _ => Crash::Other,
    })
}

/// Only Windows says that in a status.
pub fn failure_to_load(_: ExitStatus) -> Option<&'static str> {
    None
}

pub fn has_used_up_cpu_time(status: ExitStatus) -> bool {
    status.signal() == Some(SIGXCPU)
}

/// macOS allows only about 64 MB.
pub fn most_stack_megabytes() -> u32 {
    let mut bounds = Bounds { soft: 0, hard: Bound::MAX };
    // SAFETY: it gets a pointer to a whole `struct rlimit`.
    unsafe { getrlimit(RLIMIT_STACK, &mut bounds) };
    u32::try_from(bounds.hard >> 20).unwrap_or(u32::MAX).max(1)
}

/// Whether the terminal on standard output understands escape sequences.
pub fn allow_escape_sequences() -> bool {
    true
}

/// `None` unless standard output is a terminal that knows its size.
pub fn terminal_width() -> Option<usize> {
    const TIOCGWINSZ: std::ffi::c_ulong =
        if cfg!(target_os = "linux") { 0x5413 } else { 0x4008_7468 };
    let mut size = [0u16; 4];
    // SAFETY: `struct winsize` is four such numbers, and the second counts the columns.
    let is_terminal = unsafe { ioctl(1, TIOCGWINSZ, &mut size) } == 0;
    (is_terminal && size[1] > 0).then_some(size[1].into())
}

pub fn private_folder() -> DirBuilder {
    let mut builder = DirBuilder::new();
    builder.mode(0o700);
    builder
}

/// Sets the limits that our children inherit. They write no core files.
pub fn limit_children(stack_bytes: u64, cpu_seconds: u64) -> std::io::Result<()> {
    set_limit(RLIMIT_STACK, stack_bytes)?;
    set_limit(RLIMIT_CPU, cpu_seconds)?;
    set_limit(RLIMIT_CORE, 0)
}

/// Nobody may go above the hard limit, so the result can be lower than `wanted`.
fn set_limit(resource: c_int, wanted: u64) -> std::io::Result<()> {
    let mut bounds = Bounds::default();
    // SAFETY: it gets a pointer to a whole `struct rlimit`.
    if unsafe { getrlimit(resource, &mut bounds) } != 0 {
        return Err(std::io::Error::last_os_error());
    }
    bounds.soft = bounds.hard.min(Bound::try_from(wanted).unwrap_or(Bound::MAX));
    // SAFETY: the same.
    if unsafe { setrlimit(resource, &bounds) } != 0 {
        return Err(std::io::Error::last_os_error());
    }
    Ok(())
}

/// What the children that we have waited for used.
pub fn usage_of_children() -> Usage {
    let mut usage = [0; 18];
    // SAFETY: `struct rusage` is as large as 18 longs.
    unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) };
    // On macOS the microseconds have only 32 bits, and the memory is in bytes.
    let time = |at: usize| Duration::new(usage[at] as u64, usage[at + 1] as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Usage {
        cpu: time(0) + time(2),
        writes: writes_of(std::process::id()),
        memory: usage[4] as u64 * unit,
    }
}

/// It includes the children that the process has waited for. Only Linux can tell.
fn writes_of(id: u32) -> u64 {
    let text = fs::read_to_string(format!("/proc/{id}/io")).unwrap_or_default();
    text.lines().find_map(|line| line.strip_prefix("syscw: ")?.parse().ok()).unwrap_or(0)
}

/// What a running process group uses now, without its leader's memory. Only Linux can tell.
pub fn usage_of_group(leader: &Child) -> Option<Usage> {
    const TICK: Duration = Duration::from_millis(10);
    let leader = leader.id();
    let is_member = |fields: &Vec<u64>| fields.len() > 21 && fields[2] == u64::from(leader);
    let stat = |id: u32| {
        let text = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let fields = text.rsplit_once(')')?.1.split_whitespace();
        Some(fields.map(|field| field.parse().unwrap_or(0)).collect()).filter(is_member)
    };
    let names = fs::read_dir("/proc").ok()?.flatten().map(|entry| entry.file_name());
    // SAFETY: it has no arguments and no effects.
    let page = unsafe { getpagesize() } as u64;
    let mut usage = None;
    for id in names.filter_map(|name| name.to_str()?.parse().ok()) {
        let Some(fields) = stat(id) else { continue };
        let usage: &mut Usage = usage.get_or_insert_with(Usage::default);
        // User and system time, then the same for the children that it has waited for.
        usage.cpu += TICK * fields[11..15].iter().sum::<u64>() as u32;
        usage.writes += writes_of(id);
        usage.memory += if id == leader { 0 } else { fields[21] * page };
    }
    usage
}
