//! How a feature joins the server. Each has one `install`, which returns a [`Feature`], and
//! `lib.rs` lists them.

mod holding;
mod node;
mod options;
mod routes;
mod section;
mod services;

use actix_web::web;
use utoipa::ToSchema;
use utoipa::openapi::{Ref, RefOr, Schema};

pub use holding::{Exported, Holding, IdleGuest, OnDeletion, OnMerge};
pub use node::Node;
pub use options::{OidcFlags, Options, PushHost};
pub use routes::Routes;
pub use section::Section;
pub use services::Services;

/// All that the rest of the server needs to know of a feature. Only `start` needs a database.
pub struct Feature {
    /// Under `/api/v1`.
    pub routes: fn(&mut Routes),
    /// Patterns of the routes that play a game. They are never refused for overload.
    pub urgent_routes: &'static [&'static str],
    /// Patterns of the routes that take real work. They share a lower rate for each address.
    pub costly_routes: &'static [&'static str],
    /// The beginnings of the patterns that need no account on a members-only site.
    pub routes_for_strangers: &'static [&'static str],
    /// Routes outside the API.
    pub pages: fn(&mut web::ServiceConfig),
    /// The error codes that it can answer with.
    pub refusals: Vec<&'static [&'static str]>,
    /// The frames that it sends on sockets.
    pub frames: Vec<fn() -> Described>,
    /// Each of its columns that names a user.
    pub holdings: &'static [Holding],
    /// Statements that take the locks which come before those on games, when guest `$1` passes to account `$2`.
    pub first_in_merge: &'static [&'static str],
    /// Its parts of a user's export.
    pub sections: Vec<Section>,
    /// Makes its services, and registers its feeds, tasks and jobs. It can use the services of the
    /// features that are listed before it.
    pub start: fn(&mut Node) -> anyhow::Result<()>,
}

impl Default for Feature {
    fn default() -> Self {
        Self {
            routes: |_| {},
            urgent_routes: &[],
            costly_routes: &[],
            routes_for_strangers: &[],
            pages: |_| {},
            refusals: Vec::new(),
            frames: Vec::new(),
            holdings: &[],
            first_in_merge: &[],
            sections: Vec::new(),
            start: |_| Ok(()),
        }
    }
}

/// A type in the OpenAPI document. These are large, so each is made only when the document is.
pub struct Described {
    pub reference: Ref,
    /// Its own schema, and those of the types in it.
    pub schemas: Vec<(String, RefOr<Schema>)>,
}

pub fn described<T: ToSchema>() -> Described {
    let mut schemas = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut schemas);
    Described { reference: Ref::from_schema_name(T::name()), schemas }
}
