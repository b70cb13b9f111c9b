use crate::support::*;

const BOARDS: &str = "/tictactoe/boards";

async fn boards(viewer: &Client) -> Vec<Value> {
    list(&viewer.get(BOARDS).await.ok()["items"]).to_vec()
}

fn path(board: &Value, rest: &str) -> String {
    format!("{BOARDS}/{}{rest}", text(&board["id"]))
}

async fn mark(player: &Client, board: &Value, position: i32) -> Reply {
    player.post(&path(board, "/moves"), json!({"position": position})).await
}

#[tokio::test]
async fn seats_are_taken_by_moving_and_everyone_sees_each_move() {
    let site = Site::with_two_nodes().await;
    let (x, o, watcher) = (site.guest_on(0).await, site.guest_on(1).await, site.guest().await);
    let (mut live, first) = site.nobody().on(site.url(1)).follow("tictactoe").await;
    let board = &first["boards"][2];
    assert_has(board, json!({"state": "xTurn", "role": "unassignedX", "hasMoves": false, "playerX": null}));

    site.nobody().post(&path(board, "/moves"), json!({"position": 0})).await.refused(401, "unauthorized");
    assert_has(
        &mark(&x, board, 0).await.ok(),
        json!({"role": "playerX", "state": "oTurn", "playerX": {"id": x.id()}, "canMove": false}),
    );
    live.until_that(|frame| has(&frame["boards"][2], &json!({"role": "unassignedO", "hasMoves": true})))
        .await;
    mark(&x, board, 1).await.refused(409, "notYourTurn");
    x.post(&path(board, "/moves"), json!({"position": 1, "mark": "O"})).await.refused(409, "wrongPlayer");
    assert_eq!(
        o.post(&path(board, "/moves"), json!({"position": 3, "mark": "o"})).await.ok()["role"],
        "playerO"
    );
    mark(&o, board, 4).await.refused(409, "notYourTurn");
    mark(&watcher, board, 4).await.refused(403, "notAPlayer");
    let without_cookies = site.guest().await;
    assert_eq!(boards(&without_cookies).await[2]["role"], "spectator");

    for (player, position) in [(&x, 1), (&o, 4), (&x, 2)] {
        mark(player, board, position).await.ok();
    }
    let won = json!({"state": "won", "winner": "X", "winningLine": [0, 1, 2], "cells": ["X", "X", "X", "O", "O", null, null, null, null]});
    live.until_that(|frame| has(&frame["boards"][2], &won)).await;
    mark(&o, board, 5).await.refused(409, "gameOver");
    mark(&watcher, board, 5).await.refused(409, "gameOver");
}

#[tokio::test]
async fn a_refused_move_takes_no_seat() {
    let site = Site::start().await;
    let (x, other) = (site.guest().await, site.guest().await);
    let board = mark(&x, &boards(&x).await[0], 4).await.ok();
    let before = boards(&other).await;
    mark(&other, &board, 9).await.invalid("position", "from 0 to 8");
    mark(&other, &board, -1).await.invalid("position", "from 0 to 8");
    mark(&other, &board, 4).await.refused(409, "cellTaken");
    mark(&other, &json!({"id": uuid::Uuid::nil()}), 0).await.refused(404, "notFound");
    other
        .post(&path(&before[1], "/moves"), json!({"position": 0, "mark": "O"}))
        .await
        .refused(409, "wrongPlayer");
    assert_eq!(boards(&other).await, before);
}

#[tokio::test]
async fn a_reset_board_has_a_new_id_and_the_same_place() {
    let site = Site::start().await;
    let (x, o, other) = (site.guest().await, site.guest().await, site.guest().await);
    let mut board = boards(&x).await[3].clone();
    x.act(&path(&board, "/reset")).await.refused(403, "notAPlayer");
    for resetter in [&x, &o] {
        mark(&x, &board, 0).await.ok();
        mark(&o, &board, 1).await.ok();
        for (viewer, allowed) in [(&x, true), (&o, true), (&other, false), (&site.nobody(), false)] {
            assert_eq!(boards(viewer).await[3]["canReset"], allowed);
        }
        site.nobody().act(&path(&board, "/reset")).await.refused(401, "unauthorized");
        other.act(&path(&board, "/reset")).await.refused(403, "notAPlayer");
        let fresh = resetter.act(&path(&board, "/reset")).await.ok();
        assert_has(
            &fresh,
            json!({"role": "unassignedX", "hasMoves": false, "playerX": null, "playerO": null, "canReset": false}),
        );
        assert_eq!(boards(&other).await[3], fresh);
        resetter.act(&path(&board, "/reset")).await.refused(404, "notFound");
        board = fresh;
    }
}

