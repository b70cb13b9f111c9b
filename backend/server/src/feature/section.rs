use futures_util::future::BoxFuture;
use futures_util::{FutureExt, TryFutureExt};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::{Described, Services, described};
use crate::error::{Error, Result};
use crate::ids::UserId;

type Reader = dyn Fn(Services, UserId) -> BoxFuture<'static, Result<Box<RawValue>>> + Send + Sync;

/// One field of the file that a user downloads about themselves.
pub struct Section {
    pub name: &'static str,
    pub item: fn() -> Described,
    /// Of such items.
    pub is_list: bool,
    pub read: Box<Reader>,
}

impl Section {
    pub fn one<T: Serialize + ToSchema, F: Future<Output = Result<T>> + Send + 'static>(
        name: &'static str,
        read: fn(Services, UserId) -> F,
    ) -> Self {
        Self { name, item: described::<T>, is_list: false, read: as_json(read) }
    }

    pub fn list<T: Serialize + ToSchema, F: Future<Output = Result<Vec<T>>> + Send + 'static>(
        name: &'static str,
        read: fn(Services, UserId) -> F,
    ) -> Self {
        Self { name, item: described::<T>, is_list: true, read: as_json(read) }
    }
}

fn as_json<T: Serialize, F: Future<Output = Result<T>> + Send + 'static>(
    read: fn(Services, UserId) -> F,
) -> Box<Reader> {
    Box::new(move |services, user| {
        read(services, user)
            .map_ok(|value| to_raw_value(&value).map_err(Error::internal))
            .map(Result::flatten)
            .boxed()
    })
}
