//! A time in the settings, at which play starts or ends.

use std::{fmt, str::FromStr};

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    fmt::temporal::Pieces,
    tz::Offset,
};
use serde::{Deserialize, Serialize};

/// A whole day in UTC, or a time with the offset that the owner wrote. It is stored as it is
/// written in TOML.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Moment {
    Day(Date),
    Time(DateTime, Offset),
}

#[derive(Debug, thiserror::Error)]
#[error(
    "write a date, such as 2027-04-30, or a date and a time with its offset from UTC, such as 2027-04-30T18:00:00+02:00"
)]
pub struct NotAMoment;

impl Moment {
    /// Returns the first second, which is when play starts.
    pub fn start(self) -> Timestamp {
        to_timestamp(self.first_second())
    }

    /// Returns the last second, which is when play ends.
    pub fn end(self) -> Timestamp {
        to_timestamp(self.last_second())
    }

    /// Formats the first second for display, such as "2027-04-16 00:00 UTC".
    pub fn start_text(self) -> String {
        to_text(self.first_second())
    }

    /// Formats the last second for display, such as "2027-04-30 18:00 UTC+02:00".
    pub fn end_text(self) -> String {
        to_text(self.last_second())
    }

    fn first_second(self) -> (DateTime, Offset) {
        match self {
            Self::Day(day) => (day.at(0, 0, 0, 0), Offset::UTC),
            Self::Time(time, offset) => (time, offset),
        }
    }

    fn last_second(self) -> (DateTime, Offset) {
        match self {
            Self::Day(day) => (day.at(23, 59, 59, 0), Offset::UTC),
            Self::Time(time, offset) => (time, offset),
        }
    }
}

/// Converts a civil time to a timestamp. The last day of the year 9999 is out of range and becomes
/// `Timestamp::MAX`, which in practice means never.
fn to_timestamp((time, offset): (DateTime, Offset)) -> Timestamp {
    offset.to_timestamp(time).unwrap_or(Timestamp::MAX)
}

fn to_text((time, offset): (DateTime, Offset)) -> String {
    let offset = if offset == Offset::UTC { String::new() } else { hours_and_minutes(offset) };
    format!("{} UTC{offset}", time.strftime("%Y-%m-%d %H:%M"))
}

fn hours_and_minutes(offset: Offset) -> String {
    let sign = if offset.is_negative() { '-' } else { '+' };
    let minutes = offset.seconds().abs() / 60;
    format!("{sign}{:02}:{:02}", minutes / 60, minutes % 60)
}

impl FromStr for Moment {
    type Err = NotAMoment;

    fn from_str(text: &str) -> Result<Self, NotAMoment> {
        let pieces = Pieces::parse(text).map_err(|_| NotAMoment)?;
        if pieces.date().year() < 0 {
            return Err(NotAMoment);
        }
        match (pieces.time(), pieces.to_numeric_offset()) {
            (None, _) => Ok(Self::Day(pieces.date())),
            (Some(time), Some(offset)) => Ok(Self::Time(pieces.date().to_datetime(time), offset)),
            (Some(_), None) => Err(NotAMoment),
        }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Day(day) => day.fmt(f),
            Self::Time(time, offset) => write!(f, "{time}{}", hours_and_minutes(offset)),
        }
    }
}

impl TryFrom<String> for Moment {
    type Error = NotAMoment;

    fn try_from(text: String) -> Result<Self, NotAMoment> {
        text.parse()
    }
}

impl From<Moment> for String {
    fn from(moment: Moment) -> Self {
        moment.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_a_whole_day_in_utc() {
        let day: Moment = "2027-04-30".parse().unwrap();
        assert_eq!(day.start().to_string(), "2027-04-30T00:00:00Z");
        assert_eq!(day.end().to_string(), "2027-04-30T23:59:59Z");
        assert_eq!(day.end_text(), "2027-04-30 23:59 UTC");
    }

    #[test]
    fn a_time_keeps_its_offset() {
        let time: Moment = "2027-04-30 18:00-03:30".parse().unwrap();
        assert_eq!(time.end().to_string(), "2027-04-30T21:30:00Z");
        assert_eq!(time.start_text(), "2027-04-30 18:00 UTC-03:30");
        assert_eq!(time.to_string().parse::<Moment>().unwrap(), time);
    }

    #[test]
    fn a_time_without_an_offset_is_refused() {
        assert!("2027-04-30T18:00:00".parse::<Moment>().is_err());
    }
}
