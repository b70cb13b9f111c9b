use std::fs;
use std::process::Stdio;

use mail_parser::MessageParser;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use super::{Client, PYTHON, Site, json};

/// A real SMTP server on loopback.
pub struct MailServer {
    process: Child,
    folder: TempDir,
    url: String,
}

#[derive(Debug)]
pub struct Mail {
    pub to: String,
    pub subject: String,
    pub plain: String,
    pub html: String,
    /// `List-Unsubscribe` and `List-Unsubscribe-Post`.
    pub unsubscribe: [Option<String>; 2],
}

impl MailServer {
    pub async fn start() -> Self {
        let (folder, mut command) = (tempfile::tempdir().unwrap(), Command::new(PYTHON));
        command
            .args(["-c", include_str!("mail_server.py")])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .kill_on_drop(true);
        let mut process = command.spawn().expect("run scripts/test once, to install aiosmtpd");
        let port = BufReader::new(process.stdout.take().unwrap()).lines().next_line().await.unwrap();
        Self { process, folder, url: format!("smtp://127.0.0.1:{}", port.expect("aiosmtpd did not start")) }
    }

    pub fn flags(&self) -> [&str; 4] {
        ["--smtp-url", &self.url, "--mail-from", "Sneaky Town <town@example.com>"]
    }

    pub fn go_down(&self) {
        fs::write(self.folder.path().join("down"), "").unwrap();
    }

    pub fn come_back(&self) {
        fs::remove_file(self.folder.path().join("down")).unwrap();
    }

    /// It still takes connections, and never answers.
    pub fn freeze(&self) {
        kill_process(Pid::from_raw(self.process.id().unwrap().cast_signed()).unwrap(), Signal::STOP).unwrap();
    }

    /// All that has arrived since the last call.
    pub fn take(&self) -> Vec<Mail> {
        let read = |file: std::io::Result<fs::DirEntry>| {
            let path = file.unwrap().path();
            let bytes = fs::read(&path).unwrap();
            fs::remove_file(path).unwrap();
            let mail = MessageParser::default().parse(&bytes).unwrap();
            let header = |name| mail.header_raw(name).map(|value: &str| value.trim().to_owned());
            Mail {
                to: header("X-RcptTo").unwrap(),
                subject: mail.subject().unwrap().to_owned(),
                plain: mail.body_text(0).unwrap().into_owned(),
                html: mail.body_html(0).unwrap().into_owned(),
                unsubscribe: ["List-Unsubscribe", "List-Unsubscribe-Post"].map(header),
            }
        };
        fs::read_dir(self.folder.path().join("mail/new")).unwrap().map(read).collect()
    }

    /// What has arrived once the site has sent all that is due.
    pub async fn delivered(&self, site: &Site) -> Vec<Mail> {
        site.jobs_at_rest().await;
        self.take()
    }

    pub async fn only_mail(&self, site: &Site) -> Mail {
        let [mail] = self.delivered(site).await.try_into().unwrap();
        mail
    }

    pub async fn verified_account(&self, site: &Site, name: &str) -> Client {
        let account = site.account(name).await;
        account
            .post("/auth/email/verify", json!({"token": self.only_mail(site).await.token()}))
            .await
            .expect(204);
        account
    }
}

impl Mail {
    pub fn token(&self) -> &str {
        self.plain.split_once("#token=").unwrap().1.split_whitespace().next().unwrap()
    }
}
