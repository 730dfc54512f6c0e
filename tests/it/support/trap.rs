//! A fault that is set at one step of a run.

/// What goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The step fails, and has no effect.
    Refused,
    /// The step takes effect, but seems to fail.
    AnswerLost,
    /// The same, and then every later step fails too.
    Outage,
    KilledBefore,
    KilledAfter,
}

impl Fault {
    pub const ALL: [Self; 5] =
        [Self::Refused, Self::AnswerLost, Self::Outage, Self::KilledBefore, Self::KilledAfter];

    pub fn takes_effect(self) -> bool {
        !matches!(self, Self::Refused | Self::KilledBefore)
    }

    pub fn kills(self) -> bool {
        matches!(self, Self::KilledBefore | Self::KilledAfter)
    }
}

/// Whose steps are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Git,
    GitHub,
    Database,
}

#[derive(Default)]
pub struct Trap {
    /// The step, from 0, and its fault.
    set: Option<(usize, Fault)>,
    steps: usize,
    /// A server sets this when it holds a request for the test to kill the sender.
    pub is_holding: bool,
}

impl Trap {
    pub fn at(step: usize, fault: Fault) -> Self {
        Self { set: Some((step, fault)), ..Self::default() }
    }

    /// Counts a step, and says what befalls it.
    pub fn step(&mut self) -> Option<Fault> {
        let (at, fault) = self.set?;
        self.steps += 1;
        match self.steps - 1 {
            step if step == at => Some(fault),
            step if step > at && fault == Fault::Outage => Some(Fault::Refused),
            _ => None,
        }
    }

    pub fn is_sprung(&self) -> bool {
        self.set.is_some_and(|(at, _)| self.steps > at)
    }
}
