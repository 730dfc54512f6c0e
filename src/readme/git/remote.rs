//! Finds the address of `origin`, and runs the commands that talk to it.

use std::{
    io::{self, Read, Write},
    process::{Output, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Instant,
};

use url::Url;

use super::{Git, GitError, stdout};

/// The web address of `origin`.
#[derive(Debug, PartialEq, Eq)]
pub struct WebAddress {
    /// The server's web address, or `None` for an SSH alias, which names no real host.
    pub server: Option<String>,
    /// The repository's path on the server, which is usually `OWNER/NAME`.
    pub path: String,
}

impl Git {
    /// Asks `origin` for its default branch. Returns `None` if `origin` names none.
    pub fn default_branch(&self) -> Result<Option<String>, GitError> {
        let answer = self.run_remotely(&["ls-remote", "--symref", "origin", "HEAD"])?;
        let name = answer.strip_prefix("ref: refs/heads/").and_then(|rest| rest.split_once('\t'));
        Ok(name.map(|(name, _)| name.to_owned()))
    }

    /// Returns the web address of `origin`, or `None` if there is no `origin` or it is a local
    /// folder.
    pub fn origin(&self) -> Option<WebAddress> {
        WebAddress::parse(&self.run(&["config", "--get", "remote.origin.url"]).ok()?)
    }

    /// Runs a command that talks to `origin`, with a timeout. git has no timeout of its own for a
    /// server that accepts the connection and then sends nothing.
    pub(super) fn run_remotely(&self, arguments: &[&str]) -> Result<String, GitError> {
        self.run_remotely_with_input(arguments, "")
    }

    pub(super) fn run_remotely_with_input(
        &self,
        arguments: &[&str],
        input: &str,
    ) -> Result<String, GitError> {
        let deadline = Instant::now() + self.remote_timeout;
        let mut process = self.command(arguments).stdin(Stdio::piped()).spawn()?;
        // If git exits before it has read the input, its own error says why.
        let _ = process.stdin.take().expect("stdin is piped").write_all(input.as_bytes());
        let out = read_in_background(process.stdout.take().expect("stdout is piped"));
        let errors = read_in_background(process.stderr.take().expect("stderr is piped"));
        let time_left = || deadline.saturating_duration_since(Instant::now());
        let out = out.recv_timeout(time_left());
        let errors = errors.recv_timeout(time_left());
        let (Ok(out), Ok(errors)) = (out, errors) else {
            process.kill()?;
            process.wait()?;
            return Err(GitError::TimedOut {
                arguments: arguments.join(" "),
                seconds: self.remote_timeout.as_secs(),
            });
        };
        stdout(arguments, &Output { status: process.wait()?, stdout: out?, stderr: errors? })
    }
}

/// Reads a pipe to its end on another thread, so that the caller can wait with a timeout.
fn read_in_background(mut pipe: impl Read + Send + 'static) -> Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        sender.send(pipe.read_to_end(&mut bytes).map(|_| bytes))
    });
    receiver
}

impl WebAddress {
    /// Parses a remote's URL. Returns `None` for a local folder or an invalid URL. Any user name
    /// and password are left out, since the result goes into the README.
    fn parse(remote: &str) -> Option<Self> {
        let url = match remote.split_once(':')? {
            (_, rest) if rest.starts_with("//") => Url::parse(remote),
            // This is scp's form, `host:path`. A host of one letter is a Windows drive.
            (host, path) if host.len() > 1 && !host.contains('/') => {
                Url::parse(&format!("ssh://{host}/{path}"))
            }
            _ => return None,
        };
        let url = url.ok()?;
        let host = url.host_str()?;
        let server = match url.scheme() {
            "http" | "https" => Some(url.origin().ascii_serialization()),
            // `ssh.github.com` and aliases such as `github.com-work` have no web pages.
            _ if !host.contains('.') || host.contains("github.com") => None,
            _ => Some(format!("https://{host}")),
        };
        let path = url.path().trim_matches('/');
        Some(Self { server, path: path.strip_suffix(".git").unwrap_or(path).to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_remote_gives_its_web_address() {
        for (remote, server) in [
            ("https://user:secret@example.com/octo/game.git", Some("https://example.com")),
            ("http://127.0.0.1:3000/octo/game/", Some("http://127.0.0.1:3000")),
            ("git@example.com:octo/game.git", Some("https://example.com")),
            ("ssh://git@example.com:2222/octo/game", Some("https://example.com")),
            ("work:octo/game", None),
        ] {
            let expected =
                WebAddress { server: server.map(str::to_owned), path: "octo/game".into() };
            assert_eq!(WebAddress::parse(remote), Some(expected));
        }
    }

    #[test]
    fn a_folder_has_none() {
        for remote in ["/octo/game", "octo/game", "file:///octo/game", r"C:\octo\game", "./a:b/c"] {
            assert_eq!(WebAddress::parse(remote), None, "{remote}");
        }
    }
}
