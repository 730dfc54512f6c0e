//! The README game's themes. Each is a style of drawing, and a palette for light pages and for dark
//! ones.

use serde::Deserialize;

use super::{Colour, Style, palette::Palette};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    #[default]
    Ocean,
    Sonar,
    Paper,
    TokyoNight,
    Dracula,
    Nord,
    Catppuccin,
    Gruvbox,
    Solarized,
    GitHub,
}

impl ThemeName {
    pub const ALL: [Self; 10] = [
        Self::Ocean,
        Self::Sonar,
        Self::Paper,
        Self::TokyoNight,
        Self::Dracula,
        Self::Nord,
        Self::Catppuccin,
        Self::Gruvbox,
        Self::Solarized,
        Self::GitHub,
    ];

    /// Returns the name as it is written in the settings.
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub(super) fn style(self) -> Style {
        match self {
            Self::Sonar => Style::Sonar,
            Self::Paper => Style::Paper,
            _ => Style::Ocean,
        }
    }

    /// Returns the palettes for a light page and for a dark one.
    pub(super) fn palettes(self) -> [Palette; 2] {
        match self {
            Self::Ocean => [DAY, DUSK],
            Self::Sonar => [SONAR; 2],
            Self::Paper => [PAPER; 2],
            Self::TokyoNight => [TOKYO_NIGHT; 2],
            Self::Dracula => [DRACULA; 2],
            Self::Nord => [NORD; 2],
            Self::Catppuccin => [CATPPUCCIN_LATTE, CATPPUCCIN_MOCHA],
            Self::Gruvbox => [GRUVBOX; 2],
            Self::Solarized => [SOLARIZED_LIGHT, SOLARIZED_DARK],
            Self::GitHub => [GITHUB_LIGHT, GITHUB_DARK],
        }
    }
}

impl From<Style> for ThemeName {
    fn from(style: Style) -> Self {
        match style {
            Style::Ocean => Self::Ocean,
            Style::Sonar => Self::Sonar,
            Style::Paper => Self::Paper,
        }
    }
}

const DAY: Palette = Palette {
    sky: [Colour::hex(0x3f9fea), Colour::hex(0x8fd0f7), Colour::hex(0xe4f6ff)],
    sun: Colour::hex(0xfff3b8),
    water: Colour::hex(0x1672bc),
    ship: Colour::hex(0xc9d5df),
    hit: Colour::hex(0xff7a38),
    miss: Colour::hex(0xffffff),
    mark: Colour::hex(0xffd84d),
};

const DUSK: Palette = Palette {
    sky: [Colour::hex(0x171a47), Colour::hex(0x6a3a7c), Colour::hex(0xf4805c)],
    sun: Colour::hex(0xffe9b0),
    water: Colour::hex(0x1b4680),
    ship: Colour::hex(0xaebccd),
    hit: Colour::hex(0xff6a2b),
    miss: Colour::hex(0xdbe9ff),
    mark: Colour::hex(0xffd24a),
};

const SONAR: Palette = Palette {
    sky: [Colour::hex(0x02120b), Colour::hex(0x06261a), Colour::hex(0x0b3d28)],
    sun: Colour::hex(0x8ff0bb),
    water: Colour::hex(0x06261a),
    ship: Colour::hex(0x5fe39d),
    hit: Colour::hex(0xff7a45),
    miss: Colour::hex(0x8ff0bb),
    mark: Colour::hex(0xffe066),
};

const PAPER: Palette = Palette {
    sky: [Colour::hex(0xfbf6e6), Colour::hex(0xfbf6e6), Colour::hex(0xfbf6e6)],
    sun: Colour::hex(0xffe66d),
    water: Colour::hex(0xfbf6e6),
    ship: Colour::hex(0x1b2f5e),
    hit: Colour::hex(0xb81d24),
    miss: Colour::hex(0x24458f),
    mark: Colour::hex(0x7a5200),
};

const TOKYO_NIGHT: Palette = Palette {
    sky: [Colour::hex(0x16161e), Colour::hex(0x3b3566), Colour::hex(0x9d7cd8)],
    sun: Colour::hex(0xc0caf5),
    water: Colour::hex(0x283264),
    ship: Colour::hex(0xa9b1d6),
    hit: Colour::hex(0xf7768e),
    miss: Colour::hex(0x7dcfff),
    mark: Colour::hex(0xe0af68),
};

