use super::*;

impl Client {
    pub async fn attempt(&self, puzzle: &Value, actions: &[Value]) -> Reply {
        let path = format!("/puzzles/{}/attempts", puzzle["number"]);
        self.post(&path, json!({"actions": actions, "hint": true})).await
    }

    /// Follows the hints, and gives the last answer.
    pub async fn solve(&self, puzzle: &Value) -> Value {
        let mut actions = Vec::new();
        loop {
            let answer = self.attempt(puzzle, &actions).await.ok();
            if answer["status"] != "playing" {
                assert_has(&answer, json!({"status": "solved", "game": {"winner": "player1"}}));
                return answer;
            }
            actions.push(answer["hint"].clone());
        }
    }
}
