//! Decides who may use a name, and changes what a profile holds.

use super::{Event, Key, Lobby, Output, Profile, Refusal, Save, code, key};

pub const MAX_NAME_CHARS: usize = 16;
/// How many profiles a server keeps. There is a limit because every profile is held in memory.
pub const MAX_PROFILES: usize = 20_000;
/// Words that cannot be names, because commands and sentences use them where a name could stand.
const RESERVED_NAMES: [&str; 9] =
    ["computer", "easy", "normal", "hard", "you", "help", "quit", "exit", "who"];

impl Lobby {
    /// Makes the profile of a new name, and returns its code.
    pub(super) fn register(&mut self, name: &str, offer: Option<&str>) -> Result<String, Refusal> {
        validate_name(name)?;
        let code = code::choose(offer, &mut self.rng)?;
        if self.profiles.len() >= MAX_PROFILES {
            self.evict_unused_profile()?;
        }
        let profile = Profile::new(name, &code);
        self.profiles.insert(key(name), profile.clone());
        self.outputs.push(Output::Save(Save::Profile(profile, None)));
        Ok(code)
    }

    /// Deletes the profile of a new name whose code never reached its player, who could otherwise
    /// never use the name. It does nothing if the name is in use or has finished a game.
    pub fn release_name(&mut self, name: &str) {
        if self.is_unused(&key(name)) {
            self.delete_profile(key(name));
        }
    }

    pub(super) fn change_code(&mut self, who: &Key, offer: Option<&str>) -> Result<(), Refusal> {
        let code = code::choose(offer, &mut self.rng)?;
        self.change_profile(who, |profile| profile.set_code(&code))?;
        self.tell(who, Event::NewCode(code));
        Ok(())
    }

    /// Changes a player's profile, saves it and returns it.
    pub(super) fn change_profile(
        &mut self,
        who: &Key,
        change: impl FnOnce(&mut Profile),
    ) -> Result<Profile, Refusal> {
        let profile = self.profiles.get_mut(who).ok_or(Refusal::Unnamed)?;
        change(profile);
        self.outputs.push(Output::Save(Save::Profile(profile.clone(), None)));
        Ok(profile.clone())
    }

    /// Deletes one profile that is offline and has never finished a game. Registering a name costs
    /// nothing, so without this one visitor could use up every profile.
    fn evict_unused_profile(&mut self) -> Result<(), Refusal> {
        let who = self.profiles.keys().find(|who| self.is_unused(who));
        self.delete_profile(who.ok_or(Refusal::NoMoreNames)?.clone());
        Ok(())
    }

    /// Returns true if this name has a profile with no finished game, and is not a current member.
    fn is_unused(&self, who: &Key) -> bool {
        !self.members.contains_key(who)
            && self.profiles.get(who).is_some_and(|profile| profile.games.is_empty())
    }

    fn delete_profile(&mut self, who: Key) {
        self.profiles.remove(&who);
        self.unseen_results.remove(&who);
        self.outputs.push(Output::Save(Save::Forget(who)));
    }
}

/// Returns the reason why a new name is not allowed, as an error.
fn validate_name(name: &str) -> Result<(), Refusal> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    if let Some(character) = name.chars().find(|&c| !is_allowed(c)) {
        return Err(Refusal::NameCharacter(character));
    }
    if !(1..=MAX_NAME_CHARS).contains(&name.len()) {
        return Err(Refusal::NameLength);
    }
    if RESERVED_NAMES.contains(&key(name).as_str()) {
        return Err(Refusal::ReservedName);
    }
    // A code that was typed as a name would be shown to everyone.
    if code::looks_like_code(name) {
        return Err(Refusal::LooksLikeACode);
    }
    Ok(())
}
