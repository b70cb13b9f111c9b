use url::{Host, Url};

use crate::feature::PushHost;

/// Chrome's, that of Chromium and Chrome's betas, Firefox's, Safari's and Edge's. Each also stands for the hosts under it.
const OF_BROWSERS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "push.services.mozilla.com",
    "push.apple.com",
    "notify.windows.com",
];

/// Where the server may post. Any user can name an endpoint, so it must not be able to name any address.
pub struct PushServices(pub Vec<PushHost>);

impl PushServices {
    pub fn allowed(&self, endpoint: &str) -> Option<Url> {
        let url = Url::parse(endpoint.trim())
            .ok()
            .filter(|url| url.username().is_empty() && url.password().is_none())?;
        let (host, name) = (url.host()?.to_owned(), url.host_str()?);
        let is_under =
            |service| name.strip_suffix(service).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
        let is_of_browser = url.port().is_none() && OF_BROWSERS.into_iter().any(is_under);
        let is_added = self
            .0
            .iter()
            .any(|added| added.host == host && added.port.is_none_or(|port| url.port() == Some(port)));
        let is_private = url.scheme() == "https" || url.scheme() == "http" && is_loopback(&host);
        (is_private && (is_of_browser || is_added)).then_some(url)
    }
}

fn is_loopback(host: &Host) -> bool {
    match host {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_browsers_services_and_the_hosts_own_are_allowed() {
        let services =
            PushServices(["Push.Example.com", "127.0.0.1:9000"].map(|host| host.parse().unwrap()).to_vec());
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a",
            "https://jmt17.google.com/fcm/send/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://WEB.push.apple.com:443/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a",
            "https://push.example.com:8443/a",
            "http://127.0.0.1:9000/a",
        ] {
            assert!(services.allowed(endpoint).is_some(), "{endpoint}");
        }
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.example.com/a",
            "https://notpush.apple.com/a",
            "https://fcm.googleapis.com@example.com/a",
            "http://push.example.com/a",
            "http://127.0.0.1:9001/a",
            "push.example.com",
        ] {
            assert!(services.allowed(endpoint).is_none(), "{endpoint}");
        }
    }
}
