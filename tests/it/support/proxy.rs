//! A proxy on loopback that stands for a bad network between a browser and the server.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use serde_json::Value;

pub struct Proxy {
    /// Without a final slash.
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Network {
    #[default]
    Working,
    /// Every connection is closed, and so is every new one.
    Cut,
    /// Nothing gets through, and neither end is told.
    Silent,
    /// Requests arrive, and their answers are lost.
    OneWay,
    /// A round trip takes 400 ms.
    Slow,
}

#[derive(Default)]
struct State {
    server: String,
    network: Network,
    sockets: Vec<TcpStream>,
    /// What the server has sent on each connection.
    answers: Vec<Vec<u8>>,
    is_stopped: bool,
}

impl Proxy {
    pub fn to(url: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        proxy.lead_to(url);
        let state = proxy.state.clone();
        thread::spawn(move || {
            for browser in listener.incoming().flatten() {
                if state.lock().unwrap().is_stopped {
                    break;
                }
                connect(browser, &state);
            }
        });
        proxy
    }

    /// New connections go to this server.
    pub fn lead_to(&self, url: &str) {
        url.trim_start_matches("http://").clone_into(&mut self.state.lock().unwrap().server);
    }

    pub fn set(&self, network: Network) {
        let mut state = self.state.lock().unwrap();
        // A connection that has lost bytes cannot go on.
        if network == Network::Cut || !matches!(state.network, Network::Working | Network::Slow) {
            for socket in state.sockets.drain(..) {
                let _ = socket.shutdown(Shutdown::Both);
            }
        }
        state.network = network;
    }

    /// Every message that the server has sent on a WebSocket, whether or not it got through.
    pub fn messages(&self) -> Vec<Value> {
        let state = self.state.lock().unwrap();
        let sockets = state.answers.iter().filter(|bytes| bytes.starts_with(b"HTTP/1.1 101"));
        sockets.flat_map(|bytes| messages(bytes)).collect()
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.set(Network::Cut);
        self.state.lock().unwrap().is_stopped = true;
        // Wakes the thread that accepts.
        let _ = TcpStream::connect(self.url.trim_start_matches("http://"));
    }
}

fn connect(browser: TcpStream, shared: &Arc<Mutex<State>>) {
    let mut state = shared.lock().unwrap();
    if state.network == Network::Cut {
        return;
    }
    let Ok(server) = TcpStream::connect(&state.server) else { return };
    let index = state.answers.len();
    state.answers.push(Vec::new());
    for (from, to, answer) in [(&browser, &server, None), (&server, &browser, Some(index))] {
        let (from, to, shared) =
            (from.try_clone().unwrap(), to.try_clone().unwrap(), shared.clone());
        thread::spawn(move || relay(from, to, answer, &shared));
    }
    state.sockets.extend([browser, server]);
}

/// Copies one direction. `answer` is where to record it, if it is the server's.
fn relay(mut from: TcpStream, mut to: TcpStream, answer: Option<usize>, state: &Mutex<State>) {
    let _ = to.set_nodelay(true);
    let mut bytes = [0; 1 << 14];
    loop {
        let length = from.read(&mut bytes).unwrap_or(0);
        let network = {
            let mut state = state.lock().unwrap();
            answer.into_iter().for_each(|index| state.answers[index].extend(&bytes[..length]));
            state.network
        };
        if network == Network::Slow {
            thread::sleep(std::time::Duration::from_millis(200));
        }
        let gets_through = matches!(network, Network::Working | Network::Slow)
            || (network == Network::OneWay && answer.is_none());
        if gets_through && (length == 0 || to.write_all(&bytes[..length]).is_err()) {
            let _ = to.shutdown(Shutdown::Both);
        }
        if length == 0 {
            return;
        }
    }
}

/// Reads the text frames that follow a handshake. A server's are not masked.
fn messages(bytes: &[u8]) -> Vec<Value> {
    const TEXT: u8 = 0x81;
    let start =
        bytes.windows(4).position(|end| end == b"\r\n\r\n").map_or(bytes.len(), |at| at + 4);
    let (mut rest, mut messages) = (&bytes[start..], Vec::new());
    loop {
        let (kind, length, body) = match rest {
            [kind, 126, high, low, body @ ..] => (*kind, u16::from_be_bytes([*high, *low]), body),
            [kind, length @ ..126, body @ ..] => (*kind, u16::from(*length), body),
            _ => return messages,
        };
        let Some((payload, next)) = body.split_at_checked(length.into()) else { return messages };
        messages.extend((kind == TEXT).then(|| serde_json::from_slice::<Value>(payload).unwrap()));
        rest = next;
    }
}
