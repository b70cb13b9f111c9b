//! What a player's first stones tell an opponent who has learnt its habits.

use super::{Bout, Contestant, Foul, Tally};
use crate::fast::{CHARM_COUNT, History, Play, Rack};

const STONES_WATCHED: usize = 3;

/// How often a stone went on the line of the player's own sun, the flower, the other sun or a void.
pub type Lines = [Tally; CHARM_COUNT + 1];

/// One entry for each of the player's first stones, whether cast or transferred.
pub fn watch_openings(
    player: Contestant,
    opponent: Contestant,
    rounds: u32,
    seed: u64,
) -> Result<[Lines; STONES_WATCHED], Foul> {
    let mut stones = [Lines::default(); STONES_WATCHED];
    for number in 0..rounds {
        let Bout { round, moves, seat, .. } = Bout::play(player, opponent, seed, number)?;
        let view = round.view(Some(seat));
        let Some(rack) = Rack::in_view(&view, seat, round.player1_color) else { continue };
        let mut watched = stones.iter_mut();
        History::new(round.player1_color, &view, &moves).replay(|table, event| {
            if let Play::Cast(to) | Play::Transfer { to, .. } = event.play
                && table.mover == seat
                && let Some(lines) = watched.next()
            {
                let tile = rack.role_on(to.own_line()).unwrap_or(CHARM_COUNT);
                lines.iter_mut().enumerate().for_each(|(index, tally)| tally.record(index == tile));
            }
        });
    }
    Ok(stones)
}
