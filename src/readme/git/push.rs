//! Pushes refs to `origin`, provided that none of them has moved since it was fetched.

use super::{CommitId, Git, GitError};

/// A change to one ref. `None` stands for a ref that does not exist.
#[derive(Clone)]
pub struct RefUpdate {
    pub name: String,
    pub from: Option<CommitId>,
    pub to: Option<CommitId>,
}

#[derive(Debug, thiserror::Error)]
pub enum PushError {
    #[error("somebody else has pushed meanwhile")]
    Conflict,
    #[error(transparent)]
    Failed(#[from] GitError),
}

impl Git {
    /// Makes all of these updates atomically, or none of them.
    pub fn push(&self, updates: &[RefUpdate]) -> Result<(), PushError> {
        let mut arguments = ["push", "--quiet", "--no-follow-tags"].map(str::to_owned).to_vec();
        if updates.len() > 1 {
            arguments.push("--atomic".to_owned());
        }
        for RefUpdate { name, from, .. } in updates {
            arguments.push(format!("--force-with-lease={name}:{}", id_or_empty(from)));
        }
        arguments.push("origin".to_owned());
        for RefUpdate { name, to, .. } in updates {
            arguments.push(format!("{}:{name}", id_or_empty(to)));
        }
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        let Err(error) = self.run_remotely(&arguments) else { return Ok(()) };

        // The refs on `origin` show what happened more reliably than git's error message does.
        let mut list = vec!["ls-remote", "origin"];
        list.extend(updates.iter().map(|update| update.name.as_str()));
        let listing = self.run_remotely(&list)?;
        let tip_of = |name: &str| {
            let mut refs = listing.lines().filter_map(|line| line.split_once('\t'));
            refs.find(|&(_, listed)| listed == name).map(|(id, _)| CommitId(id.to_owned()))
        };
        if updates.iter().all(|update| tip_of(&update.name) == update.to) {
            Ok(())
        } else if updates.iter().all(|update| tip_of(&update.name) == update.from) {
            Err(error.into())
        } else {
            Err(PushError::Conflict)
        }
    }
}

fn id_or_empty(commit: &Option<CommitId>) -> &str {
    commit.as_ref().map_or("", |commit| &commit.0)
}
