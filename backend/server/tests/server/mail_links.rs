use crate::support::*;

async fn forgot(site: &Site, login: &str) -> Reply {
    site.nobody().post("/auth/password/forgot", json!({"login": login})).await
}

async fn reset(site: &Site, token: &str, password: &str) -> Reply {
    site.nobody().post("/auth/password/reset", json!({"token": token, "password": password})).await
}

async fn verify(site: &Site, token: &str) -> Reply {
    site.nobody().post("/auth/email/verify", json!({"token": token})).await
}

#[tokio::test]
async fn a_link_verifies_the_address_that_it_was_sent_to_once() {
    let mails = MailServer::start().await;
    let site = Site::with_flags(&mails.flags()).await;
    let alpha = site.account("Alpha").await;
    let mail = mails.only_mail(&site).await;
    assert_eq!(mail.to, "Alpha@example.com");
    assert!(mail.html.contains(&format!("href=\"{}/verify-email#token={}\"", site.url(0), mail.token())));
    assert!(!site.rows("SELECT * FROM mail_links").await.to_string().contains(mail.token()));
    // A scanner opens the page.
    site.nobody().get("//verify-email").await.expect(200);
    reset(&site, mail.token(), "another one").await.refused(410, "linkExpired");
    verify(&site, &format!(" {}\n", mail.token())).await.expect(204);
    verify(&site, mail.token()).await.refused(410, "linkExpired");
    assert_has(&alpha.get("/me").await.ok(), json!({"emailVerified": true, "hasPassword": true}));
    alpha.act("/auth/email/resend").await.refused(409, "nothingToVerify");

    let change_to =
        async |email| alpha.patch("/me", json!({"email": email, "currentPassword": PASSWORD})).await.ok();
    assert_has(&change_to("ALPHA@example.com").await, json!({"emailVerified": true}));
    assert_has(&change_to("mine@example.com").await, json!({"emailVerified": false}));
    let to_mine = mails.only_mail(&site).await;
    change_to("theirs@example.com").await;
    verify(&site, to_mine.token()).await.refused(410, "linkExpired");
    let to_theirs = mails.only_mail(&site).await;
    site.pass(3 * 24 * 3600).await;
    verify(&site, to_theirs.token()).await.refused(410, "linkExpired");

    alpha.act("/auth/email/resend").await.expect(202);
    let last = mails.only_mail(&site).await;
    Reply::to(alpha.request("DELETE".parse().unwrap(), "/me").json(&json!({"password": PASSWORD})))
        .await
        .expect(204);
    assert_eq!(site.count("mail_links").await, 0);
    verify(&site, last.token()).await.refused(410, "linkExpired");
}

#[tokio::test]
async fn mail_is_in_the_language_of_the_account() {
    let mails = MailServer::start().await;
    let site = Site::with_flags(&mails.flags()).await;
    let form = json!({"username": "Alpha", "email": "a@example.com", "password": PASSWORD, "language": "ja"});
    let alpha = site.nobody().signed_in(&site.nobody().post("/auth/register", form).await.expect(201));
    let mail = mails.only_mail(&site).await;
    assert_eq!(mail.subject, "Sneaky Town のメールアドレスを確認してください");
    assert!(mail.plain.contains("アカウント Alpha") && mail.html.contains("<html lang=\"ja\">"));
    verify(&site, mail.token()).await.expect(204);

    alpha.patch("/me", json!({"language": "fr"})).await.invalid("language", "es");
    assert_has(&alpha.patch("/me", json!({"language": "de"})).await.ok(), json!({"language": "de"}));
    Table::between(&alpha, &site.guest().await, slow(14)).await;
    site.pass(15 * 60).await;
    assert!(mails.only_mail(&site).await.subject.starts_with("Sneaky Town: Du bist gegen "));
}

