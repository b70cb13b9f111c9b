use crate::support::*;

const MINUTE: i64 = 60;

#[tokio::test]
async fn turns_go_as_one_digest_after_15_minutes_away_and_at_most_every_6_hours() {
    let mails = MailServer::start().await;
    let site = Site::with_flags(&mails.flags()).await;
    let (alpha, unverified) = (mails.verified_account(&site, "Alpha").await, site.account("Beta").await);
    mails.only_mail(&site).await;
    unverified.patch("/me", json!({"displayName": AWKWARD_TEXT})).await.ok();
    let mut tables = Vec::new();
    for (blue, brown) in [(&alpha, &unverified), (&alpha, &unverified), (&unverified, &alpha)] {
        tables.push(Table::between(blue, brown, slow(14)).await);
    }
    site.pass(10 * MINUTE).await;
    alpha.delete(&tables[2].path("/viewing")).await.expect(204);
    site.pass(15 * MINUTE - 1).await;
    assert!(mails.delivered(&site).await.is_empty());
    site.pass(1).await;
    let digest = mails.only_mail(&site).await;
    assert_eq!((&*digest.to, &*digest.subject), ("Alpha@example.com", "Sneaky Town: 2 games wait for you"));
    assert_eq!(
        tables.iter().map(|table| digest.html.contains(&table.id)).collect::<Vec<_>>(),
        [true, true, false]
    );
    assert!(!digest.html.contains("onclick") && !digest.plain.contains("onclick"));

    alpha.act("/notifications/read").await.expect(204);
    tables[2].play([cast(0, 0)]).await;
    site.pass(360 * MINUTE - 1).await;
    assert!(mails.delivered(&site).await.is_empty());
    site.pass(1).await;
    assert_eq!(mails.only_mail(&site).await.subject, "Sneaky Town: It is your turn against Beta");

    let [Some(url), Some(form)] = digest.unsubscribe else { panic!("{digest:?}") };
    let path = url.trim_matches(['<', '>']).split_once("/api/v1").unwrap().1;
    let wants_mail = async || alpha.get("/notifications/settings").await.ok()["mail"] == true;
    site.nobody().get(path).await.expect(200);
    site.nobody().post_raw(&format!("{path}AAAA"), form.clone()).await.refused(404, "notFound");
    assert!(form == "List-Unsubscribe=One-Click" && wants_mail().await);
    site.nobody().post_raw(path, form).await.expect(204);
    assert!(!wants_mail().await);
    tables[0].play([cast(0, 0), cast(1, 1)]).await;
    site.pass(360 * MINUTE).await;
    assert!(mails.delivered(&site).await.is_empty());
}

#[tokio::test]
async fn each_mail_arrives_once_after_an_hour_with_no_mail_server_and_a_node_killed_in_mid_send() {
    let (mails, silent) = (MailServer::start().await, MailServer::start().await);
    let site = Site::without_nodes(true).await;
    silent.freeze();
    let doomed =
        Process::serve(&[&silent.flags()[..], &["--database-url", &site.database.url]].concat()).await;
    let form = json!({"username": "Early", "email": "early@example.com", "password": PASSWORD});
    doomed.nobody().post("/auth/register", form).await.expect(201);
    eventually("it is sending", async || site.count("mail_links WHERE token_hash IS NOT NULL").await == 1)
        .await;
    doomed.kill_9().await;

    mails.go_down();
    let site = site.and_node(&mails.flags()).await;
    let alpha = site.account("Alpha").await;
    site.execute("UPDATE users SET email_verified = true WHERE username = 'Alpha'").await.unwrap();
    site.nobody().post("/auth/password/forgot", json!({"login": "Alpha"})).await.expect(202);
    let table = Table::between(&alpha, &site.guest().await, slow(1)).await;
    table.play(ten_moves()).await;
    for _ in 0..60 {
        site.pass(MINUTE).await;
        assert!(mails.delivered(&site).await.is_empty());
    }
    mails.come_back();
    site.pass(60 * MINUTE).await;
    let mut arrived = mails.delivered(&site).await;
    arrived.sort_by_key(|mail| (mail.subject.clone(), mail.to.clone()));
    let arrivals: Vec<_> = arrived.iter().map(|mail| format!("{} {}", &mail.subject[..5], mail.to)).collect();
    assert_eq!(
        arrivals,
        [
            "Reset Alpha@example.com",
            "Sneak Alpha@example.com",
            "Verif Alpha@example.com",
            "Verif early@example.com"
        ]
    );
    assert_eq!(site.count("jobs").await, 0);
    // The reset's hour began when it was sent.
    site.nobody()
        .post("/auth/password/reset", json!({"token": arrived[0].token(), "password": "another one"}))
        .await
        .ok();
}

#[tokio::test]
async fn moves_and_other_jobs_do_not_wait_for_a_silent_mail_server() {
    let mails = MailServer::start().await;
    mails.freeze();
    let site = Site::with_flags(&[&mails.flags()[..], &["--no-rate-limits"]].concat()).await;
    let alpha = site.account("Alpha").await;
    // Each takes 15 s to fail, so these would keep the next job waiting for longer than a test does.
    for _ in 0..40 {
        alpha.act("/auth/email/resend").await.expect(202);
    }
    site.execute("UPDATE users SET email_verified = true WHERE username = 'Alpha'").await.unwrap();
    let table = Table::between(&alpha, &site.guest().await, slow(1)).await;
    table.play(ten_moves()).await;
    site.command(&["ban", table.brown.name()]).await.unwrap();
    eventually("the ban's job is done", async || table.game().await["endReason"] == "resigned").await;
    assert_eq!(site.count("jobs WHERE kind = 'sendLink'").await, 41);
}

#[tokio::test]
async fn a_reminder_of_a_tournament_is_mailed_at_once() {
    let mail = MailServer::start().await;
    let site = Site::with_flags(&mail.flags()).await;
    let entrant = mail.verified_account(&site, "Entrant").await;
    let cup = entrant.post("/tournaments", crate::tournaments::plan(&site, "swiss")).await.expect(201);
    entrant.act(&format!("/tournaments/{}/join", text(&cup["id"]))).await.ok();
    site.pass(45 * 60).await;
    eventually("they are reminded", async || site.count("notifications").await == 1).await;
    let reminder = mail.only_mail(&site).await;
    assert!(
        reminder.subject.contains("tournament") && reminder.plain.contains(text(&cup["id"])),
        "{reminder:?}"
    );
}
