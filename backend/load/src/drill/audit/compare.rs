use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::Value;
use sneaky_rules::Timestamp;

/// Fails on the first field of `due` that `actual` does not match. Further fields are let be.
pub fn check_fields(path: &str, due: &Value, actual: &Value) -> Result<()> {
    // Postgres and the API write one instant in different ways.
    let instant = |value| Timestamp::deserialize(value).ok();
    match due {
        Value::Object(fields) => fields
            .iter()
            .try_for_each(|(name, due)| check_fields(&format!("{path}.{name}"), due, &actual[name])),
        _ if due == actual || instant(due).is_some_and(|due| Some(due) == instant(actual)) => Ok(()),
        _ => bail!("{path} is {actual}, and the log gives {due}"),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_a_real_difference_fails_and_it_is_named() {
        let due = json!({"round": {"turn": 2}, "at": "2030-01-01T00:00:00.120Z"});
        let actual = |turn, at| json!({"round": {"turn": turn}, "at": at, "other": 1});
        assert!(check_fields("game", &due, &actual(2, "2030-01-01T01:00:00.12+01:00")).is_ok());
        assert!(check_fields("game", &due, &actual(2, "2030-01-01T00:00:00.121Z")).is_err());
        let error = check_fields("game", &due, &actual(3, "2030-01-01T00:00:00.120Z")).unwrap_err();
        assert_eq!(error.to_string(), "game.round.turn is 3, and the log gives 2");
    }
}
