//! Each baseline's definition, written again on the real rules by plain enumeration.

use sneaky_rules::*;

use crate::support::*;

/// The baselines round each point's value to a 4,096th.
const ROUNDING: f64 = 1e-3;

struct Knowledge<'a> {
    sitting: &'a Sitting,
    seat: Seat,
    racks: Vec<(SealedRack, f64)>,
}

impl<'a> Knowledge<'a> {
    fn new(sitting: &'a Sitting, reads: bool) -> Self {
        let seat = sitting.round.to_move();
        let mut placements = [0; 5];
        for played in sitting.moves.iter().filter(|played| reads && played.player != seat) {
            if let Action::Cast { position, .. } | Action::Transfer { to_position: position, .. } =
                played.action
            {
                placements[line_of(played.player, position)] += 1;
            }
        }
        let their_color = seat.opponent().color(sitting.round.player1_color);
        let factor = |tile| match charm(tile).map(|charm| {
            sneaky_rules::PointTable::STANDARD.for_charm(charm, their_color, ExtraPoints::STANDARD)
        }) {
            Some(15) => 8.0_f64,
            Some(10) => 4.0,
            Some(_) => 2.0,
            None => 1.0,
        };
        let weight =
            |rack| (0..5).map(|line| factor(tiles(rack)[line]).powi(placements[line].min(3))).product();
        Self { sitting, seat, racks: sitting.fitting_racks().map(|rack| (rack, weight(rack))).collect() }
    }

    fn chance(&self, holds: impl Fn(SealedRack) -> bool) -> f64 {
        let total: f64 = self.racks.iter().map(|(_, weight)| weight).sum();
        self.racks.iter().filter(|(rack, _)| holds(*rack)).map(|(_, weight)| weight).sum::<f64>() / total
    }

    /// What a stone of `holder`'s on this point is expected to score.
    fn worth(&self, holder: Seat, at: Position) -> f64 {
        let tile = tiles(self.sitting.round.racks[self.seat])[line_of(self.seat, at)];
        let points = charm(tile).map_or(0, |charm| {
            sneaky_rules::PointTable::STANDARD.for_charm(
                charm,
                holder.color(self.sitting.round.player1_color),
                ExtraPoints::STANDARD,
            )
        });
        f64::from(points) * self.chance(|rack| tiles(rack)[line_of(self.seat.opponent(), at)] == tile)
    }

    fn gain(&self, action: Action) -> Option<f64> {
        let mine = |at| self.worth(self.seat, at);
        let both = |at| mine(at) + self.worth(self.seat.opponent(), at);
        match action {
            Action::Cast { position, .. } => Some(mine(position)),
            Action::Transfer { from_position, to_position, .. } => {
                Some(mine(to_position) - mine(from_position))
            }
            Action::Swap { own_stone_position, opponent_stone_position, .. } => {
                Some(both(opponent_stone_position) - both(own_stone_position))
            }
            _ => None,
        }
    }

    fn best_gain(&self) -> f64 {
        let board = &self.sitting.round.board;
        let mut requests = Vec::new();
        for to in BoardSize::STANDARD.points() {
            requests.push(ActionRequest::Cast { stone_id: None, position: to });
            for (_, from) in board.cast_stones(self.seat) {
                let kind = if board.stone_at(to).is_some() { "swap" } else { "transfer" };
                requests.push(action(&format!("{kind} {from} {to}")));
            }
        }
        let legal = requests.into_iter().filter_map(|request| board.check(self.seat, request).ok());
        legal.filter_map(|action| self.gain(action)).fold(f64::NEG_INFINITY, f64::max)
    }

    fn has_located_own_sun(&self) -> bool {
        let is_blue = self.seat.color(self.sitting.round.player1_color) == Color::Blue;
        let sun = if is_blue { Tile::BlueSun } else { Tile::BrownSun };
        (0..5).any(|line| self.racks.iter().all(|(rack, _)| tiles(*rack)[line] == sun))
    }

    fn assert_greedy(&self, played: Action) {
        let wins = self.chance(|rack| self.sitting.ending_against(rack).winner == self.seat) + 1e-9;
        let best = self.best_gain();
        let ends = wins >= 0.9 || (best < ROUNDING / 10.0 && wins >= 0.5) || self.sitting.round.turn > 60;
        assert_eq!(played == Action::EndRound, ends, "wins {wins}, gains {best}");
        assert!(ends || self.gain(played).unwrap() > best - ROUNDING, "{played:?} gains less than {best}");
    }
}

fn charm(tile: Tile) -> Option<Charm> {
    setup::CHARMS.into_iter().find(|charm| charm.tile() == tile)
}

fn decisions(name: &str, rounds: u32) -> impl Iterator<Item = (Sitting, Action)> {
    bouts(player(name), player("family"), rounds).flat_map(|bout| Sitting::decisions(&bout))
}

#[test]
fn greedy_takes_the_best_expected_gain_and_ends_on_good_odds() {
    decisions("greedy", 40)
        .for_each(|(sitting, played)| Knowledge::new(&sitting, false).assert_greedy(played));
}

#[test]
fn reader_is_greedy_with_racks_weighted_by_the_opponents_placements() {
    decisions("reader", 40)
        .for_each(|(sitting, played)| Knowledge::new(&sitting, true).assert_greedy(played));
}

#[test]
fn revealer_reveals_until_its_sun_is_located_and_is_then_greedy() {
    for (sitting, played) in decisions("revealer", 60) {
        let knowledge = Knowledge::new(&sitting, false);
        if knowledge.has_located_own_sun() {
            knowledge.assert_greedy(played);
        } else {
            assert_eq!(played.kind(), ActionKind::Reveal);
        }
    }
}

#[test]
fn random_takes_each_legal_kind_of_action_equally_often() {
    use ActionKind::*;
    let kinds = [Cast, Transfer, Recover, Reveal, Swap, EndRound];
    let (mut expected, mut seen) = ([0.0; 6], [0.0; 6]);
    for (sitting, played) in decisions("random", 2_000) {
        let legal = kinds.map(|kind| f64::from(sitting.round.allows(kind)));
        for (index, kind) in kinds.into_iter().enumerate() {
            expected[index] += legal[index] / legal.iter().sum::<f64>();
            seen[index] += f64::from(played.kind() == kind);
        }
    }
    for (expected, seen) in expected.into_iter().zip(seen) {
        assert!((seen - expected).abs() < 4.0 * expected.sqrt(), "{seen} against {expected}");
    }
}
