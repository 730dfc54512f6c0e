//! The standard workflow, and the action that it uses.

use std::str::FromStr;

use super::Repository;

pub const PATH: &str = ".github/workflows/battleship.yml";
/// The text in the template that is replaced by the action's name.
pub const PLACEHOLDER: &str = "OWNER/NAME@REF";
pub const TEMPLATE: &str = include_str!("../../../assets/workflow.yml");

/// The workflow of the daily sweep. GitHub mails a failure of the sweep to whoever committed it,
/// which needs no token that can write.
pub const SWEEP: &str = include_str!("../../../assets/sweep.yml");
pub const SWEEP_PATH: &str = ".github/workflows/battleship-sweep.yml";

/// A reference to the action, as `OWNER/NAME@REF`. It contains nothing that YAML would take for
/// syntax.
#[derive(Clone, Debug)]
pub struct ActionRef(String);

impl FromStr for ActionRef {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_ref = |name: &str| {
            !name.is_empty()
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_./+".contains(&byte))
        };
        match text.split_once('@') {
            Some((repository, name))
                if repository.parse::<Repository>().is_ok()
                    && is_ref(name)
                    && text != PLACEHOLDER =>
            {
                Ok(Self(text.to_owned()))
            }
            _ => Err("expected the action's repository, an @, and a tag or commit"),
        }
    }
}

impl ActionRef {
    /// Returns the action's repository, and its tag, branch or commit.
    pub(super) fn parts(&self) -> (&str, &str) {
        self.0.split_once('@').unwrap_or_default()
    }

    /// Returns true if the reference names a version or a commit. With a branch, a workflow may
    /// compile the game for every move.
    pub(super) fn is_released(&self) -> bool {
        let (_, name) = self.parts();
        let is_a_version = name
            .strip_prefix('v')
            .is_some_and(|version| version.starts_with(|c: char| c.is_ascii_digit()));
        let is_a_commit = name.len() == 40 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_a_version || is_a_commit
    }

    /// Returns the standard workflow, with this action filled in.
    pub fn workflow(&self) -> String {
        TEMPLATE.replace(PLACEHOLDER, &self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_cannot_smuggle_in_yaml() {
        assert!("a/b@release/v1.0".parse::<ActionRef>().is_ok());
        for text in ["a/b", "a@v1", "a/b@", "a/b@v1\n- run: x", "a/b@${{ x }}", PLACEHOLDER] {
            assert!(text.parse::<ActionRef>().is_err(), "{text}");
        }
    }
}
