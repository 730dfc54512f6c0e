//! Coming and going.

use std::time::Instant;

use super::{
    ClientId, Doing, End, Event, Farewell, Key, Lobby, Member, News, Output, Phase, Presence,
    Problem, Profile, Roster, key,
};

pub const MOST_NAME: usize = 16;
/// Every profile is held in memory.
pub const MOST_NAMES: usize = 20_000;

/// Words that commands use where a name could stand.
const RESERVED: [&str; 9] =
    ["computer", "easy", "normal", "hard", "you", "help", "quit", "exit", "who"];
/// Among more people than this, arrivals are not news.
const SMALL_COMPANY: usize = 20;
const MOST_LISTED: usize = 100;

impl Lobby {
    /// Lets somebody in with no profile, of whom nothing is kept.
    pub fn admit_guest(&mut self, client: ClientId) {
        self.enter(client, "you");
    }

    /// The connection has gone. A player keeps their seat for a while.
    pub fn disconnect(&mut self, client: ClientId, now: Instant) {
        let Some(who) = self.clients.remove(&client) else { return };
        let Ok((game, _)) = self.seat(&who) else { return self.remove(&who) };
        if let Some(member) = self.members.get_mut(&who) {
            member.presence = Presence::Dropped(now);
            let dropped = Event::Dropped { name: member.name.clone(), grace: self.grace };
            self.tell_room(Some(game), dropped);
        }
        self.roster_has_changed = true;
    }

    /// Whether this client's game is waiting for somebody else, so that they are not to blame for
    /// sending nothing.
    pub fn is_kept_waiting(&self, client: ClientId) -> bool {
        let seat = self.clients.get(&client).and_then(|who| self.seat(who).ok());
        seat.is_some_and(|(game, side)| {
            let bout = &self.tables[&game].bout;
            match bout.phase() {
                Phase::Placing { ready } => ready[side.index()],
                Phase::Firing | Phase::Over(_) => bout.battle.turn() != side,
            }
        })
    }

    /// To be called about once a second.
    pub fn tick(&mut self, now: Instant) {
        let mut overdue: Vec<_> = (self.members.iter())
            .filter_map(|(who, member)| match member.presence {
                Presence::Dropped(since) if now >= since + self.grace => Some((since, who.clone())),
                _ => None,
            })
            .collect();
        // Of two who have both gone, the first to go loses.
        overdue.sort();
        for (_, who) in overdue {
            if let Ok((game, side)) = self.seat(&who) {
                self.finish(game, End::Forfeited(side));
            }
        }
        if std::mem::take(&mut self.roster_has_changed) {
            self.tell_room(None, Event::Roster(self.roster()));
        }
    }

    /// Calls off every game, so that each is saved and nobody loses.
    pub fn close(&mut self) {
        for game in self.tables.keys().copied().collect::<Vec<_>>() {
            self.finish(game, End::CalledOff);
        }
    }

    pub(super) fn join(
        &mut self,
        client: ClientId,
        name: &str,
        code: Option<&str>,
    ) -> Result<(), Problem> {
        let who = key(name);
        let is_plain =
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if !is_plain || !(1..=MOST_NAME).contains(&name.len()) || RESERVED.contains(&who.as_str()) {
            return Err(Problem::BadName);
        }
        // Typed in the wrong place, a code would be shown to everyone.
        if name.split('-').map(str::len).eq([4, 4, 4]) {
            return Err(Problem::LooksLikeACode);
        }
        let (profile, code) = match (self.profiles.get(&who), code) {
            (Some(profile), Some(code)) if profile.opens_with(code) => (profile.clone(), None),
            (Some(_), Some(_)) => return Err(Problem::WrongCode),
            (Some(profile), None) => {
                self.tell_client(client, Event::NeedCode { name: profile.name.clone() });
                return Ok(());
            }
            (None, _) if self.profiles.len() >= MOST_NAMES => return Err(Problem::NoMoreNames),
            (None, _) => {
                let (profile, code) = Profile::new(name, &mut self.rng);
                self.profiles.insert(who.clone(), profile.clone());
                self.outputs.push(Output::Save(profile.clone(), None));
                (profile, Some(code))
            }
        };

        let name = profile.name.clone();
        self.make_way(&who, &name);
        self.enter(client, &name);
        let missed = self.missed_an_end.take(&who).and(profile.games.first().cloned());
        self.tell(&who, Event::Welcome { profile, code });
        missed.into_iter().for_each(|game| self.tell(&who, Event::Missed(game)));
        if self.show(&who, News::Shown).is_err() {
            self.tell(&who, Event::Who(self.roster()));
        }
        self.remind_of_challenges(&who);
        self.remind_of_absence(&who);
        Ok(())
    }

    pub(super) fn quit(&mut self, client: ClientId, who: &Key) {
        if let Ok((game, side)) = self.seat(who) {
            self.finish(game, End::Resigned(side));
        }
        self.tell(who, Event::Bye(Farewell::Quit));
        self.clients.remove(&client);
        self.remove(who);
    }

    pub(super) fn remove(&mut self, who: &Key) {
        self.call_off_challenges(who);
        self.leave_table(who);
        self.members.remove(who);
        self.roster_has_changed = true;
    }

    pub(super) fn roster(&self) -> Roster {
        let doing = |who: &Key, member: &Member| match (member.table, self.seat(who)) {
            (None, _) => Doing::Free,
            (Some(_), Ok(_)) => Doing::Playing,
            (Some(_), Err(_)) => Doing::Watching,
        };
        let here =
            self.members.iter().filter(|(_, member)| matches!(member.presence, Presence::Here(_)));
        let players =
            here.take(MOST_LISTED).map(|(who, member)| (member.name.clone(), doing(who, member)));
        Roster { players: players.collect(), online: self.clients.len() }
    }

    /// Tells whoever should know that this name is coming in.
    fn make_way(&mut self, who: &Key, name: &str) {
        let name = name.to_owned();
        match self.members.get(who).map(|member| (member.presence, member.table)) {
            // Their old connection may be dead without our knowing it.
            Some((Presence::Here(old), _)) => {
                self.clients.remove(&old);
                self.tell_client(old, Event::Bye(Farewell::Replaced));
            }
            Some((Presence::Dropped(_), table)) => self.tell_room(table, Event::Back { name }),
            None if self.members.len() < SMALL_COMPANY => {
                self.tell_room(None, Event::Arrived { name })
            }
            None => {}
        }
    }

    fn enter(&mut self, client: ClientId, name: &str) {
        let presence = Presence::Here(client);
        let newcomer = Member {
            name: name.to_owned(),
            presence,
            table: None,
            challenging: None,
            last_game: None,
        };
        self.members.entry(key(name)).or_insert(newcomer).presence = presence;
        self.clients.insert(client, key(name));
        self.roster_has_changed = true;
    }

    /// For somebody who comes back to find that their rival has dropped too.
    fn remind_of_absence(&mut self, who: &Key) {
        let company = self.members[who].table.iter().flat_map(|game| &self.tables[game].company);
        let mut members = company.map(|other| &self.members[other]);
        if let Some(absent) = members.find(|member| matches!(member.presence, Presence::Dropped(_)))
        {
            self.tell(who, Event::Dropped { name: absent.name.clone(), grace: self.grace });
        }
    }
}
