//! The wiring: settings in, a running server out.

mod addresses;
mod config;
mod health;
mod openapi;
mod routes;
mod server;
mod services;
mod site;
mod storage;

pub use addresses::Addresses;
pub use config::{Config, LogFormat};
pub use openapi::document as openapi_document;
pub use server::Server;
pub use storage::Storage;
