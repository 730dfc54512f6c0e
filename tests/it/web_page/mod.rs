//! The lobby's page, in real browsers.

/// Runs each of these functions, which take a way to open a page, in Chromium and in Firefox.
macro_rules! in_both_browsers {
    ($($test:ident),* $(,)?) => {
        mod in_chromium {
            $(#[test]
            #[ignore = "needs Chromium and chromedriver"]
            fn $test() {
                super::$test(super::Page::open);
            })*
        }
        mod in_firefox {
            $(#[test]
            #[ignore = "needs Firefox and geckodriver"]
            fn $test() {
                super::$test(super::Page::open_in_firefox);
            })*
        }
    };
}

mod accounts;
mod awareness;
mod chat;
mod company;
mod layout;
mod outages;
mod page;
mod presses;
mod privacy;
mod seeded_run;
mod stale_notices;
mod truth;
mod whole_games;
