//! Opens the issue that announces the winners, and corrects it when the winners change.

use serde::{Deserialize, Serialize};

use super::{Inbox, allowance::Sender, signature};
use crate::readme::{
    github::{ApiError, GitHub},
    referee::{IssueNumber, Moment},
    render::{View, results},
};

/// What the bot last announced.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Announced {
    /// When play ended, and how many shots had been fired.
    #[serde(rename = "announced", default, skip_serializing_if = "Option::is_none")]
    ending: Option<(Moment, u64)>,
    /// The announcement's issue. Formats before 4 did not store it.
    #[serde(rename = "winners_issue", default, skip_serializing_if = "Option::is_none")]
    issue: Option<WinnersIssue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct WinnersIssue {
    number: IssueNumber,
    season: Option<u32>,
    /// The winners that the issue names, in order. They are stored as hashes, so that no forgotten
    /// name stays here.
    winners: Vec<Sender>,
}

/// Opens the winners' issue once play has ended, or corrects the issue if the top three have
/// changed. Returns what is now announced, or `None` if there was nothing to do.
pub(crate) async fn announce(
    github: &GitHub,
    inbox: &Inbox,
    view: View<'_>,
) -> Result<Option<Announced>, ApiError> {
    let Some(ends) = view.state.ended else { return Ok(None) };
    let before = &inbox.announced;
    let shots = view.state.shots;
    let season = view.state.seasons.current_number();
    let players = results::winners(view);
    let winners: Vec<_> = players.iter().map(|player| Sender::of(Some(player))).collect();
    let body = |mentioned| {
        let text = results::announcement(view, ends, mentioned);
        format!("{text}\n\n{}", signature::of_results(ends))
    };

    // A new ending needs both a later date and a different number of shots. A move that is read
    // late changes only the shots, and a corrected date changes only the date.
    let is_a_new_ending = before
        .ending
        .is_none_or(|(last, last_shots)| ends.end() > last.end() && shots != last_shots);
    if is_a_new_ending {
        if players.is_empty() {
            return Ok(None);
        }
        let number = github.open_once(&results::announcement_title(view), &body(&players)).await?;
        let issue = WinnersIssue { number, season, winners };
        return Ok(Some(Announced { ending: Some((ends, shots)), issue: Some(issue) }));
    }

    let Some(issue) = &before.issue else { return Ok(None) };
    if issue.season != season || issue.winners == winners {
        return Ok(None);
    }
    let mut moved = Vec::new();
    for (place, player) in players.iter().enumerate() {
        if issue.winners.get(place) != winners.get(place) {
            moved.push(player.clone());
        }
    }
    // An edit may notify nobody, so a comment mentions the players whose ranks have changed.
    let last_line = signature::of_correction(&winners);
    let comment = format!("{}\n\n{last_line}", results::correction(view, &moved));
    let correct = async {
        github.edit(issue.number, &body(&[])).await?;
        if !github.has_posted(issue.number, &last_line, ends.end()).await? {
            github.post_once(issue.number, &comment, ends.end()).await?;
        }
        Ok::<_, ApiError>(())
    };
    // An issue that is locked or deleted can never be corrected, so it counts as done.
    if let Err(error) = correct.await
        && !error.is_thread_unusable()
    {
        return Err(error);
    }
    let issue = WinnersIssue { winners, ..issue.clone() };
    Ok(Some(Announced { ending: before.ending, issue: Some(issue) }))
}
