//! The named sets of rules, and the changes that a setting or a flag can make to them.

use serde::Deserialize;

use super::{Grid, Rules, RulesError, Ship, Sinking, Spacing, is_easy_to_deal};

/// The default name of a ship of each length, from 1. Ships longer than five are carriers too.
const DEFAULT_NAMES: [&str; 5] = ["dinghy", "destroyer", "cruiser", "battleship", "carrier"];
/// The name of the ships of the `dots` preset, each of which adds a number to it.
const DOT: &str = "dot";

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Preset {
    /// 8x8, five ships, a sunk ship is shown
    #[default]
    Readme,
    /// 10x10, five ships, a sunk ship is only named
    Classic,
    /// 10x10, twenty one-cell ships, three hits win
    Dots,
    /// 6x6, three ships, a sunk ship is shown
    Quick,
}

/// Changes to a preset. `None` keeps the preset's own choice.
#[derive(Default)]
pub(crate) struct RuleChanges {
    pub grid: Option<Grid>,
    pub ships: Option<Vec<Ship>>,
    pub gap: Option<bool>,
    pub sinking: Option<Sinking>,
    pub goal: Option<usize>,
}

/// Why a preset cannot take the changes that were asked for.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ChangeError {
    #[error(r#"write the size as 8 or as "10x6", with each side from 1 to 10"#)]
    Size,
    #[error(
        "the fleet does not fit on {}x{}, or only just. Use a larger board or fewer ships{}",
        .grid.width(), .grid.height(), if *.has_gap { ", or no gap" } else { "" }
    )]
    NoRoom { grid: Grid, has_gap: bool },
    #[error(transparent)]
    Rules(#[from] RulesError),
}

impl Preset {
    pub fn rules(self) -> Rules {
        let readme = Rules::default();
        match self {
            Self::Readme => readme,
            Self::Classic => Rules { grid: Grid::LARGEST, sinking: Sinking::Named, ..readme },
            Self::Dots => {
                let ships =
                    (1..=20).map(|number| Ship::new(format!("{DOT} {number}"), 1)).collect();
                Rules { grid: Grid::LARGEST, ships, goal: 3, ..readme }
            }
            Self::Quick => {
                let ships = Ship::named_by_length(&[4, 3, 2]);
                Rules { grid: Grid::QUICK, goal: ships.len(), ships, ..readme }
            }
        }
    }

    /// Returns the preset's rules with these changes. Fails if the result is not valid, or is too
    /// crowded to deal a fleet.
    pub fn with(self, changes: RuleChanges) -> Result<Rules, ChangeError> {
        let preset = self.rules();
        let grid = changes.grid.unwrap_or(preset.grid);
        let has_gap = changes.gap.unwrap_or(preset.spacing == Spacing::Apart);
        let spacing = if has_gap { Spacing::Apart } else { Spacing::Touching };
        // The preset's goal applies only to the preset's fleet. Another fleet must be sunk whole.
        let default_goal = changes.ships.as_ref().map_or(preset.goal, Vec::len);
        let goal = changes.goal.unwrap_or(default_goal);
        let ships = changes.ships.unwrap_or(preset.ships);
        let sinking = changes.sinking.unwrap_or(preset.sinking);

        let rules = Rules::new(grid, ships, spacing, sinking)?;
        if !is_easy_to_deal(&rules) {
            return Err(ChangeError::NoRoom { grid, has_gap });
        }
        Ok(rules.with_goal(goal)?)
    }
}

impl RuleChanges {
    /// Parses a board's size: `8` for a square, or `10x6` for width by height.
    pub fn parse_size(text: &str) -> Result<Grid, ChangeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let grid = || Grid::new(width.trim().parse().ok()?, height.trim().parse().ok()?);
        grid().ok_or(ChangeError::Size)
    }
}

impl Ship {
    /// Returns ships of these lengths with their default names. Ships that would share a name are
    /// numbered.
    pub(crate) fn named_by_length(lengths: &[u8]) -> Vec<Self> {
        let kind_of = |length: u8| usize::from(length).clamp(1, DEFAULT_NAMES.len()) - 1;
        let mut totals = [0_usize; DEFAULT_NAMES.len()];
        for &length in lengths {
            totals[kind_of(length)] += 1;
        }

        let mut named = [0_usize; DEFAULT_NAMES.len()];
        let mut ships = Vec::new();
        for &length in lengths {
            let kind = kind_of(length);
            named[kind] += 1;
            let name = match totals[kind] {
                1 => DEFAULT_NAMES[kind].to_owned(),
                _ => format!("{} {}", DEFAULT_NAMES[kind], named[kind]),
            };
            ships.push(Self::new(name, length));
        }
        ships
    }

    /// Returns the ship's name without its number, such as `destroyer` for `destroyer 2`. Returns
    /// `None` unless the name is a default name with a number.
    pub(crate) fn numbered_kind(&self) -> Option<&str> {
        let (kind, number) = self.name().rsplit_once(' ')?;
        let is_default_name = kind == DOT || DEFAULT_NAMES.contains(&kind);
        (number.parse::<u8>().is_ok() && is_default_name).then_some(kind)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_is_the_readme_game_with_three_ships_on_6x6() {
        let ships =
            vec![Ship::new("battleship", 4), Ship::new("cruiser", 3), Ship::new("destroyer", 2)];
        let rules = Rules::new(Grid::new(6, 6).unwrap(), ships, Spacing::Touching, Sinking::Shown);
        assert_eq!(Preset::Quick.with(RuleChanges::default()).unwrap(), rules.unwrap());
    }
}
