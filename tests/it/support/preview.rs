//! A running `battleship preview`.

use super::{
    Checkout,
    process::{Running, wait_until},
};

pub struct Preview {
    /// Without a final slash.
    pub url: String,
    _server: Running,
}

impl Preview {
    pub fn start(checkout: &Checkout) -> Self {
        // A database that is not there, since the preview must not need one.
        let mut command = checkout.command(&["preview", "--listen", "0"]);
        let mut server = Running::start(command.env("MONGODB_URI", "not a URI"));
        wait_until("the preview prints its address", || {
            server.stdout().ends_with('\n') || server.has_ended()
        });
        assert!(!server.has_ended(), "{:?}", server.finish());
        Self { url: server.stdout().trim_end().trim_end_matches('/').to_owned(), _server: server }
    }
}
