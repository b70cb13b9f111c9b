//! What the public can read about players.

mod leaderboard;
mod profile;
mod rating_history;

use crate::accounts::user_by_id;
use crate::db::Pool;
use crate::feature::{Feature, Routes, Section};

pub fn install() -> Feature {
    let profile = Section::one("profile", |services, user| async move {
        let pool = services.get::<Pool>()?;
        Ok(profile::profile(&pool, user_by_id(&*pool, user).await?, None).await?)
    });
    let ratings = Section::list("ratings", |services, user| async move {
        Ok(rating_history::rating_history(&*services.get()?, user, None, i64::MAX).await?)
    });
    Feature { routes, sections: vec![profile, ratings], ..Feature::default() }
}

fn routes(config: &mut Routes) {
    config
        .service(profile::get_profile)
        .service(rating_history::list_ratings)
        .service(leaderboard::list_leaders);
}
