use rand::seq::IndexedRandom;

use super::email::Email;
use super::fields::{Registration, Username};
use super::sessions::Credentials;
use super::{Accounts, Identity, Refusal, taken_or_failed};
use crate::client_address::ClientAddress;
use crate::db::Tx;
use crate::error::{Error, Result};
use crate::ids::{UserId, new_id};
use crate::language::Language;
use crate::live::{Notice, Notices};

pub const TEST_PASSWORD: &str = "sneaky-town";

const GUEST_TRAITS: [&str; 12] =
    ["Sly", "Quiet", "Bold", "Swift", "Shy", "Keen", "Wily", "Calm", "Deft", "Merry", "Nimble", "Canny"];
const GUEST_ANIMALS: [&str; 12] =
    ["Fox", "Otter", "Wren", "Hare", "Stoat", "Heron", "Mole", "Newt", "Finch", "Badger", "Moth", "Marten"];

impl Accounts {
    pub(super) async fn create_guest(&self, address: ClientAddress) -> Result<Credentials> {
        if !self.policy.guests {
            return Err(Refusal::GuestsDisabled.into());
        }
        self.sign_ups.spend(&address)?;
        let id = new_id();
        // Each clash lengthens the number, so names stay short and never run out.
        for digits in 2..=8 {
            let inserted = sqlx::query!(
                "INSERT INTO users (id, username, guest, created_at) VALUES ($1, $2, true, $3) ON CONFLICT DO NOTHING",
                id as _,
                guest_name(digits),
                self.clock.now(),
            );
            if inserted.execute(&self.pool).await?.rows_affected() == 1 {
                return self.open_session(id, None).await;
            }
        }
        Err(Error::internal("found no free name for a guest"))
    }

    pub(super) async fn register(
        &self,
        form: Registration,
        join_code: Option<&str>,
        caller: Option<Identity>,
        address: ClientAddress,
    ) -> Result<Credentials> {
        self.admit_sign_up(join_code, address).await?;
        caller.as_ref().filter(|_| form.display_name.is_some()).map_or(Ok(()), Identity::check_may_speak)?;
        let hash = self.passwords.hash(form.password.clone()).await?;
        let mut tx = self.pool.begin().await?;
        let id = self.save_account(&mut tx, NewAccount::with_password(&form, &hash), caller.as_ref()).await?;
        self.let_in(&mut tx, id, join_code).await?;
        self.ask_to_verify(&mut tx, id, &form.email).await?;
        tx.commit().await?;
        self.session_for_new_account(id, Some(&hash), caller).await
    }

    /// Refuses early, before any hashing, what [`Self::let_in`] would.
    pub(super) async fn admit_sign_up(&self, join_code: Option<&str>, address: ClientAddress) -> Result<()> {
        if !self.policy.sign_ups {
            self.check_join_link(join_code.ok_or(Refusal::SignUpsDisabled)?).await?;
        }
        self.sign_ups.spend(&address)
    }

    /// Counts a use of the link. Where anyone may register, a dead link is no bar.
    pub(super) async fn let_in(&self, tx: &mut Tx, newcomer: UserId, join_code: Option<&str>) -> Result<()> {
        let refusal = match join_code {
            Some(code) if self.use_join_link(tx, code, newcomer).await?.is_some() => return Ok(()),
            Some(_) => Refusal::JoinLinkExpired,
            None => Refusal::SignUpsDisabled,
        };
        if self.policy.sign_ups { Ok(()) } else { Err(refusal.into()) }
    }

    pub(super) async fn session_for_new_account(
        &self,
        id: UserId,
        password_hash: Option<&str>,
        caller: Option<Identity>,
    ) -> Result<Credentials> {
        match caller.filter(|caller| caller.user_id() == id) {
            Some(former_guest) => self.renew_session(former_guest.viewer).await,
            None => self.open_session(id, password_hash).await,
        }
    }

    /// Leaves alone any account that already has one of the names.
    pub async fn create_test_users(&self) -> Result<()> {
        let hash = self.passwords.hash(TEST_PASSWORD.to_owned()).await?;
        for number in 1..=3 {
            let (name, email) = (format!("TestUser{number}"), format!("testuser{number}@example.com"));
            let form = Registration::parse(&name, &email, TEST_PASSWORD.to_owned(), None)?;
            let mut tx = self.pool.begin().await?;
            match self.add_account(&mut tx, &form, &hash).await {
                Ok(_) => tx.commit().await?,
                Err(error) if error.is(Refusal::UsernameTaken) || error.is(Refusal::EmailTaken) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// It sends no mail.
    pub(super) async fn add_account(
        &self,
        tx: &mut Tx,
        form: &Registration,
        password_hash: &str,
    ) -> Result<UserId> {
        self.save_account(tx, NewAccount::with_password(form, password_hash), None).await
    }

    /// A caller who is a guest becomes the account, and so keeps their games.
    pub(super) async fn save_account(
        &self,
        tx: &mut Tx,
        new: NewAccount<'_>,
        caller: Option<&Identity>,
    ) -> Result<UserId> {
        let guest = caller.map(Identity::user_id);
        let saved = sqlx::query_scalar!(
            r#"WITH upgraded AS (
                   UPDATE users SET username = $2, display_name = coalesce($3, display_name), email = $4, email_lower = $5,
                       email_verified = $6, password_hash = $7, guest = false, language = coalesce($10, language)
                   WHERE id = $1 AND guest AND deleted_at IS NULL RETURNING id
               ), created AS (
                   INSERT INTO users (id, username, display_name, email, email_lower, email_verified, password_hash, guest, created_at, language)
                   SELECT $8, $2, $3, $4, $5, $6, $7, false, $9, coalesce($10, 'en') WHERE NOT EXISTS (SELECT FROM upgraded) RETURNING id
               )
               SELECT id AS "id!: UserId" FROM upgraded UNION ALL SELECT id FROM created"#,
            guest as _,
            new.username.as_str(),
            new.display_name,
            new.email.map(|email| &email.as_typed),
            new.email.map(|email| &email.key),
            new.email_verified,
            new.password_hash,
            new_id::<UserId>() as _,
            self.clock.now(),
            new.language.map(<&str>::from),
        );
        let id = saved.fetch_one(&mut **tx).await.map_err(taken_or_failed)?;
        Notices::about(Notice::USER_CHANGED, guest.filter(|&guest| guest == id)).send(&mut **tx).await?;
        Ok(id)
    }
}

pub(super) struct NewAccount<'a> {
    pub username: &'a Username,
    pub display_name: Option<&'a str>,
    pub email: Option<&'a Email>,
    pub email_verified: bool,
    pub password_hash: Option<&'a str>,
    pub language: Option<Language>,
}

impl<'a> NewAccount<'a> {
    fn with_password(form: &'a Registration, password_hash: &'a str) -> Self {
        Self {
            username: &form.username,
            display_name: form.display_name.as_deref(),
            email: Some(&form.email),
            email_verified: false,
            password_hash: Some(password_hash),
            language: form.language,
        }
    }
}

fn guest_name(digits: u32) -> String {
    let [first, second] = [GUEST_TRAITS, GUEST_ANIMALS]
        .map(|words| words.choose(&mut rand::rng()).copied().unwrap_or_default());
    format!("{first}{second}{}", rand::random_range(10_u32.pow(digits - 1)..10_u32.pow(digits)))
}
