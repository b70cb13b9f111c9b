use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use sneaky_rules::{
    Action, ActionKind, BoardSize, Color, Move, PerSeat, Round, Seat, Settings, TilePool, Timestamp, Variant,
    deal,
};

use super::*;

fn logged(round: &Round, action: Action) -> Move {
    Move {
        turn_number: round.turn,
        player: round.to_move(),
        action,
        timed_out: false,
        time_remaining: None,
        timestamp: Timestamp::UNIX_EPOCH,
        lag: Default::default(),
    }
}

fn assert_agree(table: &Table, round: &Round, racks: PerSeat<Rack>) {
    assert_eq!((table.mover, table.turn), (round.to_move(), round.turn));
    let legal = round.board.legal_actions(table.mover, round.variant.board_size);
    let (legal, plays) = (legal.into_iter().map(|action| play_of(table.mover, action)), table.plays());
    assert!(legal.len() == plays.len() && legal.into_iter().all(|play| plays.contains(&play)));

    let points = round.after(logged(round, Action::EndRound)).scoring().unwrap().points;
    for seat in Seat::BOTH {
        let (side, other) = (table.sides[seat], seat.opponent());
        for point in Point::each(table.stakes.lattice()) {
            let owner = round.board.stone_at(position(seat, point)).map(|stone| stone.owner());
            assert_eq!(
                [side.mine, side.theirs].map(|set| point.is_in(set)),
                [seat, other].map(|of| owner == Some(of))
            );
        }
        assert_eq!(usize::from(side.reserve), round.board.reserve(seat).count());
        assert_eq!(table.points(seat, racks[seat], racks[other]), points[seat]);

        let (turned, lines) = (round.revealed()[other], 0..table.stakes.lines);
        let fits = |rack: &Rack| {
            lines.clone().all(|line| !turned[line] || rack.role_on(line) == racks[other].role_on(line))
        };
        let all_racks = Table::new(table.stakes, seat).fitting_racks(seat);
        assert_eq!(table.fitting_racks(seat), all_racks.into_iter().filter(fits).collect::<Vec<_>>());
    }
}

#[test]
fn the_table_agrees_with_the_rules_over_random_rounds_of_every_variant() {
    let mut rounds_out_of_swap_slots = 0;
    for (seed, board_size) in (0..96).zip(BoardSize::all().cycle()) {
        let tile_pool = [TilePool::Standard, TilePool::Random][seed as usize / 4 % 2];
        let color = [Color::Blue, Color::Brown][seed as usize / 8 % 2];
        let (variant, rng) =
            (Variant { board_size, tile_pool, ..Variant::STANDARD }, &mut ChaCha8Rng::seed_from_u64(seed));
        let settings = Settings { variant, ..Settings::default() };
        let mut round = Round::new(1, color, settings, deal(variant, rng), Timestamp::UNIX_EPOCH);
        let racks = PerSeat::from_fn(|seat| Rack::in_view(&round.view(Some(seat)), seat, color).unwrap());
        let (mut table, mut moves) =
            (*History::of(variant, color, &round.view(None), &[]).table(), Vec::new());
        for _ in 0..160 {
            let kind = rng.random_range(0..Play::KINDS - 1);
            let plays: Vec<_> = table.plays().into_iter().filter(|play| play.kind() == kind).collect();
            // Reveals use up the stones that it takes to fill every swap slot.
            let Some(&play) =
                plays.choose(rng).filter(|play| seed % 3 != 0 || !matches!(play, Play::Reveal(_)))
            else {
                continue;
            };
            let action = round.board.check(table.mover, request(table.mover, play)).unwrap();
            moves.push(logged(&round, action));
            round = round.after(logged(&round, action));
            table.apply(Event::against(play, racks[table.mover.opponent()]));
            assert_agree(&table, &round, racks);
        }
        assert_eq!(*History::of(variant, color, &round.view(None), &moves).table(), table);
        let swaps = moves.iter().filter(|played| played.action.kind() == ActionKind::Swap).count();
        rounds_out_of_swap_slots += u32::from(swaps == 12);
    }
    assert!(rounds_out_of_swap_slots > 0);
}
