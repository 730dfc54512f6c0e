//! The answer to a player. Most move once, so this is all of the game that they will see.
//!
//! A reply says what happened, then whose move it is and what to type, and only then has pictures and
//! links. It is mailed too, where those are pages of markup, so every board also comes as text.

mod boards;
mod card;
mod challenge;
mod duel;
mod duel_events;
mod help;
mod install;
mod refusal;
mod shared;
mod shots;
mod subject;

pub(super) use self::help::help;
pub use self::install::{OwnProfile, offered_to};
use self::{
    boards::{Captioned, Pictures},
    subject::Subject,
};
use super::{View, markup::link, plain_text, replay, results, say};
use crate::readme::referee::{
    Address, Duel, IssueNumber, LastDuel, Origin, Player, Refusal, Report, Ruling, Score,
    ScoreNotLoaded,
};

/// GitHub takes 65,536 characters in a comment, and a signature follows these.
const MAX_CHARACTERS: usize = 65_400;

/// What a reply needs to know beside its report.
#[derive(Clone, Copy)]
pub struct Envelope<'a> {
    /// Where the reply goes, or `None` away from GitHub.
    pub address: Option<Address>,
    pub own_profile: &'a OwnProfile,
}

impl Envelope<'_> {
    pub fn without_look_up(address: Option<Address>) -> Self {
        Self { address, own_profile: &OwnProfile::Unknown }
    }
}

/// What every part of a reply is written from.
#[derive(Clone, Copy)]
struct ReplyContext<'a> {
    view: View<'a>,
    /// Who is answered, or `None` if the account has been deleted.
    player: Option<&'a Player>,
    /// That player's score, if they have one.
    score: Option<&'a Score>,
    envelope: Envelope<'a>,
    pictures: Pictures,
}

/// Paragraphs, some of which may have nothing to say.
type Parts = Vec<Option<String>>;

/// A game as it stands, for the end of a reply.
#[derive(Default)]
struct Standing<'a> {
    words: Parts,
    boards: Vec<Captioned<'a>>,
    links: Vec<String>,
}

impl From<Parts> for Standing<'_> {
    fn from(words: Parts) -> Self {
        Self { words, ..Self::default() }
    }
}

/// The reply, with as many of its pictures as fit in a comment. Long names make long links.
pub fn reply(view: View, report: &Report, envelope: Envelope) -> Result<String, ScoreNotLoaded> {
    let context = ReplyContext::new(view, report, envelope)?;
    let with = |pictures| compose(ReplyContext { pictures, ..context }, report);
    let fits = |text: &String| text.chars().count() < MAX_CHARACTERS;
    Ok([Pictures::All, Pictures::Clickable]
        .into_iter()
        .map(with)
        .find(fits)
        .unwrap_or_else(|| with(Pictures::None)))
}

/// The reply as text for a terminal, without its pictures or its closing links.
pub fn reply_as_text(view: View, report: &Report) -> Result<String, ScoreNotLoaded> {
    let context = ReplyContext::new(view, report, Envelope::without_look_up(None))?;
    let markdown = compose(ReplyContext { pictures: Pictures::None, ..context }, report);
    Ok(plain_text::of(markdown.split("<!--").next().unwrap_or_default()))
}

