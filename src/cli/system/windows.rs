//! Windows. Only the program itself can be ended, and only its own memory is measured.

use super::{Crash, Usage};
use std::ffi::c_void;
use std::fs::DirBuilder;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};

#[link(name = "kernel32")]
extern "system" {
    fn GetConsoleMode(console: *mut c_void, mode: *mut u32) -> i32;
    fn SetConsoleMode(console: *mut c_void, mode: u32) -> i32;
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, adds: i32) -> i32;
    fn GetConsoleScreenBufferInfo(console: *mut c_void, about: *mut [i16; 11]) -> i32;
    fn SetErrorMode(mode: u32) -> u32;
    fn GetProcessIoCounters(process: *mut c_void, counters: *mut [u64; 6]) -> i32;
    fn K32GetProcessMemoryInfo(
        process: *mut c_void,
        counters: *mut MemoryCounters,
        size: u32,
    ) -> i32;
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size_and_faults: [u32; 2],
    peak_working_set: usize,
    others: [usize; 7],
}

const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;
const SEM_FAILCRITICALERRORS: u32 = 1;
const SEM_NOGPFAULTERRORBOX: u32 = 2;
const STATUS_ACCESS_VIOLATION: u32 = 0xC000_0005;
const STATUS_INVALID_IMAGE_FORMAT: u32 = 0xC000_007B;
const STATUS_DLL_NOT_FOUND: u32 = 0xC000_0135;
const STATUS_ENTRYPOINT_NOT_FOUND: u32 = 0xC000_0139;
const STATUS_INTEGER_DIVIDE_BY_ZERO: u32 = 0xC000_0094;
const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C is only noted, so that we can clean up first.
pub fn catch_interruptions() {
    extern "system" fn note(_: u32) -> i32 {
        IS_INTERRUPTED.store(true, Ordering::Relaxed);
        1
    }
    // SAFETY: the handler only stores to an atomic.
    unsafe { SetConsoleCtrlHandler(note, 1) };
}

/// The exit code after Ctrl-C, as on Unix.
pub fn interruption() -> Option<u8> {
    IS_INTERRUPTED.load(Ordering::Relaxed).then_some(130)
}

/// There are no groups here. The child inherits our wish that a crash waits in no dialog box.
pub fn give_own_group(_: &mut Command) {
    // SAFETY: no memory is involved.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

pub fn end_group(leader: &mut Child) {
    let _ = leader.kill();
    let _ = leader.wait();
}

/// `None` if the program ended by itself.
pub fn crash_of(status: ExitStatus) -> Option<Crash> {
    match status.code()? as u32 {
        STATUS_ACCESS_VIOLATION => Some(Crash::BadMemoryAccess),
        STATUS_STACK_OVERFLOW => Some(Crash::StackOverflow),
        STATUS_INTEGER_DIVIDE_BY_ZERO => Some(Crash::Arithmetic),
        0xC000_0000..=0xC000_FFFF => Some(Crash::Other),
        _ => None,
    }
}

/// Why Windows could not start a program, if that is what its status means.
pub fn failure_to_load(status: ExitStatus) -> Option<&'static str> {
    match status.code()? as u32 {
        STATUS_DLL_NOT_FOUND => Some("a DLL that it needs is missing"),
        STATUS_ENTRYPOINT_NOT_FOUND => Some("a DLL that it needs is of another version"),
        STATUS_INVALID_IMAGE_FORMAT => Some("it or one of its DLLs is built for another processor"),
        _ => None,
    }
}

pub fn has_used_up_cpu_time(_: ExitStatus) -> bool {
    false
}

/// A 32-bit program with a larger stack would not start.
pub fn most_stack_megabytes() -> u32 {
    1024
}

/// Asks the console on standard output to understand escape sequences. An old one refuses.
pub fn allow_escape_sequences() -> bool {
    let console = std::io::stdout().as_raw_handle();
    let mut mode = 0;
    // SAFETY: the handle is ours, and the pointer is to a whole number.
    unsafe {
        // A terminal that is no console, such as Git Bash's, always understands them.
        GetConsoleMode(console, &mut mode) == 0
            || SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
    }
}

/// `None` unless standard output is a console.
pub fn terminal_width() -> Option<usize> {
    let mut about = [0; 11];
    // SAFETY: `CONSOLE_SCREEN_BUFFER_INFO` is eleven such numbers, and the first counts the columns.
    let is_console =
        unsafe { GetConsoleScreenBufferInfo(std::io::stdout().as_raw_handle(), &mut about) } != 0;
    usize::try_from(about[0]).ok().filter(|&columns| is_console && columns > 0)
}

pub fn private_folder() -> DirBuilder {
    DirBuilder::new()
}

/// It has no CPU time. Wine forgets the peak memory when the program ends, so ask while it runs too.
pub fn usage_of_group(leader: &Child) -> Option<Usage> {
    let mut counters = MemoryCounters::default();
    let size = std::mem::size_of::<MemoryCounters>() as u32;
    // SAFETY: the handle is open, and the size is that of the counters. If it fails, they stay 0.
    unsafe { K32GetProcessMemoryInfo(leader.as_raw_handle(), &mut counters, size) };
    let mut operations = [0; 6];
    // SAFETY: `IO_COUNTERS` is six such numbers, and the second counts the writes.
    unsafe { GetProcessIoCounters(leader.as_raw_handle(), &mut operations) };
    Some(Usage {
        memory: counters.peak_working_set as u64,
        writes: operations[1],
        ..Usage::default()
    })
}
