use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use uuid::Uuid;

use super::*;
use crate::accounts::Rating;
use crate::matchmaking::wishes::QueueRequest;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

/// What a test knows of a seeker, in plain numbers.
#[derive(Clone, Debug)]
struct Given {
    rating: i32,
    is_established: bool,
    is_guest: bool,
    waited: i64,
    seconds: Option<i32>,
    target: u8,
    rated: Option<bool>,
    flexible: bool,
    range: Option<(i32, i32)>,
    blocks: Vec<usize>,
    at_limit_with: Vec<usize>,
}

const PLAIN: Given = Given {
    rating: 1500,
    is_established: true,
    is_guest: false,
    waited: 0,
    seconds: Some(300),
    target: 5,
    rated: None,
    flexible: false,
    range: None,
    blocks: Vec::new(),
    at_limit_with: Vec::new(),
};

fn id(place: usize) -> UserId {
    UserId(Uuid::from_u128(place as u128))
}

fn seeker(place: usize, given: &Given) -> Seeker {
    let clock =
        |seconds| json!({"startingSeconds": seconds, "incrementSeconds": 0, "betweenRoundSeconds": 30});
    let request: Value = json!({
        "timeControl": given.seconds.map(clock),
        "winCondition": {"type": "firstToN", "targetWins": given.target},
        "rated": given.rated,
        "flexible": given.flexible,
        "ratingRange": given.range.map(|(min, max)| json!({"min": min, "max": max})),
    });
    let user = User {
        id: id(place),
        username: String::new(),
        display_name: None,
        guest: given.is_guest,
        computer: false,
        deleted: false,
        bot: false,
        created_at: NOW,
        rating: Rating { value: given.rating, deviation: 100, provisional: !given.is_established },
    };
    Seeker {
        user,
        wishes: serde_json::from_value::<QueueRequest>(request).unwrap().into(),
        joined_at: NOW - TimeDelta::seconds(given.waited),
        blocks: given.blocks.iter().copied().map(id).collect(),
        at_daily_limit_with: given.at_limit_with.iter().copied().map(id).collect(),
    }
}

fn pairs_of(line: &[Given]) -> Vec<(usize, usize)> {
    pairs(&line.iter().enumerate().map(|(place, given)| seeker(place, given)).collect::<Vec<_>>(), NOW)
}

/// The manual's rules, written out again without the code under test.
fn may_meet(line: &[Given], first: usize, second: usize) -> bool {
    let (a, b) = (&line[first], &line[second]);
    let clocks_match = match (a.seconds, b.seconds) {
        (Some(x), Some(y)) if a.flexible && b.flexible => x <= 2 * y && y <= 2 * x,
        (x, y) => x == y,
    };
    let is_rated = [(a, second), (b, first)].iter().all(|(one, other)| {
        !one.is_guest
            && one.seconds.is_some()
            && one.rated != Some(false)
            && !one.at_limit_with.contains(other)
    });
    let each_agrees = [(a, second), (b, first)].iter().all(|&(one, other)| {
        one.range.is_none_or(|(min, max)| min <= line[other].rating && line[other].rating <= max)
            && !one.blocks.contains(&other)
            && (is_rated || one.rated != Some(true))
    });
    let waited = a.waited.max(b.waited);
    let is_near = !(a.is_established && b.is_established)
        || waited >= 20
        || i64::from((a.rating - b.rating).abs()) <= 300 + 50 * waited;
    clocks_match && a.target == b.target && each_agrees && is_near
}

prop_compose! {
    fn any_seeker()(
        (rating, is_established, is_guest) in (select(vec![100, 1200, 1450, 1500, 1550, 1800, 1801, 2900]), any::<bool>(), prop::bool::weighted(0.2)),
        (waited, seconds, target) in (0..25_i64, select(vec![None, Some(150), Some(300), Some(300), Some(301)]), select(vec![3, 5, 5, 5])),
        (rated, flexible) in (any::<Option<bool>>(), any::<bool>()),
        range in select(vec![None, None, Some((1450, 1550)), Some((1500, 3000))]),
        (blocks, at_limit_with) in (vec(0..24_usize, 0..3), vec(0..24_usize, 0..3)),
    ) -> Given {
        Given { rating, is_established, is_guest, waited, seconds, target, rated, flexible, range, blocks, at_limit_with }
    }
}

fn any_line() -> impl Strategy<Value = Vec<Given>> {
    vec(any_seeker(), 0..24).prop_map(|mut line| {
        line.sort_by_key(|given| -given.waited);
        line
    })
}

proptest! {
    #[test]
    fn only_those_who_may_meet_are_paired_and_each_once(line in any_line()) {
        let pairs = pairs_of(&line);
        let paired: std::collections::HashSet<_> = pairs.iter().flat_map(|&(older, newer)| [older, newer]).collect();
        prop_assert_eq!(paired.len(), 2 * pairs.len());
        prop_assert!(pairs.iter().all(|&(older, newer)| older < newer && may_meet(&line, older, newer)));
    }

    #[test]
    fn no_two_who_may_meet_would_both_rather_have_each_other(line in any_line()) {
        let pairs = pairs_of(&line);
        let partner = |one| pairs.iter().find_map(|&(a, b)| (one == a).then_some(b).or((one == b).then_some(a)));
        let distance = |one: usize, other: usize| ((line[one].rating - line[other].rating).abs(), other);
        let prefers = |one, other| partner(one).is_none_or(|partner| distance(one, other) < distance(one, partner));
        for (one, other) in (0..line.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            prop_assert!(!(may_meet(&line, one, other) && prefers(one, other) && prefers(other, one)), "{one} and {other}");
        }
    }
}

#[test]
fn equals_are_paired_in_the_order_that_they_came() {
    assert_eq!(pairs_of(&[PLAIN; 5]), [(0, 1), (2, 3)]);
}

#[test]
fn the_closest_is_taken_before_the_oldest() {
    assert_eq!(pairs_of(&[1500, 1700, 1690].map(|rating| Given { rating, ..PLAIN })), [(1, 2)]);
}

#[test]
fn the_gap_allowed_widens_and_then_is_gone() {
    let meet = |gap: i32, waited| {
        pairs_of(&[Given { waited, ..PLAIN }, Given { rating: 1500 + gap, ..PLAIN }]).len() == 1
    };
    assert_eq!([meet(300, 0), meet(301, 0), meet(500, 3), meet(500, 4)], [true, false, false, true]);
    assert_eq!([meet(2000, 19), meet(2000, 20)], [false, true]);
}
