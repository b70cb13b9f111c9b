use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};

use super::{PATIENCE, Socket, Value, json, text};

/// A caller of the API on one node.
#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    pub url: String,
    pub token: Option<String>,
    pub user: Value,
    pub headers: Vec<(&'static str, String)>,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Client {
    pub fn new(url: &str) -> Self {
        // A connection that is kept alive would hold up the server's stop.
        let http = reqwest::Client::builder()
            .no_proxy()
            .pool_max_idle_per_host(0)
            .timeout(PATIENCE)
            .build()
            .unwrap();
        Self { http, url: url.to_owned(), token: None, user: Value::Null, headers: Vec::new() }
    }

    pub async fn become_guest(&self) -> Self {
        self.signed_in(&self.act("/auth/guest").await.expect(201))
    }

    pub fn signed_in(&self, credentials: &Value) -> Self {
        Self {
            token: Some(text(&credentials["token"]).to_owned()),
            user: credentials["user"].clone(),
            ..self.clone()
        }
    }

    /// The same user, with a new personal token.
    pub async fn with_token(&self, scopes: &[&str]) -> Self {
        let made = self.post("/me/tokens", json!({"name": "Program", "scopes": scopes})).await.expect(201);
        Self { token: Some(text(&made["token"]).to_owned()), ..self.clone() }
    }

    pub fn on(&self, url: &str) -> Self {
        Self { url: url.to_owned(), ..self.clone() }
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((header, value.to_owned()));
        client
    }

    pub fn id(&self) -> &str {
        text(&self.user["id"])
    }

    pub fn name(&self) -> &str {
        text(&self.user["username"])
    }

    /// A path is under /api/v1, unless it begins with `//`.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let path =
            path.strip_prefix("//").map_or_else(|| format!("/api/v1{path}"), |path| format!("/{path}"));
        let request = self.http.request(method, format!("{}{path}", self.url));
        self.all_headers().fold(request, |request, (name, value)| request.header(name, value))
    }

    pub fn all_headers(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.token
            .iter()
            .map(|token| ("authorization", format!("Bearer {token}")))
            .chain(self.headers.clone())
    }

    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::PUT, path).json(&body)).await
    }

    pub async fn patch(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::PATCH, path).json(&body)).await
    }

    pub async fn sign_in(&self, login: &str, password: &str) -> Reply {
        self.post("/auth/login", json!({"login": login, "password": password})).await
    }

    pub async fn profile_of(&self, user: &Client) -> Value {
        self.get(&format!("/users/{}", user.name())).await.ok()
    }

    /// The first page of a list.
    pub async fn items(&self, path: &str) -> Vec<Value> {
        super::list(&self.get(path).await.ok()["items"]).to_vec()
    }

    /// With the content type that curl sends.
    pub async fn post_raw(&self, path: &str, body: impl Into<Vec<u8>>) -> Reply {
        let request =
            self.request(Method::POST, path).header("content-type", "application/x-www-form-urlencoded");
        Reply::to(request.body(body.into())).await
    }

    /// A POST with no body.
    pub async fn act(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::POST, path)).await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::DELETE, path)).await
    }

    /// Its round trip has been measured as zero, so moving the clock gives it no lag.
    pub async fn socket(&self) -> Socket {
        let mut socket = Socket::open(self).await.unwrap();
        socket.read_ping().await;
        // The first may overtake the answer to the ping.
        socket.catch_up().await;
        socket.catch_up().await;
        socket
    }

    /// A socket on one topic, and that topic's first state.
    pub async fn follow(&self, topic: &str) -> (Socket, Value) {
        let mut socket = self.socket().await;
        socket.send(json!({"type": "subscribe", "topic": topic})).await;
        let first = socket.next().await;
        (socket, first)
    }
}

impl Reply {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        Self {
            status: response.status().as_u16(),
            headers: response.headers().clone(),
            text: response.text().await.unwrap(),
        }
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap_or(Value::Null)
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.expect(200)
    }

    /// Asserts a problem document with this status and code.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> Value {
        let problem = self.expect(status);
        assert_eq!(self.header("content-type"), "application/problem+json");
        super::assert_has(&problem, json!({"status": status, "code": code}));
        assert!(!text(&problem["detail"]).is_empty());
        problem
    }

    /// Asserts a 400 that blames this field, in a detail that says `phrase`.
    #[track_caller]
    pub fn invalid(&self, field: &str, phrase: &str) {
        let problem = self.refused(400, "invalid");
        assert!(problem["field"] == field && text(&problem["detail"]).contains(phrase), "{problem}");
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
