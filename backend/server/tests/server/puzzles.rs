use crate::support::*;

const DAY: i64 = 24 * 60 * 60;

async fn todays(solver: &Client) -> Value {
    solver.get("/puzzles/today").await.ok()
}

#[tokio::test]
async fn todays_puzzle_is_the_same_for_everyone_and_needs_no_identity() {
    let site = Site::with_two_nodes().await;
    let puzzle = todays(&site.nobody()).await;
    assert_has(
        &puzzle,
        json!({"day": "2030-01-01", "solved": false, "game": {"round": {"currentTurnPlayer": "player1"}}}),
    );
    assert!(list(&puzzle["game"]["round"]["player2SightTiles"]).contains(&Value::Null));
    assert_eq!(todays(&site.guest_on(1).await).await, puzzle);
    assert_eq!(site.nobody().solve(&puzzle).await["progress"], Value::Null);
    assert_eq!(site.count("solved_puzzles").await, 0);

    site.pass(DAY).await;
    assert_ne!(todays(&site.nobody()).await["number"], puzzle["number"]);
}

#[tokio::test]
async fn a_streak_counts_days_in_a_row_and_follows_a_guest_into_an_account() {
    let site = Site::start().await;
    let (guest, account) = (site.guest().await, site.account("Solver").await);
    for streak in 1..=2 {
        site.pass(DAY).await;
        for _ in 0..2 {
            let progress = json!({"streak": streak, "solved": streak, "solvedToday": true});
            assert_has(&guest.solve(&todays(&guest).await).await["progress"], progress);
        }
    }
    let next = guest.get(&format!("/puzzles/{}", todays(&guest).await["next"])).await.ok();
    assert_has(
        &guest.solve(&next).await["progress"],
        json!({"streak": 2, "solved": 3, "next": next["next"]}),
    );

    let sign_in = json!({"login": "Solver", "password": PASSWORD, "keepGuestGames": true});
    guest.post("/auth/login", sign_in).await.ok();
    for (streak, solved_today) in [(2, true), (2, false), (0, false)] {
        let progress = json!({"streak": streak, "bestStreak": 2, "solvedToday": solved_today});
        assert_has(&account.get("/me/puzzles").await.ok(), progress);
        site.pass(DAY).await;
    }
}

#[tokio::test]
async fn a_wrong_move_fails_and_a_bad_attempt_names_its_cause() {
    let site = Site::start().await;
    let solver = site.guest().await;
    let puzzle = todays(&solver).await;
    let failed = solver.attempt(&puzzle, &[end_round()]).await.ok();
    assert_has(
        &failed,
        json!({"status": "failed", "game": {"winner": "player2"}, "progress": {"solved": 0}}),
    );
    solver.attempt(&puzzle, &[end_round(), end_round()]).await.invalid("actions[1]", "over");
    solver.attempt(&puzzle, &vec![end_round(); 11]).await.invalid("actions", "at most 10");
    assert_eq!(
        solver.attempt(&puzzle, &[cast(5, 0)]).await.expect(400)["field"],
        "actions[0].position.leftIndex"
    );
    for number in ["0", "-1", "99999"] {
        solver.get(&format!("/puzzles/{number}")).await.refused(404, "notFound");
    }
}
