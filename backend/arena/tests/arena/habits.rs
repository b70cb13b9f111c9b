use sneaky_computer::habits::{self, Ending, Fared, Opening, Strategies, TellKind, Tells};
use sneaky_rules::Seat;

use crate::support::*;

fn sittings(name: &str, rounds: u32) -> Vec<habits::Sitting> {
    let bouts = bouts(player(name), player("beginner"), rounds);
    bouts.map(|bout| habits::Sitting { round: bout.finished().unwrap(), seat: bout.seat }).collect()
}

#[test]
fn openings_and_endings_are_named_with_how_each_fared() {
    for (script, opening, ending, won) in [
        ("reveal 0, cast E5, cast A1, cast D4, end", Opening::Scout, Ending::Certain, 1),
        ("cast A2, cast E5, cast A3, cast D4, cast A4, cast D5, end", Opening::OneLine, Ending::Early, 0),
        ("cast A2, cast E5, cast B5, cast D4, cast C4, end", Opening::Shadow, Ending::Waited, 1),
        ("cast A2, cast E5, cast B3, cast B2, cast C4, end", Opening::Spread, Ending::Waited, 0),
    ] {
        let round = Sitting::diagonal(script).finished().unwrap();
        let strategies = Strategies::of(&[habits::Sitting { round, seat: Seat::Player1 }]);
        assert_eq!(strategies.openings, [Fared { kind: opening, rounds: 1, won }], "{script}");
        assert_eq!(strategies.endings, [Fared { kind: ending, rounds: 1, won }], "{script}");
    }
}

#[test]
fn a_tell_is_shown_once_there_are_enough_rounds() {
    assert_eq!(Tells::of(&sittings("greedy", 19)).tells, []);
    let tells = Tells::of(&sittings("greedy", 20)).tells;
    let first = tells.iter().find(|tell| tell.kind == TellKind::FirstOnOwnSun).unwrap();
    assert!(first.times * 10 >= first.rounds * 8 && first.blind == 0.2, "{first:?}");
}

#[test]
fn blind_choice_is_seldom_shown_a_tell() {
    let players = sittings("random", 4_000);
    let shown = players.chunks(100).filter(|rounds| !Tells::of(rounds).tells.is_empty());
    assert!(shown.count() <= 6);
}
