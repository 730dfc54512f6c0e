//! A player's record.

use super::{Parts, ReplyContext};
use crate::readme::{
    referee::{Medal, Score},
    render::{
        Medium,
        phrases::{self, ordinal},
    },
};

pub fn card(context: ReplyContext) -> Parts {
    let ReplyContext { view, medium, player } = context;
    let Some(player) = player else { return Vec::new() };
    let unplayed = Score::new(player.clone());
    let (score, ranks) = (view.standings.of(player).unwrap_or(&unplayed), &view.state.ranks);

    let rank = score
        .ranked_hits()
        .map(|hits| format!("{} of {}", ordinal(ranks.of(hits)), ranks.players()));
    let figures = [
        ("Rank", rank.unwrap_or_else(|| "none yet".to_owned())),
        ("Shots", score.shots.to_string()),
        ("Hits", format!("{} ({})", score.hits, phrases::accuracy(score))),
        ("Sinkings", score.sinkings.to_string()),
        ("Best streak", score.best_streak.to_string()),
    ];
    let figures = match medium {
        Medium::Markdown => {
            let rows = figures.map(|(name, figure)| format!("| {name} | {figure} |"));
            format!("| Shared games | |\n| :-- | --: |\n{}", rows.join("\n"))
        }
        Medium::Terminal => figures.map(|(name, figure)| format!("{name}: {figure}")).join("\n"),
    };

    let [won, left] = [true, false].map(|is_won| -> Vec<_> {
        let medals = Medal::ALL.into_iter().filter(|medal| score.medals.contains(medal) == is_won);
        medals.map(|medal| phrases::medal(medal, medium)).collect()
    });
    let tally = format!("{} {} of {}", medium.strong("Medals:"), won.len(), Medal::ALL.len());
    let to_earn = format!(
        "<details><summary>Still to earn</summary>\n\n{}\n\n</details>",
        medium.lines(&left)
    );
    vec![
        context.headline("🪪", &format!("The record of {}", medium.text(&player.login))),
        Some(figures),
        Some(duels(context, score)),
        Some(medium.lines(&[vec![tally], won].concat())),
        context.online(to_earn).filter(|_| !left.is_empty()),
    ]
}

/// "Duels: 3 won, 1 lost, 2nd of 9".
pub fn duels(context: ReplyContext, score: &Score) -> String {
    let ranks = &context.view.state.duels.ranks;
    let record = score.ranked_wins().map(|won| {
        format!(
            "{won} won, {} lost, ranked {} of {}",
            score.duels_lost,
            ordinal(ranks.of(won)),
            ranks.players()
        )
    });
    format!(
        "{} {}",
        context.medium.strong("Duels:"),
        record.as_deref().unwrap_or("none finished yet")
    )
}
