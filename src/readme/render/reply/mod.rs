//! The reply to a player. Most players move once, so one reply is all of the game that they see.
//!
//! A reply is a headline with the result, one line on what to do next, and the board. Everything
//! else follows the board. Replies are mailed too, so every board also comes as text.

mod boards;
mod card;
mod challenge;
mod duel;
mod duel_events;
mod help;
mod hint;
mod install;
mod refusal;
mod shared;
mod shots;
mod subject;

use jiff::Timestamp;

pub(super) use self::help::help;
pub use self::install::{ProfileRepository, install_offer_recipient};
use self::{
    boards::{CaptionedBoard, Pictures},
    subject::Subject,
};
use super::{View, markup::link, plain_text, replay, results, say};
use crate::readme::referee::{
    Address, Duel, IssueNumber, LastDuel, Moment, Player, Refusal, Report, Ruling, Score,
    ScoreNotLoaded,
};

/// The limit on a reply's length. GitHub allows 65,536 characters in a comment, and the signature
/// needs some of them.
const MAX_CHARACTERS: usize = 65_400;

/// What a reply needs to know besides its report.
#[derive(Clone, Copy)]
pub struct Envelope<'a> {
    /// Where the reply is posted, or `None` if the request did not come from GitHub.
    pub address: Option<Address>,
    pub own_profile: &'a ProfileRepository,
}

impl Envelope<'_> {
    /// Creates an envelope for a player whose profile repository has not been looked up.
    pub fn with_unknown_profile(address: Option<Address>) -> Self {
        Self { address, own_profile: &ProfileRepository::Unknown }
    }
}

/// The inputs that every part of a reply is written from.
#[derive(Clone, Copy)]
struct ReplyContext<'a> {
    view: View<'a>,
    /// The player who is answered, or `None` if their account has been deleted.
    player: Option<&'a Player>,
    /// The player's score, if they have one.
    score: Option<&'a Score>,
    /// When the player may fire again in the shared game, if they have to wait.
    next_shot_at: Option<Timestamp>,
    envelope: Envelope<'a>,
    pictures: Pictures,
}

/// A list of paragraphs. Each `None` is left out of the reply.
type Paragraphs = Vec<Option<String>>;

/// The parts of a reply that say what the request did.
#[derive(Default)]
struct ResultParts {
    headline: Option<String>,
    /// The paragraphs between the headline and the board, such as a player's record or a replay.
    body: Paragraphs,
    /// What to do about a refusal. The remedy goes above the board, and moves the game's invitation
    /// below the board.
    remedy: Option<String>,
    /// The paragraphs that follow the board.
    notes: Paragraphs,
}

/// The parts of a reply that show the game's current state.
#[derive(Default)]
struct GameParts<'a> {
    /// The line on what to do next.
    invitation: Option<String>,
    boards: Vec<CaptionedBoard<'a>>,
    /// The paragraphs that follow the boards and the notes on what the request did.
    notes: Paragraphs,
    /// The start of the reply's last line.
    footer: Vec<String>,
}

impl ResultParts {
    fn new(icon: &str, headline: String) -> Self {
        Self { headline: Some(format!("### {icon} {headline}")), ..Self::default() }
    }

    fn with_body(self, body: Paragraphs) -> Self {
        Self { body, ..self }
    }

    fn with_notes(self, notes: Paragraphs) -> Self {
        Self { notes, ..self }
    }
}

/// Returns the reply, with as many of its pictures as fit in a comment. They may not all fit,
/// because long names make long links.
pub fn reply(view: View, report: &Report, envelope: Envelope) -> Result<String, ScoreNotLoaded> {
    let context = ReplyContext::new(view, report, envelope)?;
    let render = |pictures| {
        let (text, footer) = compose(ReplyContext { pictures, ..context }, report);
        format!("{text}\n\n<sub>{footer}</sub>")
    };
    for pictures in [Pictures::All, Pictures::Clickable] {
        let text = render(pictures);
        if text.chars().count() < MAX_CHARACTERS {
            return Ok(text);
        }
    }
    Ok(render(Pictures::None))
}

/// Returns the reply as text for a terminal, without its pictures or its footer.
pub fn reply_as_text(view: View, report: &Report) -> Result<String, ScoreNotLoaded> {
    let context = ReplyContext::new(view, report, Envelope::with_unknown_profile(None))?;
    let (markdown, _) = compose(ReplyContext { pictures: Pictures::None, ..context }, report);
    Ok(plain_text::of(&markdown))
}

/// Returns the reply's Markdown, and its last line.
fn compose(context: ReplyContext, report: &Report) -> (String, String) {
    let subject = Subject::of(context, report);
    let result = result_parts(context, &report.ruling, subject);
    let GameParts { mut invitation, boards, notes, mut footer } =
        game_parts(context, subject, &report.ruling);

    let mut parts = vec![result.headline];
    parts.extend(result.body);
    parts.push(result.remedy.or_else(|| invitation.take()));
    parts.push(boards::as_mail_comment(context, &boards));
    parts.extend(boards::as_pictures(context, &boards).into_iter().map(Some));
    parts.push(invitation);
    parts.extend(result.notes);
    parts.extend(notes);
    parts.push(boards::as_text(context, &boards));
    if let Some(player) = install_offer_recipient(context.view, report)
        && report.ruling != Ruling::Install
    {
        parts.push(install::offer(context, player));
    }
    footer.push(format!("← {}", context.view.readme_link()));
    let paragraphs: Vec<_> = parts.into_iter().flatten().collect();
    (paragraphs.join("\n\n"), footer.join(" · "))
}