#[tokio::test]
async fn deleting_follows_the_board_count_and_checks_in_order() {
    let site = Site::start().await;
    let (x, o, other) = (site.guest().await, site.guest().await, site.guest().await);
    let board = mark(&x, &boards(&x).await[0], 0).await.ok();
    mark(&o, &board, 1).await.ok();
    let (mut live, first) = x.follow("tictactoe").await;
    assert_eq!(first["boards"][0]["canDelete"], false);
    let unknown = format!("{BOARDS}/{}", uuid::Uuid::nil());
    site.nobody().delete(&unknown).await.refused(401, "unauthorized");
    x.delete(&unknown).await.refused(404, "notFound");
    other.delete(&path(&board, "")).await.refused(409, "tooFewBoards");
    x.delete(&path(&board, "")).await.refused(409, "tooFewBoards");

    site.nobody().act(BOARDS).await.refused(401, "unauthorized");
    let added = other.act(BOARDS).await.expect(201);
    assert_has(&added, json!({"role": "unassignedX", "canDelete": false}));
    live.until_that(|frame| frame["boards"][0]["canDelete"] == true).await;
    assert_eq!(
        (&boards(&o).await[0]["canDelete"], &boards(&other).await[0]["canDelete"]),
        (&json!(true), &json!(false))
    );
    other.delete(&path(&board, "")).await.refused(403, "notAPlayer");
    other.delete(&path(&added, "")).await.refused(403, "notAPlayer");
    o.delete(&path(&board, "")).await.expect(204);
    live.until_that(|frame| list(&frame["boards"]).len() == 6 && frame["boards"][5]["id"] == added["id"])
        .await;
}

#[tokio::test]
async fn two_servers_that_start_together_on_an_empty_database_make_six_boards() {
    let site = Site::without_nodes(false).await.and_two_nodes().await;
    assert_eq!(boards(&site.nobody()).await.len(), 6);
    site.guest_on(0).await.on(site.url(1)).get("/me").await.ok();
}

#[tokio::test]
async fn races_seat_one_x_and_keep_the_wall_between_six_and_sixty() {
    let site = Site::with_two_nodes().await;
    let guests = site.guests(20).await;
    let wall = boards(&guests[0]).await;
    let first_moves = join_all(guests.iter().map(|guest| mark(guest, &wall[0], 4))).await;
    assert_eq!((count(&first_moves, 200), count(&first_moves, 409)), (1, 19));
    assert_has(&boards(&guests[0]).await[0], json!({"state": "oTurn", "playerO": null}));

    guests[0].act(BOARDS).await.expect(201);
    let seated = || guests.iter().zip(&wall[1..]);
    assert_eq!(count(&join_all(seated().map(|(guest, board)| mark(guest, board, 0))).await, 200), 5);
    let deletes = join_all(seated().map(async |(guest, board)| guest.delete(&path(board, "")).await)).await;
    assert_eq!((count(&deletes, 204), count(&deletes, 409), boards(&guests[0]).await.len()), (1, 4, 6));

    let adds = join_all(guests.iter().cycle().take(60).map(|guest| guest.act(BOARDS))).await;
    assert_eq!((count(&adds, 201), boards(&guests[0]).await.len()), (54, 60));
    guests[0].act(BOARDS).await.refused(409, "wallFull");
}

#[tokio::test]
async fn deserted_boards_are_removed_down_to_six_and_then_reset() {
    let site = Site::start().await;
    let player = site.guest().await;
    site.pass(3_600).await;
    let wall = boards(&player).await;
    player.act(BOARDS).await.expect(201);
    mark(&player, &wall[0], 0).await.ok();
    site.pass(1).await;
    mark(&player, &wall[1], 0).await.ok();
    let (mut live, first) = player.follow("tictactoe").await;
    assert_eq!(list(&first["boards"]).len(), 7, "a new board is not cleared away for the idle ones");

    site.pass(599).await;
    let swept = live.next().await;
    assert_eq!(list(&swept["boards"]).len(), 6);
    assert_has(&swept["boards"][0], json!({"place": wall[0]["place"], "hasMoves": false}));
    assert_has(&swept["boards"][1], json!({"id": wall[1]["id"], "hasMoves": true}));
    assert_eq!(list(&swept["boards"])[2..], wall[2..]);
}

#[tokio::test]
async fn the_wall_survives_a_restart_and_an_outage_deserts_no_board() {
    let mut site = Site::start().await;
    let player = site.guest().await;
    let wall = boards(&player).await;
    mark(&player, &wall[0], 0).await.ok();
    site.pass(300).await;
    mark(&player, &wall[1], 0).await.ok();
    let before = boards(&player).await;
    site.restart_after(3_600).await;
    let (mut live, first) = player.on(site.url(0)).follow("tictactoe").await;
    assert_eq!(list(&first["boards"]), before);
    site.pass(300).await;
    let swept = live.next().await;
    assert_eq!((&swept["boards"][0]["hasMoves"], &swept["boards"][1]), (&json!(false), &before[1]));
}

#[tokio::test]
async fn the_boards_topic_sends_only_the_board_that_changed_until_one_comes_or_goes() {
    let site = Site::with_two_nodes().await;
    let (player, stranger) = (site.guest().await, site.nobody().on(site.url(1)));
    let wall = boards(&player).await;
    let [(mut own, first), (mut other, _)] = [player.follow("boards").await, stranger.follow("boards").await];
    assert_eq!(first, json!({"type": "boards", "boards": wall}));

    let marked = mark(&player, &wall[2], 4).await.ok();
    assert_eq!(own.next().await, json!({"type": "board", "board": marked}));
    assert_eq!(other.next().await, json!({"type": "board", "board": boards(&stranger).await[2]}));
    player.patch("/me", json!({"displayName": "Fox"})).await.ok();
    assert_has(
        &other.next().await,
        json!({"board": {"id": marked["id"], "playerX": {"displayName": "Fox"}}}),
    );

    player.act(BOARDS).await.expect(201);
    assert_eq!(other.next().await, json!({"type": "boards", "boards": boards(&stranger).await}));
}
