use std::sync::Arc;
use std::time::Duration;

use chrono::DateTime;
use serde::{Deserialize, Serialize};
use sneaky_rules::Timestamp;
use ureq::http::{HeaderValue, Request, Response, header};
use url::Url;
use web_push_native::p256::PublicKey;
use web_push_native::{Auth, WebPushBuilder};

use super::Push;
use crate::background::{Job, postpone};
use crate::error::{Error, General, Result};
use crate::ids::{NotificationId, SessionId, UserId};
use crate::notifications::list::{self, Notification};
use crate::notifications::viewing::last_viewed;

/// How long the service keeps a push for a device that is off. It is the shortest time for a slow move.
const KEPT_FOR: Duration = Duration::from_secs(24 * 3600);
/// RFC 8291 wants it greater than the one record, and the library makes it equal. It follows a salt of 16 bytes.
const RECORD_SIZE: u32 = 4096;

#[derive(Serialize, Deserialize)]
pub struct SendPush {
    pub notification: NotificationId,
    pub device: SessionId,
}

impl Job for SendPush {
    const KIND: &'static str = "sendPush";

    fn key(&self) -> String {
        format!("{}/{}", self.notification, self.device)
    }
}

/// The service worker puts it into words.
#[derive(Serialize)]
struct Payload<'a> {
    notification: &'a Notification,
    unread: usize,
}

struct Device {
    user_id: UserId,
    endpoint: String,
    p256dh: Vec<u8>,
    auth: Vec<u8>,
}

impl Push {
    /// Sends nothing if the device has signed out, or the notification has been read or has gone.
    pub async fn deliver(self: Arc<Self>, job: SendPush) -> Result<()> {
        let now = self.clock.now();
        let device = sqlx::query_as!(
            Device,
            "SELECT user_id, endpoint, p256dh, auth FROM push_subscriptions JOIN sessions ON id = session_id
             WHERE id = $1 AND expires_at > $2 AND NOT ($3 AND (SELECT guest FROM users WHERE id = user_id))",
            job.device as _,
            now,
            self.members_only,
        );
        let Some(device) = device.fetch_optional(&self.pool).await? else { return Ok(()) };
        let Some(endpoint) = self.services.allowed(&device.endpoint) else { return Ok(()) };
        let unread = list::unread(&self.pool, device.user_id).await?;
        let Some(notification) = unread.iter().find(|unread| unread.id == job.notification) else {
            return Ok(());
        };
        // A player who is really there marks it as read before then.
        if let Some(until) =
            last_viewed(&self.pool, device.user_id, notification.game_id).await?.filter(|&until| until > now)
        {
            return Ok(postpone(&self.pool, &job, until).await?);
        }

        let request =
            self.request(&endpoint, &device, Payload { notification, unread: unread.len() }).await?;
        let service = endpoint.host_str().unwrap_or_default();
        let failed = |cause: String| {
            General::Unavailable.because(format!("A push was not sent to {service}: {cause}."))
        };
        let answer = self.outbound.send(request).await.map_err(|error| failed(error.to_string()))?;
        match answer.status().as_u16() {
            200..=299 => Ok(()),
            404 | 410 => {
                let remove =
                    sqlx::query!("DELETE FROM push_subscriptions WHERE endpoint = $1", device.endpoint);
                Ok(remove.execute(&self.pool).await.map(drop)?)
            }
            status => Err(failed(format!("it answered {status}"))
                .retry_after(wait_asked_for(&answer, now).unwrap_or_default())),
        }
    }

    async fn request(
        &self,
        endpoint: &Url,
        device: &Device,
        payload: Payload<'_>,
    ) -> Result<Request<Vec<u8>>> {
        let builder = WebPushBuilder::new(
            endpoint.as_str().parse().map_err(Error::internal)?,
            PublicKey::from_sec1_bytes(&device.p256dh).map_err(Error::internal)?,
            Auth::from_iter(device.auth.iter().copied()),
        );
        let body = serde_json::to_vec(&payload).map_err(Error::internal)?;
        let mut request = builder.with_valid_duration(KEPT_FOR).build(body).map_err(Error::internal)?;
        request.body_mut()[16..20].copy_from_slice(&RECORD_SIZE.to_be_bytes());
        let authorization = self.vapid().await?.authorization(endpoint, self.clock.now())?;
        let headers = request.headers_mut();
        headers.insert(header::AUTHORIZATION, authorization.try_into().map_err(Error::internal)?);
        headers.insert("urgency", HeaderValue::from_static("high"));
        Ok(request)
    }
}

/// `Retry-After` is a number of seconds or a date.
fn wait_asked_for(answer: &Response<Vec<u8>>, now: Timestamp) -> Option<Duration> {
    let asked = answer.headers().get(header::RETRY_AFTER)?.to_str().ok()?.trim();
    let until_date = || (DateTime::parse_from_rfc2822(asked).ok()?.to_utc() - now).to_std().ok();
    Some(asked.parse().ok().map(Duration::from_secs).or_else(until_date)?.min(KEPT_FOR))
}