fn compose(context: ReplyContext, report: &Report) -> String {
    let (view, subject) = (context.view, Subject::of(context, report));
    let mut parts = match &report.ruling {
        Ruling::Fired { game, shots, spent, left_over, medals, followers, scouted, .. } => {
            let mut parts = shared::fired(context, *game, shots, scouted);
            parts.extend([
                shots::spent(view, spent),
                shots::left_over(view, left_over),
                card::medals_earned(view, medals, None),
                shared::followers(view, followers),
            ]);
            parts
        }
        Ruling::Started { game, followers, .. } => {
            vec![
                context.headline("⚓", say!(view.messages, "game-started", game = game)),
                shared::followers(view, followers),
            ]
        }
        Ruling::Following { game, follows: true } => vec![context.headline(
            "🔔",
            say!(view.messages, "following", player = context.name(), game = game),
        )],
        Ruling::Following { game, .. } => vec![context.headline(
            "🔕",
            say!(view.messages, "not-following", player = context.name(), game = game),
        )],
        Ruling::Duel { event, .. } => duel_events::tell(context, event, subject),
        Ruling::Help => {
            let sight = view.state.shared.sight();
            vec![
                context.headline("🧭", say!(view.messages, "help")),
                Some(help(view, sight, &shots::example(sight, view.settings.volley))),
            ]
        }
        Ruling::Forgotten => vec![
            context.headline("🧹", say!(view.messages, "forgotten")),
            Some(say!(view.messages, "forgotten-detail")),
        ],
        Ruling::Lapsed { duel, sides, replay } => duel::lapsed(context, *duel, sides, *replay),
        Ruling::Hint { comment } => vec![Some(say!(view.messages, "hint", comment = comment))],
        Ruling::Install => install::steps(context),
        Ruling::Stats => card::card(context),
        Ruling::Refused(refusal) => {
            let (headline, detail) = refusal::explain(context, refusal, subject);
            vec![context.headline("⚓", headline), Some(detail)]
        }
    };
    let Standing { words, boards, mut links } = standing(context, subject, &report.ruling);
    parts.extend(words);
    if let Ruling::Fired { replay: Some(replay), .. }
    | Ruling::Started { replay: Some(replay), .. } = report.ruling
    {
        parts.push(Some(context.replay_link(replay)));
    }
    parts.push(boards::as_text(context, &boards));

    let offered = offered_to(view, report).filter(|_| report.ruling != Ruling::Install);
    links.push(format!("← {}", view.home_link()));
    let rest = (boards::as_pictures(context, &boards).into_iter())
        .chain(offered.and_then(|player| install::offer(context, player)))
        .chain([links.join(" · ")]);
    // Only a mail as plain text shows this line.
    let end = say!(view.messages, "end-of-the-words").replace("--", "–");
    parts.push(Some(format!("<!-- {end} -->\n\n{}", rest.collect::<Vec<_>>().join("\n\n"))));
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

fn standing<'a>(context: ReplyContext<'a>, subject: Subject<'a>, ruling: &Ruling) -> Standing<'a> {
    let view = context.view;
    match subject {
        // A board would invite a move.
        _ if let Some(day) = view.state.ended => {
            let is_told = matches!(ruling, Ruling::Refused(Refusal::Ended { .. }));
            let notice = (!is_told).then(|| results::ended(view, day));
            vec![notice, Some(results::standings_link(view))].into()
        }
        _ if view.settings.is_paused => {
            vec![(*ruling != Ruling::Refused(Refusal::Paused)).then(|| view.paused_notice())].into()
        }
        Subject::Shared => match ruling {
            Ruling::Fired { shots, replay, .. } => replay
                .and_then(|replay| shared::won(context, replay))
                .unwrap_or_else(|| shared::standing(context, shots)),
            _ => shared::standing(context, &[]),
        },
        Subject::Duel(duel) => duel::standing(context, duel, ruling),
        Subject::Challenge(challenge) => challenge::standing(context, challenge, ruling).into(),
        Subject::FinishedDuel(finished) => duel::ending(context, finished, ruling),
        Subject::Past(Some(Origin::Duel(duel)))
            if matches!(ruling, Ruling::Help | Ruling::Stats) =>
        {
            let last = context.last_duel().filter(|last| last.number == duel);
            vec![last.map(|last| duel::how_it_ended(context, last))].into()
        }
        Subject::Past(_) => Standing::default(),
    }
}

impl<'a> ReplyContext<'a> {
    fn new(
        view: View<'a>,
        report: &'a Report,
        envelope: Envelope<'a>,
    ) -> Result<Self, ScoreNotLoaded> {
        let player = report.player.as_ref();
        let score = player.map(|player| view.standings.of(player)).transpose()?.flatten();
        Ok(Self { view, player, score, envelope, pictures: Pictures::All })
    }

    fn last_duel(self) -> Option<&'a LastDuel> {
        self.score?.last_duel.as_ref()
    }

    fn thread(self) -> Option<IssueNumber> {
        self.envelope.address.map(|address| address.thread)
    }

    /// Whether this is the player's duel with the computer, so that the reply can say "you".
    fn is_alone_in(self, duel: &Duel) -> bool {
        !duel.is_between_people()
            && self.player.is_some_and(|player| duel.side_of(player).is_some())
    }

    fn answers_a_comment(self) -> bool {
        self.envelope.address.is_some_and(|address| address.comment.is_some())
    }

    /// The name of whoever is answered, for a reply that others read too.
    fn name(self) -> String {
        self.player.map(|player| self.view.player(player)).unwrap_or_default()
    }

    fn headline(self, icon: &str, text: String) -> Option<String> {
        Some(format!("### {icon} {text}"))
    }

    /// The way to the page of a finished game.
    fn replay_link(self, replay: u32) -> String {
        let (view, page) = (self.view, replay::page_path(replay));
        link(&view.links.blob(&page), &say!(view.messages, "link-replay"))
    }
}
