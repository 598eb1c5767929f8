//! The memory and processor time that a benchmark has used. Each answer is `None` if the system does not tell.
#![allow(dead_code, unused_imports, reason = "each benchmark takes only what it reports")]

use std::time::{Duration, Instant};

pub use system::{peak_memory, peak_memory_of, processor_time, thread_time};

/// Tells this thread's time on a processor from now on, since a busy machine skews that less than time on the clock.
/// Where the system does not tell, it goes by the clock.
pub fn stopwatch() -> impl Fn() -> Duration {
    let (before, clock) = (thread_time(), Instant::now());
    move || before.zip(thread_time()).map_or_else(|| clock.elapsed(), |(before, now)| now - before)
}

pub fn timed<T>(job: impl FnOnce() -> T) -> (Duration, T) {
    let elapsed = stopwatch();
    let result = job();
    (elapsed(), result)
}

pub fn megabytes(bytes: Option<u64>) -> String {
    bytes.map_or("not told by this system".into(), |bytes| format!("{:.0} MB", bytes as f64 / 1e6))
}

#[cfg(unix)]
mod system {
    use std::time::Duration;

    use nix::sys::resource::{UsageWho, getrusage};
    use nix::time::ClockId;

    /// The most bytes that this process has had resident.
    pub fn peak_memory() -> Option<u64> {
        peak(UsageWho::RUSAGE_SELF)
    }

    /// The same for this process's first child, which is still running. `finish` waits for its end.
    ///
    /// Linux starts a child's count at its parent's peak, so the parent must have been the smaller of the two.
    pub fn peak_memory_of(_child: u32, finish: impl FnOnce()) -> Option<u64> {
        finish();
        peak(UsageWho::RUSAGE_CHILDREN)
    }

    /// Of all the threads of this process.
    pub fn processor_time() -> Option<Duration> {
        ClockId::CLOCK_PROCESS_CPUTIME_ID.now().ok().map(Duration::from)
    }

    /// Of this thread alone.
    pub fn thread_time() -> Option<Duration> {
        ClockId::CLOCK_THREAD_CPUTIME_ID.now().ok().map(Duration::from)
    }

    fn peak(who: UsageWho) -> Option<u64> {
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        Some(u64::try_from(getrusage(who).ok()?.max_rss()).ok()? * unit)
    }
}

/// The calls that would tell are unsafe, so PowerShell makes them.
#[cfg(windows)]
mod system {
    use std::process::{self, Command};
    use std::time::Duration;

    pub fn peak_memory() -> Option<u64> {
        peak_memory_of(process::id(), || ())
    }

    pub fn peak_memory_of(id: u32, finish: impl FnOnce()) -> Option<u64> {
        let peak = ask(id, "PeakWorkingSet64");
        finish();
        peak
    }

    pub fn processor_time() -> Option<Duration> {
        ask(process::id(), "TotalProcessorTime.Ticks").map(|ticks| Duration::from_nanos(ticks * 100))
    }

    /// Windows counts it in steps of 16 ms, which is longer than most of what is timed.
    pub fn thread_time() -> Option<Duration> {
        None
    }

    fn ask(id: u32, property: &str) -> Option<u64> {
        let question = format!("(Get-Process -Id {id}).{property}");
        let answer = Command::new("powershell").args(["-NoProfile", "-Command", &question]).output().ok()?;
        String::from_utf8_lossy(&answer.stdout).trim().parse().ok()
    }
}