/// Returns the parts of the reply that say what the request did.
fn result_parts(context: ReplyContext, ruling: &Ruling, subject: Subject) -> ResultParts {
    let view = context.view;
    let messages = view.messages;
    match ruling {
        Ruling::Fired { .. } => shared::fired(context, ruling),
        Ruling::Started { game, followers, replay } => {
            ResultParts::new("⚓", say!(messages, "game-started", game = game)).with_notes(vec![
                shared::followers(view, followers),
                replay.map(|replay| context.replay_link(replay)),
            ])
        }
        Ruling::Following { game, follows: true } => ResultParts::new(
            "🔔",
            say!(messages, "following", player = context.player_name(), game = game),
        ),
        Ruling::Following { game, follows: false } => ResultParts::new(
            "🔕",
            say!(messages, "not-following", player = context.player_name(), game = game),
        ),
        Ruling::Duel { event, .. } => duel_events::describe(context, event, subject),
        Ruling::Help => {
            let sight = view.state.shared.sight();
            let help = help(view, sight, &shots::example(sight, view.settings.volley));
            ResultParts::new("🧭", say!(messages, "help")).with_notes(vec![Some(help)])
        }
        Ruling::Board => match subject.duel() {
            Some(duel) => ResultParts::new("⚔️", say!(messages, "duel-name", duel = duel.number)),
            None => ResultParts::new(
                "⚓",
                say!(messages, "game-name", game = view.state.shared.number()),
            ),
        },
        Ruling::Forgotten => ResultParts::new("🧹", say!(messages, "forgotten"))
            .with_body(vec![Some(say!(messages, "forgotten-detail"))]),
        Ruling::Lapsed { duel, sides, replay } => {
            ResultParts::default().with_body(duel::lapsed(context, *duel, sides, *replay))
        }
        Ruling::Hint { about } => {
            ResultParts::default().with_body(vec![hint::line(context, *about)])
        }
        Ruling::Install => install::steps(context),
        Ruling::Stats => card::record(context),
        Ruling::Refused(refusal) => refusal::explain(context, refusal, subject),
    }
}

/// Returns the parts of the reply that show the game, or only a notice while play is paused or
/// over.
fn game_parts<'a>(
    context: ReplyContext<'a>,
    subject: Subject<'a>,
    ruling: &Ruling,
) -> GameParts<'a> {
    let view = context.view;
    let notice = |invitation, notes| GameParts { invitation, notes, ..GameParts::default() };
    match subject {
        // No board is shown, since a board would invite a move.
        _ if let Some(ends) = view.state.ended => {
            let is_in_the_headline = matches!(ruling, Ruling::Refused(Refusal::Ended { .. }));
            notice(
                (!is_in_the_headline).then(|| results::ended(view, ends)),
                vec![Some(results::standings_link(view))],
            )
        }
        _ if view.settings.is_paused => {
            let is_in_the_headline = *ruling == Ruling::Refused(Refusal::Paused);
            notice((!is_in_the_headline).then(|| view.paused_notice()), Vec::new())
        }
        Subject::Shared => shared::game_parts(context, ruling),
        Subject::Duel(duel) => duel::game_parts(context, duel, ruling),
        Subject::Challenge(challenge) => challenge::game_parts(context, challenge, ruling),
        Subject::FinishedDuel(finished) => duel::finished_parts(context, finished, ruling),
        Subject::Nothing => GameParts::default(),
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
        let next_shot_at = report.next_shot_at;
        Ok(Self { view, player, score, next_shot_at, envelope, pictures: Pictures::All })
    }

    fn last_duel(self) -> Option<&'a LastDuel> {
        self.score?.last_duel.as_ref()
    }

    fn thread(self) -> Option<IssueNumber> {
        self.envelope.address.map(|address| address.thread)
    }

    /// Returns true if `duel` is the player's duel with the computer, so that the reply can say
    /// "you".
    fn is_own_computer_duel(self, duel: &Duel) -> bool {
        !duel.is_between_people()
            && self.player.is_some_and(|player| duel.side_of(player).is_some())
    }

    /// Returns true if duels can start now, and the player has neither a duel nor an open
    /// challenge.
    fn may_start_a_duel(self) -> bool {
        let duels = &self.view.state.duels;
        let is_free = |player| duels.of(player).is_none() && duels.challenge_of(player).is_none();
        let start = self.view.settings.starts.map(Moment::start);
        let is_too_early = start.is_some() && start == self.next_shot_at;
        self.view.settings.duels.enabled && !is_too_early && self.player.is_some_and(is_free)
    }

    fn answers_a_comment(self) -> bool {
        self.envelope.address.is_some_and(|address| address.comment.is_some())
    }

    /// Returns the name of the player who is answered, for a reply that others read too.
    fn player_name(self) -> String {
        self.player.map(|player| self.view.player(player)).unwrap_or_default()
    }

    /// Returns the link to the page of a finished game.
    fn replay_link(self, replay: u32) -> String {
        let view = self.view;
        let page = replay::page_path(replay);
        link(&view.links.blob(&page), &say!(view.messages, "link-replay"))
    }
}
