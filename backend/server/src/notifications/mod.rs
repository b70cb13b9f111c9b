//! Calls players back to what waits for them: in the app, by Web Push and by mail.
//!
//! A game's notifications follow from its state, and `refresh.sql` alone says how. Each new one is
//! written together with the jobs that deliver it.

mod digest;
mod effect;
mod feed;
mod list;
mod push;
mod refresh;
mod routes;
mod settings;
mod sweep;
mod tournaments;
mod unsubscribe;
mod viewing;

use std::sync::Arc;

pub use push::Push;
pub use refresh::refresh_notifications;
pub use tournaments::remind_of_tournament;

use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge, Section, described};
use crate::games::Games;
use digest::Digests;
use feed::{NotificationsFeed, NotificationsFrame};
use sweep::Sweep;
use unsubscribe::Unsubscribing;

pub fn install() -> Feature {
    Feature {
        routes: routes::routes,
        routes_for_strangers: &["/notifications/unsubscribe/"],
        costly_routes: &["/push/subscription"],
        frames: vec![described::<NotificationsFrame>],
        holdings: HOLDINGS,
        sections: vec![
            Section::list("notifications", |services, user| async move {
                Ok(list::newest(&*services.get()?, user, list::Which::Before(None), i64::MAX).await?)
            }),
            Section::one("notificationSettings", |services, user| async move {
                Ok(settings::of_user(&*services.get()?, user).await?)
            }),
            Section::list("pushDevices", |services, user| async move {
                Ok(push::devices_of(&*services.get()?, user).await?)
            }),
        ],
        start,
        ..Feature::default()
    }
}

const HOLDINGS: &[Holding] = &[
    Holding {
        table: "notifications",
        column: "user_id",
        refers_to: "id",
        exported: Exported::In("notifications"),
        on_deletion: OnDeletion::Delete,
        // An invite to the guest has become one to the account, unless the account sent it.
        on_merge: OnMerge::Run(&["
            UPDATE notifications SET user_id = $2 FROM games g
            WHERE user_id = $1 AND g.id = game_id AND CASE kind
                WHEN 'invite' THEN player1_id <> $2 ELSE $1 NOT IN (player1_id, player2_id) END",
            "UPDATE notifications n SET user_id = $2 WHERE user_id = $1 AND tournament_id IS NOT NULL
                 AND NOT EXISTS (SELECT FROM notifications WHERE (tournament_id, user_id) = (n.tournament_id, $2))"]),
        idle_guest: IdleGuest::Goes,
    },
    Holding {
        table: "notification_settings",
        column: "user_id",
        refers_to: "id",
        exported: Exported::In("notificationSettings"),
        on_deletion: OnDeletion::Delete,
        on_merge: OnMerge::Stay,
        idle_guest: IdleGuest::Goes,
    },
    Holding {
        table: "viewing",
        column: "user_id",
        refers_to: "id",
        exported: Exported::Not("It is forgotten within about an hour."),
        on_deletion: OnDeletion::Delete,
        on_merge: OnMerge::Stay,
        idle_guest: IdleGuest::Goes,
    },
];

fn start(node: &mut Node) -> anyhow::Result<()> {
    let games = node.services.get::<Games>()?;
    games.hooks.add_effect(effect::CallPlayers);
    node.feeds.add(NotificationsFeed(node.pool.clone()));
    let sweep = node.services.add(Sweep::new(games));
    node.tasks.every("notifications", sweep::SWEEP_EVERY, &sweep, Sweep::catch_up);
    node.tasks.every("oldNotifications", sweep::FORGET_EVERY, &sweep, Sweep::forget_old);
    let push = Push::new(node);
    node.jobs.handle(&node.services.add(push), Push::deliver);
    let unsubscribing = node.services.add(Unsubscribing::new(&node.options.signing_key));
    node.jobs.handle(&Arc::new(Digests::new(node, unsubscribing)), Digests::deliver);
    Ok(())
}
