//! What a host can choose and do.

use crate::support::*;

fn password_in(printed: &str) -> &str {
    printed.trim().rsplit(' ').next().unwrap()
}

#[tokio::test]
async fn a_private_server_has_only_the_accounts_that_its_host_adds() {
    let site = Site::with_flags(&["--no-guests", "--no-sign-ups"]).await;
    let visitor = site.nobody();
    assert_has(&visitor.get("/site").await.ok(), json!({"guests": false, "signUps": false}));
    visitor.act("/auth/guest").await.refused(403, "guestsDisabled");
    let form = json!({"username": "Alpha", "email": "alpha@example.com", "password": PASSWORD});
    visitor.post("/auth/register", form).await.refused(403, "signUpsDisabled");

    let added = site.command(&["add-user", "Alpha", "alpha@example.com"]).await.unwrap();
    let alpha = visitor.signed_in(&visitor.sign_in("alpha", password_in(&added)).await.ok());
    assert!(site.command(&["add-user", "ALPHA", "other@example.com"]).await.unwrap_err().contains("taken"));
    assert!(site.command(&["add-user", "Beta", "nowhere"]).await.unwrap_err().contains("name@example.com"));

    let reset = site.command(&["reset-password", "alpha"]).await.unwrap();
    alpha.get("/me").await.refused(401, "unauthorized");
    visitor.sign_in("alpha", password_in(&added)).await.refused(401, "badCredentials");
    visitor.sign_in("alpha", password_in(&reset)).await.ok();
    assert!(site.command(&["reset-password", "Computer_Hard"]).await.unwrap_err().contains("no password"));
}

#[tokio::test]
async fn a_binary_older_than_its_database_refuses_to_start() {
    let site = Site::without_nodes(true).await;
    let later = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (9999, 'later', true, '', 0)";
    site.execute(later).await.unwrap();
    let error = site.command(&["serve"]).await.unwrap_err();
    assert!(error.contains("a newer Sneaky Town") && error.contains("upgrade"), "{error}");
}
