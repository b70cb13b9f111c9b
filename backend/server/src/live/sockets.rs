use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use super::{Ending, Outbox};
use crate::client_address::ClientAddress;
use crate::error::{General, Result};
use crate::ids::UserId;
use crate::limits::Limits;
use crate::metrics::METRICS;

/// One a tab, on all of a person's devices.
const MAX_PER_USER: usize = 32;
/// A school behind one address.
const MAX_PER_ADDRESS: usize = 500;

/// The sockets that are open on this node.
pub struct Sockets {
    limited: bool,
    registry: Mutex<Registry>,
    count: watch::Sender<usize>,
    users_changed: Notify,
}

#[derive(Default)]
struct Registry {
    by_user: BTreeMap<UserId, Vec<Arc<Outbox>>>,
    /// Keyed by the outbox's address in memory.
    anonymous: BTreeMap<usize, Arc<Outbox>>,
    per_address: HashMap<ClientAddress, usize>,
    /// Users who came or went since [`Sockets::take_changed_users`].
    changed_users: HashSet<UserId>,
    draining: bool,
}

/// Keeps a socket in the registry until it is dropped.
pub struct Registration {
    sockets: Arc<Sockets>,
    outbox: Arc<Outbox>,
    address: ClientAddress,
}

impl Sockets {
    pub fn new(limits: &Limits) -> Self {
        Self {
            limited: limits.enforced,
            registry: Mutex::default(),
            count: watch::Sender::new(0),
            users_changed: Notify::new(),
        }
    }

    pub fn register(self: &Arc<Self>, outbox: &Arc<Outbox>, address: ClientAddress) -> Result<Registration> {
        let mut registry = self.registry.lock();
        if registry.draining {
            return Err(General::Unavailable.because("This server is stopping. Connect again."));
        }
        if self.limited {
            registry.check_room(outbox.user_id(), address)?;
        }
        *registry.per_address.entry(address).or_default() += 1;
        if let Some(user) = outbox.user_id() {
            registry.by_user.entry(user).or_default().push(outbox.clone());
            self.note_change(&mut registry, user);
        } else {
            registry.anonymous.insert(Arc::as_ptr(outbox).addr(), outbox.clone());
        }
        self.count.send_modify(|count| *count += 1);
        METRICS.sockets.inc();
        Ok(Registration { sockets: self.clone(), outbox: outbox.clone(), address })
    }

    pub fn of_user(&self, user: UserId) -> Vec<Arc<Outbox>> {
        self.registry.lock().by_user.get(&user).cloned().unwrap_or_default()
    }

    pub fn identified(&self) -> Vec<Arc<Outbox>> {
        self.registry.lock().by_user.values().flatten().cloned().collect()
    }

    pub fn has_player(&self, user: UserId) -> bool {
        self.registry
            .lock()
            .by_user
            .get(&user)
            .is_some_and(|open| open.iter().any(|outbox| outbox.player_id().is_some()))
    }

    pub fn take_changed_users(&self) -> HashSet<UserId> {
        std::mem::take(&mut self.registry.lock().changed_users)
    }

    pub async fn users_changed(&self) {
        self.users_changed.notified().await;
    }

    /// Refuses new sockets, and closes each open one after the frame that it is working on.
    pub async fn drain(&self) {
        {
            let mut registry = self.registry.lock();
            registry.draining = true;
            for outbox in registry.by_user.values().flatten().chain(registry.anonymous.values()) {
                outbox.end(Ending::Restart);
            }
        }
        self.count.subscribe().wait_for(|&count| count == 0).await.ok();
    }

    fn note_change(&self, registry: &mut Registry, user: UserId) {
        registry.changed_users.insert(user);
        self.users_changed.notify_one();
    }
}

impl Registry {
    fn check_room(&self, user: Option<UserId>, address: ClientAddress) -> Result<()> {
        let full =
            if user.and_then(|user| self.by_user.get(&user)).is_some_and(|open| open.len() >= MAX_PER_USER) {
                format!("One user may have {MAX_PER_USER} sockets open. Close some tabs.")
            } else if self.per_address.get(&address).is_some_and(|&open| open >= MAX_PER_ADDRESS) {
                format!("One address may have {MAX_PER_ADDRESS} sockets open.")
            } else {
                return Ok(());
            };
        Err(General::RateLimited.because(full).retry_after(std::time::Duration::from_secs(5)))
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        let mut registry = self.sockets.registry.lock();
        match registry.per_address.get_mut(&self.address) {
            Some(open) if *open > 1 => *open -= 1,
            _ => drop(registry.per_address.remove(&self.address)),
        }
        if let Some(user) = self.outbox.user_id() {
            let open = registry.by_user.entry(user).or_default();
            open.retain(|outbox| !Arc::ptr_eq(outbox, &self.outbox));
            if open.is_empty() {
                registry.by_user.remove(&user);
            }
            self.sockets.note_change(&mut registry, user);
        } else {
            registry.anonymous.remove(&Arc::as_ptr(&self.outbox).addr());
        }
        self.sockets.count.send_modify(|count| *count -= 1);
        METRICS.sockets.dec();
    }
}