const DRACULA: Palette = Palette {
    sky: [Colour::hex(0x191a21), Colour::hex(0x57428c), Colour::hex(0xff79c6)],
    sun: Colour::hex(0xf1fa8c),
    water: Colour::hex(0x383b56),
    ship: Colour::hex(0xbd93f9),
    hit: Colour::hex(0xff5555),
    miss: Colour::hex(0x8be9fd),
    mark: Colour::hex(0xf1fa8c),
};

const NORD: Palette = Palette {
    sky: [Colour::hex(0x2e3440), Colour::hex(0x4c6a92), Colour::hex(0x88c0d0)],
    sun: Colour::hex(0xeceff4),
    water: Colour::hex(0x3b4a63),
    ship: Colour::hex(0xd8dee9),
    hit: Colour::hex(0xd08770),
    miss: Colour::hex(0xeceff4),
    mark: Colour::hex(0xebcb8b),
};

const CATPPUCCIN_LATTE: Palette = Palette {
    sky: [Colour::hex(0x8c9dfd), Colour::hex(0xcdc8f8), Colour::hex(0xf9e3e4)],
    sun: Colour::hex(0xfff4d6),
    water: Colour::hex(0x5562cf),
    ship: Colour::hex(0xdce0e8),
    hit: Colour::hex(0xfab387),
    miss: Colour::hex(0xeff1f5),
    mark: Colour::hex(0xf9e2af),
};

const CATPPUCCIN_MOCHA: Palette = Palette {
    sky: [Colour::hex(0x11111b), Colour::hex(0x585294), Colour::hex(0xf5c2e7)],
    sun: Colour::hex(0xf5e0dc),
    water: Colour::hex(0x313556),
    ship: Colour::hex(0xb4befe),
    hit: Colour::hex(0xf38ba8),
    miss: Colour::hex(0xcdd6f4),
    mark: Colour::hex(0xf9e2af),
};

const GRUVBOX: Palette = Palette {
    sky: [Colour::hex(0x1d2021), Colour::hex(0x7c3a28), Colour::hex(0xfe8019)],
    sun: Colour::hex(0xfabd2f),
    water: Colour::hex(0x2f484a),
    ship: Colour::hex(0xd5c4a1),
    hit: Colour::hex(0xfb4934),
    miss: Colour::hex(0xebdbb2),
    mark: Colour::hex(0xfabd2f),
};

const SOLARIZED_LIGHT: Palette = Palette {
    sky: [Colour::hex(0x7fbcd0), Colour::hex(0xd3e2d5), Colour::hex(0xfdf6e3)],
    sun: Colour::hex(0xf0c65a),
    water: Colour::hex(0x187570),
    ship: Colour::hex(0xeee8d5),
    hit: Colour::hex(0xff8c4a),
    miss: Colour::hex(0xfdf6e3),
    mark: Colour::hex(0xf5cf55),
};

const SOLARIZED_DARK: Palette = Palette {
    sky: [Colour::hex(0x002b36), Colour::hex(0x1f5f66), Colour::hex(0xc9a032)],
    sun: Colour::hex(0xfdf6e3),
    water: Colour::hex(0x094656),
    ship: Colour::hex(0x93a1a1),
    hit: Colour::hex(0xe8622a),
    miss: Colour::hex(0xeee8d5),
    mark: Colour::hex(0xe0b020),
};

const GITHUB_LIGHT: Palette = Palette {
    sky: [Colour::hex(0x54aeff), Colour::hex(0xb6e3ff), Colour::hex(0xddf4ff)],
    sun: Colour::hex(0xfff8c5),
    water: Colour::hex(0x0969da),
    ship: Colour::hex(0xd1d9e0),
    hit: Colour::hex(0xfb8f44),
    miss: Colour::hex(0xffffff),
    mark: Colour::hex(0x6fdd8b),
};

const GITHUB_DARK: Palette = Palette {
    sky: [Colour::hex(0x010409), Colour::hex(0x0c2d6b), Colour::hex(0x388bfd)],
    sun: Colour::hex(0xf0f6fc),
    water: Colour::hex(0x15263f),
    ship: Colour::hex(0x9198a1),
    hit: Colour::hex(0xf0883e),
    miss: Colour::hex(0xc9d1d9),
    mark: Colour::hex(0x39d353),
};
