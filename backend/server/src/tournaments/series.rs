//! Tournaments that repeat. Each makes the next when it begins, or else when it ends.

use chrono::{NaiveDateTime, TimeDelta, TimeZone};
use chrono_tz::Tz;
use sneaky_rules::Timestamp;

use super::plan::{Repeat, Start, zone_named};
use super::{Locked, record};
use crate::error::Result;

impl Repeat {
    /// The first that is still to come, at the same hour on the zone's clocks.
    fn after(self, mut local: NaiveDateTime, zone: Tz, now: Timestamp) -> Start {
        loop {
            local += TimeDelta::days(if self == Self::Daily { 1 } else { 7 });
            // On the night that the clocks go forward, some times never come.
            let on_the_clocks = |time| zone.from_local_datetime(&time).earliest();
            let at = on_the_clocks(local).or_else(|| on_the_clocks(local + TimeDelta::hours(1)));
            if let Some(at) = at.map(|at| at.to_utc()).filter(|&at| at > now) {
                return Start { at, local };
            }
        }
    }
}

impl Locked<'_> {
    pub(super) async fn schedule_next(&mut self) -> Result<()> {
        let (this, tx) = (&mut self.tournament, &mut self.tx);
        let may_repeat = this.next_id.is_none() && !this.organiser_has_gone && !this.organiser_is_silenced;
        let Some(repeat) = this.plan.repeat.filter(|_| may_repeat) else {
            return Ok(());
        };
        // Once this one has ended, the next only takes its place.
        if this.ended_at.is_some()
            || self.tournaments.why_no_room(tx, this.organiser.id, &this.plan).await?.is_none()
        {
            let start = repeat.after(this.planned_for, zone_named(&this.plan.time_zone)?, self.moment.now);
            this.next_id = Some(record::insert(tx, this.organiser.id, &this.plan, start, self.moment).await?);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn following(repeat: Repeat, local: &str, now: &str) -> [String; 2] {
        let (zone, now) = (Tz::Europe__Berlin, now.parse().unwrap());
        let first = repeat.after(local.parse().unwrap(), zone, now);
        [first, repeat.after(first.local, zone, now)].map(|start| start.at.format("%m-%d %R").to_string())
    }

    #[test]
    fn a_repeat_keeps_its_local_hour_when_the_clocks_change() {
        let early = "2030-01-01T00:00:00Z";
        assert_eq!(following(Repeat::Weekly, "2030-03-22T19:00:00", early), ["03-29 18:00", "04-05 17:00"]);
        assert_eq!(following(Repeat::Daily, "2030-03-30T02:30:00", early), ["03-31 01:30", "04-01 00:30"]);
        assert_eq!(following(Repeat::Daily, "2030-10-26T02:30:00", early), ["10-27 00:30", "10-28 01:30"]);
    }

    #[test]
    fn repeats_that_were_missed_are_passed_over() {
        assert_eq!(
            following(Repeat::Weekly, "2030-01-04T19:00:00", "2030-02-01T18:00:00Z")[0],
            "02-08 18:00"
        );
    }
}
