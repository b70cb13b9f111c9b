//! Running the site. The host's pages and the command line both act through a [`Desk`].

mod desk;
mod figures;
mod join_links;
mod log;
mod people;
mod reports;
mod site;

use strum::VariantNames;

pub use desk::{Desk, Measure};
pub use reports::{Report, list_reports};
pub use site::{SiteText, site_text};

use crate::error::{Error, Kind};
use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge};

pub fn install() -> Feature {
    Feature {
        routes: |config| {
            config.configure(reports::routes).configure(people::routes).configure(join_links::routes);
            config.service(site::change_site).service(figures::get_figures).service(log::list_deeds);
        },
        // The sign-in page needs the site's name, and how one may sign in.
        routes_for_strangers: &["/site"],
        refusals: vec![Refusal::VARIANTS],
        holdings: HOLDINGS,
        start,
        ..Feature::default()
    }
}

const HOLDINGS: &[Holding] = &[
    Holding {
        table: "host_log",
        column: "host_id",
        refers_to: "id",
        exported: Exported::Not("It is the site's record, and is about others."),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Stay,
        idle_guest: IdleGuest::Stays,
    },
    Holding {
        table: "host_log",
        column: "user_id",
        refers_to: "id",
        exported: Exported::Not("It is the hosts' own record."),
        on_deletion: OnDeletion::Run("UPDATE host_log SET detail = NULL WHERE user_id = $1"),
        on_merge: OnMerge::Move,
        idle_guest: IdleGuest::Stays,
    },
];

fn start(node: &mut Node) -> anyhow::Result<()> {
    node.services.add(people::LinkBase(node.options.site_url.clone()));
    node.tasks.every("oldWaits", figures::FORGET_EVERY, &node.services.get()?, figures::forget_old_waits);
    Ok(())
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("That user is a host. Only the command line can ban a host, rename one or reset their password.")]
    UserIsHost,
    #[error("{0} join links still work, which is the most there can be. Revoke one first.")]
    TooManyJoinLinks(i64),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::UserIsHost => Self::new(Kind::Forbidden, refusal),
            Refusal::TooManyJoinLinks(_) => Self::new(Kind::Conflict, refusal),
        }
    }
}
