//! A real `mongod`, and a proxy that can fail its commands.

use std::{
    io::{self, Read, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Command, Stdio},
    sync::{
        Arc, LazyLock, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use mongodb::{
    Client,
    bson::{Document, doc},
};
use tempfile::TempDir;
use tokio::{runtime::Runtime, sync::OnceCell};

use super::{
    process::{Running, command, free_port, wait_until},
    trap::Trap,
};

/// Runs `mongod` until the test binary exits and so closes this script's input. The data goes with it.
const SHARED_SERVER: &str = r#"mongod "$@" & read -r _; kill -9 $!; wait; rm -rf "$PWD""#;

static SHARED: LazyLock<Server> = LazyLock::new(|| {
    Server::start(|data| {
        let mut script = command("sh", data);
        script.args(["-c", SHARED_SERVER, "sh"]).stdin(Stdio::piped());
        script
    })
});

struct Server {
    port: u16,
    process: Running,
    _data: TempDir,
}

/// A test's own databases, on the shared server or on one of its own.
pub struct Mongod {
    pub port: u16,
    /// What the names of the test's databases start with.
    prefix: String,
    own_server: Option<Server>,
    client: OnceCell<Client>,
}

impl Server {
    /// `program` gives the command that takes `mongod`'s options, in the folder for the data.
    fn start(program: impl Fn(&Path) -> Command) -> Self {
        // Another test can take the port before mongod does.
        for _ in 0..3 {
            let (data, port) = (TempDir::new().unwrap(), free_port());
            let mut process = Running::start(
                program(data.path())
                    .args(["--dbpath", ".", "--bind_ip", "127.0.0.1", "--port", &port.to_string()])
                    .args([
                        "--nounixsocket",
                        "--logpath",
                        "log",
                        "--wiredTigerCacheSizeGB",
                        "0.25",
                    ]),
            );
            let has_logged = |text| {
                std::fs::read_to_string(data.path().join("log")).is_ok_and(|log| log.contains(text))
            };
            wait_until("mongod listens or gives up", || {
                process.has_ended()
                    || has_logged("Waiting for connections")
                    || has_logged("exiting")
            });
            if has_logged("Waiting for connections") {
                return Self { port, process, _data: data };
            }
        }
        panic!("mongod does not start");
    }
}

impl Mongod {
    /// Returns empty databases on the server that the tests share.
    pub fn shared() -> Self {
        static TESTS: AtomicUsize = AtomicUsize::new(0);
        let prefix = format!("test{}-", TESTS.fetch_add(1, Ordering::Relaxed));
        Self { port: SHARED.port, prefix, own_server: None, client: OnceCell::new() }
    }

    /// Starts a server for one test. Only there does a URI without a database's name work.
    pub fn start(options: &[&str]) -> Self {
        let server = Server::start(|data| {
            let mut mongod = command("mongod", data);
            mongod.args(options);
            mongod
        });
        Self {
            port: server.port,
            prefix: String::new(),
            own_server: Some(server),
            client: OnceCell::new(),
        }
    }

    pub fn kill(&mut self) {
        self.own_server.as_mut().expect("only a test's own server can be killed").process.kill();
    }

    /// Returns the URI of a database, or with `""` of the one that the game uses by default.
    pub fn uri(&self, database: &str) -> String {
        format!("mongodb://127.0.0.1:{}/{}?directConnection=true", self.port, self.name(database))
    }

    fn name(&self, database: &str) -> String {
        let is_default = database.is_empty() && self.own_server.is_none();
        format!("{}{}", self.prefix, if is_default { "battleship" } else { database })
    }

    pub fn command(&self, database: &str, command: Document) -> Document {
        static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
        RUNTIME.block_on(async {
            let connect = async || Client::with_uri_str(self.uri("")).await.unwrap();
            let client = self.client.get_or_init(connect).await;
            client.database(&self.name(database)).run_command(command).await.unwrap()
        })
    }

    /// The documents of a collection of the default database.
    pub fn documents(&self, collection: &str) -> Vec<Document> {
        let answer = self.command("battleship", doc! { "find": collection, "batchSize": 10_000 });
        let batch = answer.get_document("cursor").unwrap().get_array("firstBatch").unwrap();
        batch.iter().map(|document| document.as_document().unwrap().clone()).collect()
    }

    /// The game's collections, each with its documents.
    pub fn dump(&self) -> [(&'static str, Vec<Document>); 3] {
        ["state", "players", "games"].map(|name| (name, self.documents(name)))
    }

    /// Puts these collections back as they were.
    pub fn restore(&self, dump: &[(&str, Vec<Document>)]) {
        for (name, documents) in dump {
            self.command(
                "battleship",
                doc! { "delete": name, "deletes": [{ "q": {}, "limit": 0 }] },
            );
            if !documents.is_empty() {
                self.command("battleship", doc! { "insert": name, "documents": documents });
            }
        }
    }

    /// Changes the shared document behind the game's back.
    pub fn tamper(&self, fields: Document) {
        self.command(
            "battleship",
            doc! { "update": "state", "updates": [{ "q": {}, "u": { "$set": fields } }] },
        );
    }

    pub fn wipe(&self) {
        self.command("battleship", doc! { "dropDatabase": 1 });
    }

    /// A URI whose reads and writes pass this trap.
    pub fn behind(&self, trap: Arc<Mutex<Trap>>) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, port) = (listener.local_addr().unwrap(), self.port);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let trap = trap.clone();
                thread::spawn(move || relay(client, port, &trap));
            }
        });
        // Polling, so that every message has one answer.
        format!(
            "mongodb://{address}/{}?directConnection=true&serverMonitoringMode=poll",
            self.name("")
        )
    }
}

fn relay(mut client: TcpStream, port: u16, trap: &Mutex<Trap>) -> io::Result<()> {
    let mut server = TcpStream::connect(("127.0.0.1", port))?;
    loop {
        let request = message(&mut client)?;
        // An OP_MSG's first key names the command.
        let names: [&[u8]; 6] =
            [b"find", b"aggregate", b"insert", b"update", b"delete", b"createIndexes"];
        let is_a_step = names.iter().any(|name| request[26..].starts_with(name));
        let fault = is_a_step.then(|| trap.lock().unwrap().step()).flatten();

        if fault.is_none_or(|fault| fault.takes_effect()) {
            server.write_all(&request)?;
            let answer = message(&mut server)?;
            if fault.is_none() {
                client.write_all(&answer)?;
                continue;
            }
        }
        if fault.is_some_and(|fault| fault.kills()) {
            trap.lock().unwrap().is_holding = true;
            message(&mut client)?;
        }
        return Ok(());
    }
}

fn message(stream: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    stream.read_exact(&mut length)?;
    let mut message = length.to_vec();
    message.resize(u32::from_le_bytes(length) as usize, 0);
    stream.read_exact(&mut message[4..])?;
    Ok(message)
}
