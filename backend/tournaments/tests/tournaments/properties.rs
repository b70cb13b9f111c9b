use std::collections::HashSet;

use proptest::prelude::*;
use sneaky_tournaments::*;

use crate::simulation::{field, play_out};

fn entrants(format: Format) -> impl Strategy<Value = usize> {
    prop_oneof![6 => 2..=12_usize, 2 => 2..=format.most_entrants(), 1 => Just(format.most_entrants())]
}

fn trouble() -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.0), 0.0..0.2, 0.2..0.9]
}

fn in_play(pairings: &[Pairing]) -> impl Iterator<Item = &Pairing> {
    pairings.iter().filter(|pairing| pairing.outcome.is_none())
}

fn assert_distinct<T: Eq + std::hash::Hash + std::fmt::Debug + Copy>(
    items: impl Iterator<Item = T>,
    what: &str,
) {
    let mut seen = HashSet::new();
    items.for_each(|item| assert!(seen.insert(item), "{what}: {item:?}"));
}

/// What holds for each batch of pairings, in every format.
fn check_batch(field: &Field, _: &[Seed], new: &[Pairing]) {
    assert_distinct(
        new.iter().flat_map(|pairing| pairing.players().map(|seed| (pairing.stage, seed))),
        "twice in a stage",
    );
    assert!(new.iter().all(|pairing| pairing.stage > field.stage()));
    let mut newly_playing = in_play(new).flat_map(Pairing::players);
    assert!(newly_playing.all(|seed| field.entrants[seed] == Participation::Entered));
    if !field.is_league {
        assert_distinct(
            in_play(&field.pairings).chain(in_play(new)).flat_map(Pairing::players),
            "two games at once",
        );
    }
}

fn assert_no_second_meeting_or_bye(field: &Field) {
    let sides = |pairing: &Pairing| {
        (Some(pairing.player1).min(pairing.player2), Some(pairing.player1).max(pairing.player2))
    };
    assert_distinct(field.pairings.iter().map(sides), "a second meeting or bye");
}

/// Works the points and the tie-break out again, one entrant at a time.
fn assert_standings_agree(field: &Field) {
    let results = |seed| {
        field
            .pairings
            .iter()
            .filter(move |pairing| pairing.outcome.is_some() && pairing.players().any(|of| of == seed))
    };
    let points_of = |seed| {
        let wins: Vec<_> = results(seed).map(|pairing| pairing.winner() == Some(seed)).collect();
        let (won, doubled) = (
            wins.iter().filter(|&&won| won).count(),
            wins.windows(3).filter(|run| run == &[true; 3]).count(),
        );
        (if field.format == Format::Arena { 2 * (won + doubled) } else { won }) as u32
    };
    let points: Vec<_> = (0..field.entrants.len()).map(points_of).collect();
    let standings = field.standings();
    assert_eq!(standings.len(), field.entrants.len());
    assert_distinct(standings.iter().map(|standing| standing.seed), "ranked twice");
    for &Standing { seed, points: claimed, tie_break, .. } in &standings {
        let beaten =
            results(seed).filter(|pairing| pairing.winner() == Some(seed)).flat_map(Pairing::players);
        assert_eq!(
            (claimed, tie_break),
            (points[seed], beaten.filter(|&other| other != seed).map(|other| points[other]).sum())
        );
    }
    let merit = |standing: &Standing| {
        (field.entrants[standing.seed] != Participation::Removed, standing.points, standing.tie_break)
    };
    assert!(field.format == Format::Knockout || standings.iter().rev().is_sorted_by_key(merit));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn in_a_round_robin_everyone_meets_once(count in entrants(Format::RoundRobin), is_league: bool, trouble in trouble(), seed: u64) {
        let over = play_out(Field { is_league, ..field(Format::RoundRobin, count) }, trouble, seed, |field, present, new| {
            check_batch(field, present, new);
            assert!(!is_league || field.pairings.is_empty(), "a league's games start together");
        });
        assert_no_second_meeting_or_bye(&over);
        assert_standings_agree(&over);
        let meetings = over.pairings.iter().filter(|pairing| pairing.player2.is_some());
        assert_eq!(meetings.clone().count(), count * (count - 1) / 2);
        for seed in 0..count {
            let blues = meetings.clone().filter(|pairing| pairing.player1 == seed).count();
            assert!((2 * blues).abs_diff(count - 1) <= 1);
        }
    }

    #[test]
    fn a_swiss_pairs_all_who_are_in(count in entrants(Format::Swiss), stages in 1..=9_u32, trouble in trouble(), seed: u64) {
        let over = play_out(Field { stages: Some(stages), ..field(Format::Swiss, count) }, trouble, seed, |field, present, new| {
            check_batch(field, present, new);
            let entered = field.entrants.iter().filter(|&&entrant| entrant == Participation::Entered).count();
            assert_eq!((new.len(), in_play(new).count()), (entered.div_ceil(2), entered / 2));
        });
        assert!(over.stage() <= stages);
        assert_no_second_meeting_or_bye(&over);
        assert_standings_agree(&over);
    }

    #[test]
    fn a_knockout_halves_to_one(count in entrants(Format::Knockout), trouble in trouble(), seed: u64) {
        let over = play_out(field(Format::Knockout, count), trouble, seed, |field, present, new| {
            check_batch(field, present, new);
            let beaten = field.pairings.iter().filter_map(|past| past.players().find(|&seed| past.winner().is_some_and(|won| won != seed)));
            assert_distinct(beaten.chain(new.iter().flat_map(Pairing::players)), "played on after a loss");
        });
        assert_eq!(over.pairings.len(), count.next_power_of_two() - 1);
        let byes = over.pairings.iter().filter(|pairing| pairing.player2.is_none()).map(|bye| bye.player1);
        assert_eq!(byes.collect::<HashSet<_>>(), (0..count.next_power_of_two() - count).collect());
        assert_no_second_meeting_or_bye(&over);
        assert_standings_agree(&over);
        if let Some(champion) = over.pairings[over.pairings.len() - 1].winner().filter(|&seed| over.entrants[seed] != Participation::Removed) {
            assert_eq!(over.standings()[0].seed, champion);
        }
    }

    #[test]
    fn an_arena_pairs_those_who_are_free_and_present(count in entrants(Format::Arena), trouble in trouble(), seed: u64) {
        let closed = play_out(field(Format::Arena, count), trouble, seed, |field, present, new| {
            check_batch(field, present, new);
            let busy: Vec<_> = in_play(&field.pairings).flat_map(Pairing::players).collect();
            let is_free = |seed: &&Seed| field.entrants[**seed] == Participation::Entered && !busy.contains(seed);
            let free: Vec<_> = present.iter().filter(is_free).copied().collect();
            assert!(new.len() == free.len() / 2 && new.iter().flat_map(Pairing::players).all(|seed| free.contains(&seed)));

            let last_opponent = |seed| {
                let last = field.pairings.iter().rfind(|past| past.players().any(|of| of == seed))?;
                last.players().find(|&other| other != seed)
            };
            let is_repeat = |one, other| last_opponent(one) == Some(other) || last_opponent(other) == Some(one);
            let has_choice = |seed| free.iter().any(|&other| other != seed && !is_repeat(seed, other));
            for repeat in new.iter().filter(|pairing| is_repeat(pairing.player1, pairing.player2.unwrap())) {
                assert!(!repeat.players().all(has_choice), "{repeat:?} meet again, though others are free");
            }
        });
        assert_standings_agree(&closed);
    }
}
