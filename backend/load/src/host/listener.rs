use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;

use procfs_core::net::{TcpNetEntries, TcpState};
use procfs_core::{ExplicitSystemInfo, FromReadSI};

use super::{Pid, all_pids};

/// Only the byte order matters to a table of sockets.
const SYSTEM: ExplicitSystemInfo = ExplicitSystemInfo {
    boot_time_secs: 0,
    ticks_per_second: 0,
    page_size: 0,
    is_little_endian: cfg!(target_endian = "little"),
};

/// The process behind a loopback address, if we may see it.
pub fn listening_process(address: SocketAddr) -> Option<Pid> {
    if !address.ip().is_loopback() {
        return None;
    }
    let tables = ["/proc/net/tcp", "/proc/net/tcp6"].map(|path| TcpNetEntries::from_file(path, &SYSTEM));
    let listener = tables.into_iter().flatten().flat_map(|table| table.0).find(|entry| {
        let local = entry.local_address;
        let takes_address = local.ip() == address.ip() || local.ip().is_unspecified();
        entry.state == TcpState::Listen && local.port() == address.port() && takes_address
    })?;
    let socket = PathBuf::from(format!("socket:[{}]", listener.inode));
    all_pids().find(|pid| {
        let mut files = fs::read_dir(format!("/proc/{pid}/fd")).into_iter().flatten().flatten();
        files.any(|file| fs::read_link(file.path()).is_ok_and(|target| target == socket))
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_port_leads_to_its_process() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        assert_eq!(listening_process(listener.local_addr().unwrap()), Some(std::process::id().cast_signed()));
    }
}
