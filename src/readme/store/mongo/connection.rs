//! Talks to the server, with timeouts, and with errors that are safe for a public log.
//!
//! GitHub Actions masks a secret only as a whole, so no part of the URI may be shown, not even the
//! host.

use std::time::Duration;

use futures_util::TryStreamExt;
use mongodb::{
    Client,
    action::Find,
    bson::{Document, doc},
    error::{Error, ErrorKind, WriteFailure},
    options::{ClientOptions, ReadConcern, ReadPreference, WriteConcern},
};

use crate::readme::store::StoreError;

const SERVER_SELECTION_TIMEOUT: Duration = Duration::from_secs(10);
/// The timeout for one operation, or for the look-up of an SRV record. The driver has no such
/// timeout.
const OPERATION_TIMEOUT: Duration = Duration::from_secs(12);

const DUPLICATE_KEY: i32 = 11000;
/// The error codes of a server that is shutting down, or is no longer the primary.
const FAILOVER: [i32; 7] = [91, 189, 10107, 11600, 11602, 13435, 13436];

const NO_ANSWER: &str = "no server answered in time. Check the host in MONGODB_URI, that the server is running, and that its network access list admits 0.0.0.0/0";

/// Connects, pings the server, and returns the database that the URI names, or else the database
/// `battleship`.
pub(crate) async fn open(uri: &str) -> Result<mongodb::Database, StoreError> {
    with_timeout(async {
        let mut options = ClientOptions::parse(uri).await?;
        let requested = options.server_selection_timeout.unwrap_or(SERVER_SELECTION_TIMEOUT);
        options.server_selection_timeout = Some(requested.min(SERVER_SELECTION_TIMEOUT));
        // A weaker concern could show a move that a failover then rolls back.
        options.read_concern = Some(ReadConcern::majority());
        options.write_concern = Some(WriteConcern::majority());
        options.selection_criteria = Some(ReadPreference::Primary.into());

        let client = Client::with_options(options)?;
        let database = client.default_database().unwrap_or_else(|| client.database("battleship"));
        database.run_command(doc! { "ping": 1 }).await?;
        Ok(database)
    })
    .await
}

/// Runs an operation with a timeout, and converts its error to one that is safe to log.
pub(crate) async fn with_timeout<T>(
    operation: impl IntoFuture<Output = Result<T, Error>>,
) -> Result<T, StoreError> {
    let result = tokio::time::timeout(OPERATION_TIMEOUT, operation).await;
    result.map_err(|_| StoreError::Unreachable(NO_ANSWER))?.map_err(|error| to_store_error(&error))
}

/// Returns every document that a query finds, converted by `convert`. Each step of the cursor has
/// its own timeout.
pub(crate) async fn find_all<T>(
    query: Find<'_, Document>,
    convert: impl Fn(Document) -> Result<T, StoreError>,
) -> Result<Vec<T>, StoreError> {
    let mut cursor = with_timeout(query).await?;
    let mut found = Vec::new();
    while let Some(document) = with_timeout(cursor.try_next()).await? {
        found.push(convert(document)?);
    }
    Ok(found)
}

/// Runs a write with a timeout. Returns `None` if the write failed only because its documents
/// already exist.
pub(crate) async fn ignoring_duplicates<T>(
    write: impl IntoFuture<Output = Result<T, Error>>,
) -> Result<Option<T>, StoreError> {
    with_timeout(async {
        match write.await {
            Err(error) if is_duplicate(&error) => Ok(None),
            other => other.map(Some),
        }
    })
    .await
}

fn is_duplicate(error: &Error) -> bool {
    match &*error.kind {
        ErrorKind::Write(WriteFailure::WriteError(error)) => error.code == DUPLICATE_KEY,
        ErrorKind::InsertMany(error) => {
            let mut failures = error.write_errors.iter().flatten();
            error.write_concern_error.is_none()
                && failures.all(|failure| failure.code == DUPLICATE_KEY)
        }
        _ => false,
    }
}

/// Converts a driver error to a `StoreError` whose message holds no part of the URI.
fn to_store_error(error: &Error) -> StoreError {
    let refused = |cause: &str| StoreError::Database(cause.to_owned());
    match &*error.kind {
        ErrorKind::ServerSelection { .. } => StoreError::Unreachable(NO_ANSWER),
        ErrorKind::DnsResolve { .. } => StoreError::Unreachable(
            "its name does not resolve. Check the host in MONGODB_URI; an idle Atlas cluster is paused, and has to be resumed",
        ),
        ErrorKind::Io(_) | ErrorKind::ConnectionPoolCleared { .. } => {
            StoreError::Unreachable("the connection broke")
        }
        ErrorKind::Write(WriteFailure::WriteConcernError(_)) => {
            StoreError::Unreachable("a write was not confirmed")
        }
        ErrorKind::Command(error) if FAILOVER.contains(&error.code) => {
            StoreError::Unreachable("its primary has changed")
        }
        ErrorKind::InvalidArgument { message, .. } if message.contains("socketTimeoutMS") => {
            refused("the option socketTimeoutMS is not supported. Remove it from MONGODB_URI")
        }
        // The option is not named, because after an unescaped ? in a password, the "option" is the
        // rest of the password.
        ErrorKind::InvalidArgument { message, .. } if message.contains(" option") => refused(
            "an option after the ? in MONGODB_URI is unknown, or has a wrong value. Correct or remove it; a ? in the password must be written %3F",
        ),
        ErrorKind::InvalidArgument { .. } | ErrorKind::InvalidTlsConfig { .. } => refused(
            "MONGODB_URI is not a valid connection string. It starts with mongodb:// or mongodb+srv://, and any : / ? # [ ] @ or % in the password must be percent-encoded",
        ),
        ErrorKind::Authentication { .. } => {
            refused("the user name or password in MONGODB_URI was refused")
        }
        ErrorKind::IncompatibleServer { .. } => {
            refused("the server is too old. Version 4.4 or later is needed")
        }
        ErrorKind::Command(error) => refused(&format!(
            "the server refused a command with code {} ({}). Check that the user in MONGODB_URI has the readWrite role on the database",
            error.code, error.code_name
        )),
        ErrorKind::Write(WriteFailure::WriteError(error)) => {
            refused(&format!("the server refused a write with code {}", error.code))
        }
        _ => refused(
            "an operation failed. The driver's message is withheld, as it may hold part of the URI",
        ),
    }
}
