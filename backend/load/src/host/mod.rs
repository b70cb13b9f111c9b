//! What this machine's processes use, from Linux's /proc. Elsewhere every figure is unknown.

mod listener;
mod usage;

use anyhow::{Result, ensure};
use nix::sys::resource::{Resource, getrlimit, setrlimit};

pub use listener::listening_process;
pub use usage::{Pid, Processes, is_running};

/// For requests, the runtime and /proc.
const SPARE_FILES: u64 = 200;

pub fn allow_sockets(count: u64) -> Result<()> {
    let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
    let needed = count + SPARE_FILES;
    ensure!(hard >= needed, "{count} sockets need `ulimit -Hn` of at least {needed}, and it is {hard}");
    Ok(setrlimit(Resource::RLIMIT_NOFILE, soft.max(needed), hard)?)
}

fn all_pids() -> impl Iterator<Item = Pid> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}