#[tokio::test]
async fn a_reset_lasts_an_hour_works_once_and_ends_every_other_session_and_link() {
    let mails = MailServer::start().await;
    let site = Site::with_flags(&mails.flags()).await;
    let alpha = mails.verified_account(&site, "Alpha").await;
    let link = async |login| {
        forgot(&site, login).await.expect(202);
        mails.only_mail(&site).await.token().to_owned()
    };
    let old = link("alpha").await;
    site.pass(3600).await;
    reset(&site, &old, "another one").await.refused(410, "linkExpired");

    let (first, second) = (link(" ALPHA@example.com ").await, link("Alpha").await);
    reset(&site, &first, "short").await.invalid("password", "8 to 256");
    let replies = join_all([&first, &first, &second].map(|token| reset(&site, token, "another one"))).await;
    assert_eq!((count(&replies, 200), count(&replies, 410)), (1, 2));
    let credentials = replies.iter().find(|reply| reply.status == 200).unwrap().ok();
    assert_has(&site.nobody().signed_in(&credentials).get("/me").await.ok(), json!({"username": "Alpha"}));
    alpha.get("/me").await.refused(401, "unauthorized");
    site.nobody().sign_in("Alpha", PASSWORD).await.refused(401, "badCredentials");

    let last = link("Alpha").await;
    let change = json!({"password": PASSWORD, "currentPassword": "another one"});
    site.nobody().signed_in(&credentials).patch("/me", change).await.ok();
    reset(&site, &last, "a third one").await.refused(410, "linkExpired");
}

#[tokio::test]
async fn asking_for_a_reset_tells_nothing_and_no_recipient_can_be_flooded() {
    let mails = MailServer::start().await;
    let site = Site::with_flags(&mails.flags()).await;
    mails.verified_account(&site, "Alpha").await;
    let unverified = site.account("Beta").await;
    mails.only_mail(&site).await;
    for login in ["Nobody", "nobody@example.com", "Beta", "Alpha", "Alpha", "Alpha", "Alpha", "Alpha"] {
        let reply = forgot(&site, login).await;
        assert_eq!((reply.status, &*reply.text), (202, ""));
    }
    assert_eq!(
        mails.delivered(&site).await.iter().map(|mail| &mail.to).collect::<Vec<_>>(),
        ["Alpha@example.com"; 3]
    );

    for number in 1..=4 {
        let form = json!({"username": format!("Other{number}"), "email": format!("beta+{number}@example.com"), "password": PASSWORD});
        site.nobody().post("/auth/register", form).await.expect(201);
    }
    assert_eq!(mails.delivered(&site).await.len(), 2);
    unverified.act("/auth/email/resend").await.refused(429, "rateLimited");
}

#[tokio::test]
async fn with_no_mail_server_nothing_is_offered_and_test_mail_says_what_is_wrong() {
    let site = Site::start().await;
    assert_has(&site.nobody().get("/site").await.ok(), json!({"mail": false, "oidcName": null}));
    site.account("Alpha").await.act("/auth/email/resend").await.refused(403, "mailDisabled");
    assert_eq!(site.count("jobs").await + site.count("mail_links").await, 0);

    let mails = MailServer::start().await;
    let test = async |to, flags: &[&str]| Process::run(&[&["test-mail", to], flags].concat()).await;
    assert!(test("host@example.com", &mails.flags()).await.unwrap().contains("took a mail"));
    assert_eq!(mails.take()[0].to, "host@example.com");
    assert!(test("host", &mails.flags()).await.unwrap_err().contains("not an address"));
    assert!(test("host@example.com", &[]).await.unwrap_err().contains("--smtp-url"));
    let wrong = test(
        "host@example.com",
        &["--smtp-url", "imap://a:hunter2@127.0.0.1", "--mail-from", "a@example.com"],
    )
    .await;
    assert!(wrong.is_err_and(|error| error.contains("--smtp-url") && !error.contains("hunter2")));
    mails.go_down();
    assert!(test("host@example.com", &mails.flags()).await.unwrap_err().contains("did not take it"));
}

#[tokio::test]
async fn a_mail_that_is_refused_for_good_is_not_tried_again() {
    let mails = MailServer::start().await;
    let site = Site::with_flags(&mails.flags()).await;
    site.account("Unknown").await;
    assert_eq!((mails.delivered(&site).await.len(), site.count("jobs").await), (0, 0));
}

#[tokio::test]
async fn a_mail_is_tried_again_after_a_full_quota_but_not_if_its_address_cannot_be_taken() {
    let mails = MailServer::start().await;
    let site = Site::with_flags(&mails.flags()).await;
    let form = json!({"username": "Jose", "email": "josé@example.com", "password": PASSWORD});
    site.nobody().post("/auth/register", form).await.expect(201);
    assert!(mails.delivered(&site).await.is_empty());
    assert_eq!(site.count("jobs").await, 0);
    site.account("Quota").await;
    assert!(mails.delivered(&site).await.is_empty());
    assert_eq!(site.count("jobs").await, 1);
}
