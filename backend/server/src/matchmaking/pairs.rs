//! Who meets whom. Nothing here touches the database.

#[cfg(test)]
mod tests;

use chrono::TimeDelta;
use sneaky_rules::Timestamp;

use super::Wishes;
use crate::accounts::User;
use crate::ids::UserId;

/// Two established ratings that are further apart than this wait for someone closer.
const GAP_AT_FIRST: i64 = 300;
const GAP_GAINED_A_SECOND: i64 = 50;
const ANY_GAP_AFTER: TimeDelta = TimeDelta::seconds(20);

/// Someone who waits in the queue.
#[derive(Clone, Debug)]
pub struct Seeker {
    pub user: User,
    pub wishes: Wishes,
    pub joined_at: Timestamp,
    pub blocks: Vec<UserId>,
    /// Those with a higher id with whom they have had all of today's rated games. So ask both of a pair.
    pub at_daily_limit_with: Vec<UserId>,
}

impl Seeker {
    pub fn would_be_rated_with(&self, other: &Self) -> bool {
        [(self, other), (other, self)].into_iter().all(|(one, other)| {
            one.wishes.allow_rating(&one.user) && !one.at_daily_limit_with.contains(&other.user.id)
        })
    }

    fn fits(&self, other: &Self, now: Timestamp) -> bool {
        self.wishes.are_for_the_same_game(&other.wishes)
            && self.accepts(other)
            && other.accepts(self)
            && self.is_near_enough(other, now)
    }

    fn accepts(&self, other: &Self) -> bool {
        self.wishes.admit(&other.user)
            && !self.blocks.contains(&other.user.id)
            && (self.wishes.rated != Some(true) || self.would_be_rated_with(other))
    }

    /// The longer wait counts, since on a small site there is seldom anyone closer.
    fn is_near_enough(&self, other: &Self, now: Timestamp) -> bool {
        if self.user.rating.provisional || other.user.rating.provisional {
            return true;
        }
        let waited = (now - self.joined_at.min(other.joined_at)).max(TimeDelta::zero());
        waited >= ANY_GAP_AFTER
            || self.gap(other) <= GAP_AT_FIRST + GAP_GAINED_A_SECOND * waited.num_seconds()
    }

    fn gap(&self, other: &Self) -> i64 {
        self.user.rating.value.abs_diff(other.user.rating.value).into()
    }
}

/// Pairs a line that has the longest wait first. Gives places in it, with the older of each pair first.
///
/// Two are paired when each is the other's first choice among those left: the closest in rating, and
/// then the oldest. Going from anyone to their first choice, and on to theirs, soon finds two such.
pub fn pairs(line: &[Seeker], now: Timestamp) -> Vec<(usize, usize)> {
    let mut is_left = vec![true; line.len()];
    let (mut pairs, mut chain) = (Vec::new(), Vec::new());
    while let Some(chooser) = chain.pop().or_else(|| is_left.iter().position(|&is_left| is_left)) {
        let seeker = &line[chooser];
        let others = (0..line.len()).filter(|&other| is_left[other] && other != chooser);
        let choice = others
            .filter(|&other| seeker.fits(&line[other], now))
            .min_by_key(|&other| seeker.gap(&line[other]));
        match choice {
            None => is_left[chooser] = false,
            Some(choice) if chain.pop_if(|before| *before == choice).is_some() => {
                (is_left[chooser], is_left[choice]) = (false, false);
                pairs.push((chooser.min(choice), chooser.max(choice)));
            }
            Some(choice) => chain.extend([chooser, choice]),
        }
    }
    pairs.sort_unstable();
    pairs
}
