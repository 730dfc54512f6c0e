//! Converts stored records to BSON documents and back.
//!
//! The conversions go through JSON values, which the repository store and the migrations already
//! use. Converting directly would also compile every stored type for each of BSON's serializers and
//! deserializers, which makes the build slower and the binary larger.

use mongodb::bson::{self, Document};
use serde::{Serialize, de::DeserializeOwned};

use crate::readme::store::{FORMAT, StoreError, migration};

pub fn to_document(record: &impl Serialize) -> Result<Document, StoreError> {
    let value = serde_json::to_value(record).expect("stored types have only string keys");
    bson::serialize_to_document(&value)
        .map_err(|error| StoreError::Database(format!("a record cannot be stored: {error}")))
}

/// Deserializes a document of the current format. `place` names the document in errors.
pub fn parse<T: DeserializeOwned>(place: &str, document: Document) -> Result<T, StoreError> {
    parse_format(FORMAT, place, document)
}

/// Deserializes a document, and migrates it if `format` is an older one.
pub fn parse_format<T: DeserializeOwned>(
    format: u64,
    place: &str,
    document: Document,
) -> Result<T, StoreError> {
    let damaged = |error| StoreError::damaged(place, error);
    let stored = serde_json::to_value(document).map_err(damaged)?;
    migration::read(format, stored).map_err(damaged)
}
