//! The standard workflow, and the action that it uses.

use std::str::FromStr;

use super::Repository;

pub const PATH: &str = ".github/workflows/battleship.yml";
/// What stands for the action's name in the template.
pub const PLACEHOLDER: &str = "OWNER/NAME@REF";
pub const TEMPLATE: &str = include_str!("../../../assets/workflow.yml");

/// The daily run. Its failure is mailed to whoever committed it, which needs no token that can write.
pub const SWEEP: &str = include_str!("../../../assets/sweep.yml");
pub const SWEEP_PATH: &str = ".github/workflows/battleship-sweep.yml";

/// `OWNER/NAME@REF`, with nothing in it that YAML would take for syntax.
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
    /// The action's repository, and its tag, branch or commit.
    pub(super) fn parts(&self) -> (&str, &str) {
        self.0.split_once('@').unwrap_or_default()
    }

    /// Whether it names a version or a commit. With a branch, a workflow may compile the game for every move.
    pub(super) fn is_released(&self) -> bool {
        let (_, name) = self.parts();
        name.strip_prefix('v')
            .is_some_and(|version| version.starts_with(|c: char| c.is_ascii_digit()))
            || (name.len() == 40 && name.bytes().all(|byte| byte.is_ascii_hexdigit()))
    }

    /// The standard workflow, with this action.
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
