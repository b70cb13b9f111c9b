use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result};
use tokio::process::Command;

use crate::folder::Folder;

/// Moves the data folder, which arrives as standard output, to descriptor 4.
const PRELUDE: &str = "exec 4<&1 1>&2";

pub const RUN_TO_END: &str = r#"exec "$@""#;

/// Runs Postgres until standard input closes. The server holds the other end of that pipe, so it
/// closes however the server ends.
pub const RUN_WHILE_PIPE_IS_OPEN: &str = r#"
    exec 3<&0
    "$@" 3<&- &
    postgres=$!
    { read -r _ <&3; while kill -INT "$postgres" 2>/dev/null; do sleep 1; done; } &
    watcher=$!
    wait "$postgres"
    kill "$watcher" 2>/dev/null
    rm -rf "$SOCKET_FOLDER"
"#;

/// A shell that runs `program` on `data` by `script`, as the right user, writing to the folder's log.
pub fn command(folder: &Folder, script: &str, program: &Path, data: &Path) -> Result<Command> {
    let open = |path: &Path| format!("cannot open {}", path.display());
    // Another user cannot walk a path through /root, but can use a descriptor that root opened.
    let by_descriptor = folder.run_as.is_some() && cfg!(target_os = "linux");
    let mut command = Command::new("/bin/sh");
    command
        .args(["-c", &format!("{PRELUDE}\n{script}"), "sneaky-town-postgres"])
        .arg(program)
        .arg("-D")
        .arg(if by_descriptor { Path::new("/proc/self/fd/4") } else { data })
        .env_clear()
        .envs([("PATH", "/usr/bin:/bin"), ("LC_ALL", "C")])
        .current_dir("/")
        .stdin(Stdio::piped())
        .stdout(File::open(data).with_context(|| open(data))?)
        .stderr(File::create(folder.log()).with_context(|| open(&folder.log()))?)
        // Ctrl-C must reach the server alone, which finishes its writes before it stops Postgres.
        .process_group(0);
    if let Some(user) = folder.run_as {
        command.uid(user.uid).gid(user.gid);
    }
    Ok(command)
}

/// The line of the log that best says why the last command failed.
pub fn failure(folder: &Folder) -> String {
    let log = fs::read_to_string(folder.log()).unwrap_or_default();
    let fatal = log.lines().find(|line| line.contains("FATAL") || line.contains("error:"));
    fatal.or(log.lines().last()).unwrap_or("it wrote nothing").trim().to_owned()
}
