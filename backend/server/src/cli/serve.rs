use std::io::{IsTerminal, Write};

use anyhow::Result;
use tokio::signal::unix::{SignalKind, signal};
use tracing_subscriber::EnvFilter;

use crate::Clock;
use crate::accounts::{FirstHost, TEST_PASSWORD};
use crate::app::{Config, LogFormat, Server};

pub async fn serve(config: Config) -> Result<()> {
    start_logging(config.log_format);
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let mut stop_requested = std::pin::pin!(async {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    });

    let (test_users, is_open_club) = (config.test_users, config.members_only && !config.no_sign_ups);
    let server = tokio::select! {
        server = Server::start(config, Clock::running()) => server?,
        () = &mut stop_requested => return Ok(()),
    };
    let greeting = greeting(&server, test_users, is_open_club).await;
    // Whoever read the first line may have closed the pipe, which is no reason to stop.
    writeln!(std::io::stdout(), "{greeting}").ok();
    stop_requested.await;
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
}

async fn greeting(server: &Server, test_users: bool, is_open_club: bool) -> String {
    let addresses = server.addresses();
    let mut lines = vec![format!("Sneaky Town is ready at {}", addresses.local_url)];
    lines.extend(addresses.share_url.as_ref().map(|url| format!("Other devices can open {url}")));
    lines.extend(
        addresses
            .loopback_only
            .then(|| "Only this computer can reach it. Add --host 0.0.0.0 to let others in.".to_owned()),
    );
    lines.extend(server.metrics_address.map(|address| format!("Metrics are at http://{address}/metrics")));
    lines.extend(
        test_users.then(|| format!("TestUser1, TestUser2 and TestUser3 have the password {TEST_PASSWORD}")),
    );
    lines.extend(is_open_club.then(|| {
        "Anyone can register and so become a member. Add --no-sign-ups to need a join link.".to_owned()
    }));
    let by_command =
        "This site has no host yet. To make an account one, run `sneaky-town grant-host NAME`.".to_owned();
    // Test users are for a developer's own site, whose passwords are printed too.
    let is_read_in_person = test_users || std::io::stdout().is_terminal();
    // A full disk is no reason not to serve.
    match server.first_host(is_read_in_person).await.unwrap_or(FirstHost::ByCommand) {
        FirstHost::Found => {}
        FirstHost::ByCommand => lines.push(by_command),
        FirstHost::ByLink(code) => lines.extend([
            by_command,
            format!("Or become one by opening {}/join#token={code}", addresses.for_links()),
        ]),
    }
    lines.join("\n")
}

fn start_logging(format: LogFormat) {
    let filter = |default| {
        let chosen = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new(default));
        // At the debug level, actix logs the address of a bad request, which can hold a code.
        "actix_web::types=off".parse().into_iter().fold(chosen, EnvFilter::add_directive)
    };
    let log =
        tracing_subscriber::fmt().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    match format {
        LogFormat::Text => log.with_env_filter(filter("warn,sqlx=error,sneaky_town=info")).init(),
        LogFormat::Json => {
            let log = log.json().flatten_event(true).with_span_list(false);
            log.with_env_filter(filter("warn,sqlx=error,sneaky_town=info,requests=info")).init();
        }
    }
}
