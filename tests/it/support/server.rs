//! A running `battleship serve`, and a client like `nc`.

use std::{
    io::{Read, Write},
    net::TcpStream,
    path::Path,
    process::Command,
    time::Duration,
};

use super::process::{BATTLESHIP, Running, command, finish, wait_until};

/// Only so that a broken test does not hang.
pub const PATIENCE: Option<Duration> = Some(Duration::from_secs(120));

/// A board on which every shot hits, and the third wins.
pub const ALL_HITS: &[&str] = &["--size", "3x1", "--fleet", "3"];

pub struct Server {
    pub address: String,
    /// Without a final slash.
    pub url: String,
    pub process: Running,
}

pub struct Client {
    pub socket: TcpStream,
    /// Empty until a new name is welcomed.
    pub code: String,
    /// Everything received.
    pub screen: String,
    /// How much of the screen has been given out.
    read: usize,
}

impl Server {
    /// It keeps its data in this folder.
    pub fn start(folder: &Path, flags: &[&str]) -> Self {
        Self::start_by(command(BATTLESHIP, folder), flags)
    }

    /// The command has to end in the binary, whose arguments are added.
    pub fn start_by(mut command: Command, flags: &[&str]) -> Self {
        let mut process =
            Running::start(command.args(["serve", "--listen", "0", "--web", "0"]).args(flags));
        wait_until("the server prints its addresses", || {
            process.stdout().ends_with("/\n") || process.has_ended()
        });
        assert!(!process.has_ended(), "{:?}", process.finish());
        let stdout = process.stdout();
        let words: Vec<_> =
            stdout.split_whitespace().map(|word| word.trim_end_matches(['.', '/'])).collect();
        Self { address: words[2].to_owned(), url: words[words.len() - 1].to_owned(), process }
    }

    pub fn connect(&self) -> Client {
        let socket = TcpStream::connect(&self.address).unwrap();
        socket.set_read_timeout(PATIENCE).unwrap();
        Client { socket, code: String::new(), screen: String::new(), read: 0 }
    }

    /// Under a new name.
    pub fn join(&self, name: &str) -> Client {
        let mut client = self.connect();
        client.ask(name, "Your code is ");
        client.code = client.until("\n").trim().to_owned();
        client.until("Type help for more.\n");
        client
    }

    pub fn rejoin(&self, name: &str, code: &str) -> Client {
        let mut client = self.connect();
        client.ask(name, "is taken");
        client.ask(code, "Welcome back");
        client
    }

    /// Two new players with random fleets. The first is to fire.
    pub fn pair(&self, first: &str, second: &str) -> [Client; 2] {
        let (mut a, mut b) = (self.join(first), self.join(second));
        a.ask(&format!("challenge {second}"), "You have challenged");
        b.ask("accept", "Place your");
        a.ask("random", "Your fleet is ready");
        b.ask("random", "Both fleets are ready");
        a.until("Your shot");
        [a, b]
    }

    /// Sends the server the signal of this name, such as `HUP`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        finish(command("sh", Path::new("/")).args(["-c", &kill])).ok();
    }

    pub fn interrupt(self) -> super::Outcome {
        self.signal("INT");
        self.process.finish()
    }
}

impl Client {
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.socket.write_all(bytes.as_ref()).unwrap();
    }

    #[track_caller]
    pub fn ask(&mut self, line: &str, answer: &str) -> String {
        self.send(format!("{line}\n"));
        self.until(answer)
    }

    /// What comes next, up to the end of this text.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        loop {
            if let Some(at) = self.screen[self.read..].find(text) {
                let from = self.read;
                self.read = from + at + text.len();
                return self.screen[from..self.read].to_owned();
            }
            assert!(self.receive(), "expected {text:?} in:\n{}", &self.screen[self.read..]);
        }
    }

    /// What comes until the server closes the connection.
    pub fn rest(mut self) -> String {
        while self.receive() {}
        self.screen.split_off(self.read)
    }

    fn receive(&mut self) -> bool {
        let mut bytes = [0; 1 << 16];
        let length = self.socket.read(&mut bytes).unwrap_or(0);
        self.screen += &String::from_utf8_lossy(&bytes[..length]).replace('\r', "");
        length > 0
    }
}
