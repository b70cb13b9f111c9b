use crate::support::*;

/// Nobody, a stranger, the opponent and the owner.
pub struct Cast<'a>(pub [Client; 4], &'a Site);

impl<'a> Cast<'a> {
    pub async fn new(site: &'a Site) -> Self {
        let (stranger, opponent, owner) = tokio::join!(site.guest(), site.guest(), site.guest());
        Self([site.nobody(), stranger, opponent, owner], site)
    }

    /// Makes the owner an account, with whatever else these columns of `users` say.
    pub async fn promote_owner(&self, columns: &str) -> &Client {
        self.1
            .execute(&format!("UPDATE users SET guest = false, {columns} WHERE id = '{}'", self.0[3].id()))
            .await
            .unwrap();
        &self.0[3]
    }

    pub async fn fill(&self, template: &str) -> String {
        let mut filled = template.to_owned();
        for word in [
            "name",
            "user",
            "rack",
            "plan",
            "tournament",
            "active",
            "paused",
            "over",
            "invite",
            "challenge",
            "share",
            "board",
        ] {
            if filled.contains(&format!("{{{word}}}")) {
                filled = filled.replace(&format!("{{{word}}}"), &self.make(word).await);
            }
        }
        filled
    }

    /// Something of the owner's, in which it is the owner's turn.
    async fn make(&self, word: &str) -> String {
        let [_, _, opponent, owner] = &self.0;
        let last_part = |path: String| path.rsplit('/').next().unwrap().to_owned();
        let table = async || Table::between(owner, opponent, json!({})).await;
        let plan = || {
            merged(
                merged(timed(600, 0, 60), first_to(1)),
                json!({"name": "Cup", "format": "swiss", "startsAt": "2031-01-01T00:00:00Z"}),
            )
        };
        match word {
            "name" => owner.name().to_owned(),
            "user" => owner.id().to_owned(),
            "rack" => json!(DIAGONAL.split(',').collect::<Vec<_>>()).to_string(),
            "plan" => plan().to_string(),
            "tournament" => {
                self.promote_owner("bot = false").await;
                let id = text(&owner.post("/tournaments", plan()).await.expect(201)["id"]).to_owned();
                self.1
                    .execute(&format!("UPDATE users SET guest = true WHERE id = '{}'", owner.id()))
                    .await
                    .unwrap();
                id
            }
            "active" => table().await.id,
            "paused" => text(&table().await.play([end_round()]).await["id"]).to_owned(),
            "over" => text(&table().await.resign(owner).await["id"]).to_owned(),
            "invite" => last_part(invite(owner, against(opponent.name())).await.1),
            "challenge" => {
                text(&owner.post("/games", json!({"opponent": {"type": "open"}})).await.expect(201)["id"])
                    .to_owned()
            }
            "share" => last_part(table().await.share(json!({})).await),
            _ => {
                let board = text(&owner.act("/tictactoe/boards").await.expect(201)["id"]).to_owned();
                for (player, position) in [(owner, 0), (opponent, 1)] {
                    player
                        .post(&format!("/tictactoe/boards/{board}/moves"), json!({"position": position}))
                        .await
                        .ok();
                }
                board
            }
        }
    }
}
