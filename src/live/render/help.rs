//! The dialogue's own questions, advice and help, which come from no event.

use crate::art::sanitise_line;

pub const GREETING: &str = "Battleship. What is your name?";
pub const ASK_NAME: &str = "What is your name?";
pub const ASK_CODE: &str = "Type its code, or press Enter to choose another name.";
pub const HOW_TO_FIRE: &str =
    "Fire with B4, or with column,row from 0, such as 1,3. Type help for more.";
pub const IN_THE_LOBBY: &str =
    "Type challenge NAME, computer, solo or say TEXT. Type help for more.";
pub const HOW_TO_ANSWER: &str = "Type accept or decline.";
pub const HOW_TO_CLAIM: &str = "Type claim, or go on waiting.";
pub const ONLY_A_NAME: &str =
    "Type challenge NAME, with nothing after the name: every game here has the same rules.";
pub const HOW_TO_LEAVE: &str = "Type leave to stop watching.";
pub const HOW_TO_STEP: &str = "Press Enter to step through it.";
pub const ASK_DIRECTION: &str = "Add a direction, such as A1 across or A1 down.";
pub const ONLY_ONLINE: &str = "That is for a lobby, which battleship serve opens.";
pub const WHICH_LEVEL: &str = "The levels are easy, normal and hard.";
pub const WHICH_THEME: &str = "The themes are ocean, sonar, paper and plain.";

/// The help for the commands that work both in the terminal and on a server.
pub const GAME: &str = "\
B4, or 1,3     Fire, by name or by column,row from 0
A1 across      Place your next ship; or A1 down. Also: undo, random
hint           The computer's choice of shot
odds           The chance of a hit on each square
cheat          Show the hidden fleet, and make the game unranked
reset          The same fleet again, unranked
replay         The shots of this game, or of the last
board          Draw the boards again
resign         Give up this game
quit           Leave";

/// The help for the commands that work only in the terminal.
pub const TERMINAL: &str = "\
load FILE      Place your fleet from a file";

/// The help for the commands that are listed only on a server.
pub const LOBBY: &str = "\
who [TEXT]     Who is online, or who has TEXT in their name
say TEXT       Chat, with the lobby or with those at your game
challenge NAME Offer a game. They type accept or decline
computer LEVEL Play the computer: easy, normal or hard
solo           Sink a hidden fleet in the fewest shots
watch NAME     Watch a game, until you type leave
claim          Take the win from a rival who has stopped firing
leave          Go back to the lobby after a game
new code       Replace your code
redraw on|off  Whether each board replaces the screen
profile        Your record, and the games for replay NUMBER
theme NAME     Colours: ocean, sonar, paper or plain";

pub fn ask_row(column: u8) -> String {
    format!("Column {column}. Which row, from 0?")
}

pub fn usage(form: &str) -> String {
    format!("Type {form}.")
}

pub fn unknown(word: &str) -> String {
    format!("\"{}\" is not a square or a command. Type help for the commands.", sanitise_line(word))
}
