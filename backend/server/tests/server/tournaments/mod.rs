mod absence;
mod formats;
mod organising;
mod schedule;

use chrono::TimeDelta;

use crate::support::*;

const HOUR: i64 = 3600;

/// A tournament with its organiser, and its entrants in the order of their seeds.
pub struct Cup {
    pub id: String,
    organiser: Client,
    players: Vec<Client>,
}

/// One that starts in an hour, of games of one round, with no breaks.
pub fn plan(site: &Site, format: &str) -> Value {
    let starts_at = site.clock.now() + TimeDelta::seconds(HOUR);
    let plan = json!({"name": "Club cup", "format": format, "startsAt": starts_at, "breakSeconds": 0});
    merged(merged(plan, timed(600, 0, 60)), first_to(1))
}

impl Cup {
    async fn of_guests(site: &Site, format: &str, more: Value, entrants: usize) -> Self {
        Self::among(site, merged(plan(site, format), more), site.guests(entrants).await).await
    }

    async fn among(site: &Site, plan: Value, players: Vec<Client>) -> Self {
        let organiser = site.account(&format!("Organiser{}", site.count("tournaments").await)).await;
        let id = text(&organiser.post("/tournaments", plan).await.expect(201)["id"]).to_owned();
        let cup = Self { id, organiser, players };
        for player in &cup.players {
            assert_eq!(player.act(&cup.path("/join")).await.ok()["you"], "entered");
        }
        cup
    }

    async fn restart_after(&mut self, site: &mut Site, seconds: i64) {
        site.restart_after(seconds).await;
        self.players
            .iter_mut()
            .chain([&mut self.organiser])
            .for_each(|client| *client = client.on(site.url(0)));
    }

    fn path(&self, rest: &str) -> String {
        format!("/tournaments/{}{rest}", self.id)
    }

    async fn start(&self) -> Value {
        self.organiser.act(&self.path("/start")).await.ok()
    }

    async fn state(&self) -> Value {
        self.organiser.get(&self.path("")).await.ok()
    }

    async fn until(&self, expected: Value) -> Value {
        eventually(&format!("the tournament has {expected}"), async || has(&self.state().await, &expected))
            .await;
        self.state().await
    }

    async fn until_break(&self) {
        eventually("the break begins", async || self.state().await["nextStageAt"].is_string()).await;
    }

    async fn pairings(&self) -> Vec<Value> {
        self.organiser.items(&self.path("/pairings")).await
    }

    /// Each entrant's place in `players`, and their points, best first.
    async fn ranking(&self) -> Vec<(usize, u64)> {
        let standings = self.organiser.items(&self.path("/standings")).await;
        standings.iter().map(|row| (self.place_of(&row["user"]), row["points"].as_u64().unwrap())).collect()
    }

    /// The places in `players` of those who are withdrawn.
    async fn withdrawn(&self) -> Vec<usize> {
        let standings = self.organiser.items(&self.path("/standings")).await;
        standings
            .iter()
            .filter(|row| row["withdrawn"] == true)
            .map(|row| self.place_of(&row["user"]))
            .collect()
    }

    fn place_of(&self, user: &Value) -> usize {
        self.players.iter().position(|player| player.id() == user["id"]).unwrap()
    }

    async fn tables_in_play(&self) -> Vec<Table> {
        let player = |user| self.players[self.place_of(user)].clone();
        let pairings = self.pairings().await;
        let in_play = pairings.iter().filter(|pairing| pairing["finished"] == false);
        in_play
            .map(|of| Table {
                id: text(&of["gameId"]).to_owned(),
                blue: player(&of["player1"]),
                brown: player(&of["player2"]),
            })
            .collect()
    }

    /// In each game in play, the higher seed wins.
    async fn play_stage(&self) {
        for table in self.tables_in_play().await {
            let loser =
                [&table.blue, &table.brown].into_iter().max_by_key(|player| self.place_of(&player.user));
            table.resign(loser.unwrap()).await;
        }
    }
}
