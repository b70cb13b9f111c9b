//! The wiring: settings in, a running server out.

mod addresses;
mod api;
mod config;
mod health;
mod node;
mod open_files;
mod openapi;
mod routes;
mod server;
mod site;
mod site_server;
mod storage;

pub use addresses::Addresses;
pub use config::{Config, LogFormat};
pub use openapi::document as openapi_document;
pub use server::Server;
pub use storage::Storage;
