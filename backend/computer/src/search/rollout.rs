use crate::belief::World;
use crate::fast::{Event, Play, Table};
use crate::style::Player;

/// A rollout that runs this many turns is judged by who is ahead.
const HORIZON: u32 = 24;

/// How much of a win it is to be ahead at the horizon.
const AHEAD: f64 = 0.8;

/// What each turn takes off a win, so that of two equal plans the shorter is chosen.
const TURN_COST: f64 = 0.001;

/// The wins that `first` brings over these worlds.
pub fn total(table: &Table, me: &Player, first: Play, worlds: &[World]) -> f64 {
    worlds.iter().map(|world| outcome(*table, *me, first, world)).sum()
}

/// Plays the round out. Each simulated player sees its own rack and the public plays, and no more.
fn outcome(mut table: Table, me: Player, first: Play, world: &World) -> f64 {
    let seat = table.mover;
    let (own, theirs) = (me.rack, world.opponent.rack);
    let mut players = (me, world.opponent);
    let (mut mover, mut waiter): (&mut Player, &mut Player) = (&mut players.0, &mut players.1);
    let mut dice = world.dice.clone();
    let mut play = first;
    for turns in 0..HORIZON {
        if play == Play::End {
            let ender_wins = table.lead(table.mover, mover.rack, waiter.rack) > 0;
            return if ender_wins == (table.mover == seat) {
                1.0 - TURN_COST * f64::from(turns)
            } else {
                0.0
            };
        }
        let event = Event::against(play, waiter.rack);
        mover.hunch.learn(event);
        waiter.watch(&table, event);
        table.apply(event);
        (mover, waiter) = (waiter, mover);
        play = mover.play(&table, &mut dice);
    }
    0.5 + (AHEAD - 0.5) * f64::from(table.lead(seat, own, theirs).signum())
}
