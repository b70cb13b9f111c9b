use anyhow::{Result, ensure};

use crate::client::Node;
use crate::host::{Pid, Processes, is_running, listening_process};

/// The servers to measure.
#[derive(clap::Args)]
pub struct Target {
    /// A server, such as http://127.0.0.1:8080; repeat it to put each pair's players on different nodes
    #[arg(long = "url", value_name = "URL", required = true)]
    pub nodes: Vec<Node>,

    /// The server's process, for its CPU and memory; repeat it for several [default: found by its port]
    #[arg(long = "server-pid", value_name = "PID", value_parser = running_process)]
    server_pids: Vec<Pid>,

    /// Postgres's first process, for its CPU [default: the server's own Postgres]
    #[arg(long, value_name = "PID", value_parser = running_process)]
    postgres_pid: Option<Pid>,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct TargetWithDatabase {
    #[command(flatten)]
    pub(super) target: Target,

    /// The server's own database, which is changed for good: use one that you can throw away
    #[arg(long, value_name = "URL")]
    pub(super) database_url: String,
}

impl Target {
    pub fn processes(&self) -> Processes {
        let mut servers = self.server_pids.clone();
        if servers.is_empty() {
            let found: Option<_> = self.nodes.iter().map(|node| listening_process(node.address)).collect();
            servers = found.unwrap_or_default();
        }
        servers.sort_unstable();
        servers.dedup();
        Processes { servers, postgres: self.postgres_pid }
    }

    pub fn first_node(&self) -> &Node {
        &self.nodes[0]
    }
}

fn running_process(text: &str) -> Result<Pid> {
    let pid = text.parse()?;
    ensure!(is_running(pid), "/proc shows no such process");
    Ok(pid)
}
