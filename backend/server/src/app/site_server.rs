//! The HTTP server of the site. It is put together from actix's parts, since `HttpServer` cannot hand
//! over the connection of a WebSocket.

use std::io;
use std::net::TcpListener;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use actix_http::body::BoxBody;
use actix_http::{HttpService, Request, Response};
use actix_server::Server;
use actix_service::IntoServiceFactory;
use actix_web::dev::{AppConfig, Service, ServiceFactory, fn_factory, fn_service};
use actix_web::middleware::from_fn;
use actix_web::{App, HttpResponse};
use tokio::net::TcpStream;

use super::{Config, routes};
use crate::client_address::TrustedProxies;
use crate::feature::Node;
use crate::http::web_app::SiteUrl;
use crate::http::{PathPrefix, observe, security_headers, serve_upgrade, strip_prefix};

const MAX_CONNECTIONS_PER_WORKER: usize = 100_000;
/// Longer than a proxy keeps an idle connection, or it would send a request on one that is closing.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

/// Once it is told to stop, requests have `drain` to finish.
pub fn serve(listener: TcpListener, config: Config, node: &Node, drain: Duration) -> io::Result<Server> {
    let builder = Server::build()
        .workers(config.workers())
        .max_concurrent_connections(MAX_CONNECTIONS_PER_WORKER)
        .shutdown_timeout(drain.as_secs())
        .disable_signals();
    let stopping = builder.graceful_shutdown_signal();
    let (config, services, site_url) =
        (Arc::new(config), node.services.clone(), node.options.site_url.clone());

    let start_worker = move || {
        let app = App::new()
            .app_data(TrustedProxies(config.trusted_proxy.clone()))
            .app_data(PathPrefix(config.path_prefix().to_owned()))
            .app_data(SiteUrl(site_url.clone()))
            .configure(|app| services.offer_to(app))
            .configure(|app| routes::site(app, &config.allow_origin))
            .wrap(security_headers(config.is_behind_tls()))
            .wrap(from_fn(observe))
            .wrap(from_fn(strip_prefix));
        let (app, stopping) = (app.into_factory().new_service(AppConfig::default()), stopping.clone());
        async move {
            let app = Rc::new(app.await?);
            let answer = move |request: Request| {
                let answered = app.call(request);
                async {
                    let response = answered.await.map(|response| response.map_into_boxed_body().into());
                    Response::<BoxBody>::from(response.unwrap_or_else(HttpResponse::from_error))
                }
            };
            let answer_upgrade = answer.clone();
            let http = HttpService::build()
                .keep_alive(KEEP_ALIVE)
                .client_disconnect_timeout(CLOSE_WITHIN)
                .graceful_shutdown_signal(move || {
                    let stopping = stopping.clone();
                    async move { stopping.notified().await }
                })
                .on_connect_ext(|connection, _| tune(connection))
                .upgrade(fn_service(move |(request, connection)| {
                    let served = serve_upgrade(request, connection, answer_upgrade.clone());
                    // A peer that has gone is no error, and actix would log it as one.
                    async { served.await.or(Ok::<_, actix_web::Error>(())) }
                }))
                .h1(fn_service(move |request| {
                    let answered = answer(request);
                    async { Ok::<_, actix_web::Error>(answered.await) }
                }));
            http.tcp().new_service(()).await
        }
    };
    Ok(builder.listen("site", listener, move || fn_factory(start_worker.clone()))?.run())
}

fn tune(connection: &TcpStream) {
    connection.set_nodelay(true).ok();
    // Nothing above the kernel can free a connection whose peer has stopped reading.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(connection).set_tcp_user_timeout(Some(Duration::from_secs(30))).ok();
}
