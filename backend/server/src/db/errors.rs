/// Whether the error is about reaching Postgres rather than about the statement. If so, a write
/// may or may not have been committed.
pub fn is_unreachable(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls, WorkerCrashed};
    /// Connection, resources, shutdown or cancellation, a read-only standby, a database that is closed.
    const STATES: [&str; 5] = ["08", "53", "57", "25006", "55000"];
    match error {
        Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed | WorkerCrashed => true,
        Database(error) => {
            error.code().is_some_and(|code| STATES.iter().any(|state| code.starts_with(state)))
        }
        _ => false,
    }
}

pub fn violated_constraint(error: &sqlx::Error) -> Option<&str> {
    error.as_database_error()?.constraint()
}
