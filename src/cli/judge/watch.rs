//! Looks at a running program now and then, and decides when to stop it.

use super::limits::Limits;
use super::process::Ending;
use crate::system::{self, Usage};
use std::process::Child;
use std::time::{Duration, Instant};

pub const WATCH_INTERVAL: Duration = Duration::from_millis(10);
/// A program is stopped only this far above its memory limit. An endless recursion then overflows
/// its stack first, which says more.
const MEMORY_GRACE: u64 = 48 << 20;

pub struct Watch {
    limits: Limits,
    start: Instant,
    last_look: Instant,
    last_progress: Instant,
    seen: Usage,
}

impl Watch {
    pub fn new(limits: Limits) -> Watch {
        let now = Instant::now();
        Watch { limits, start: now, last_look: now, last_progress: now, seen: Usage::default() }
    }

    pub fn check(&mut self, leader: &Child) -> Option<Ending> {
        if self.last_look.elapsed() < WATCH_INTERVAL {
            return None;
        }
        self.last_look = Instant::now();
        let limit = self.limits.time.0;
        let elapsed = self.start.elapsed().as_secs_f64();
        let before = self.seen.cpu;
        let Some(now) = self.look(leader) else {
            // Only the clock is left. It gets some room, as the launcher measures the CPU time.
            return (elapsed > 3.0 * limit + 2.0).then_some(Ending::TimeLimit);
        };
        if now.cpu != before {
            self.last_progress = Instant::now();
        }
        let is_asleep = self.last_progress.elapsed().as_secs_f64() > limit + 2.0
            || elapsed > 20.0 * limit + 20.0;
        if now.memory > self.limits.memory.bytes() + self.limits.free_memory.bytes() + MEMORY_GRACE
        {
            Some(Ending::MemoryLimit)
        } else if now.cpu.as_secs_f64() > limit {
            Some(Ending::TimeLimit)
        } else {
            is_asleep.then_some(Ending::Asleep)
        }
    }

    fn look(&mut self, leader: &Child) -> Option<Usage> {
        let mut now = system::usage_of_group(leader)?;
        if cfg!(windows) {
            now.cpu = self.start.elapsed();
        }
        self.seen = Usage { memory: self.seen.memory.max(now.memory), ..now };
        Some(now)
    }

    pub fn usage(&mut self, leader: &Child) -> Usage {
        if !cfg!(target_os = "linux") && self.look(leader).is_none() {
            self.seen.cpu = self.start.elapsed();
        }
        self.seen
    }
}
