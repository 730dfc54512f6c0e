//! The real binary, a real git remote and a fake GitHub. One test binary, so that it links once.

#![cfg(unix)]

#[macro_use]
mod support;

mod backups;
mod browser;
mod comments;
mod controls;
mod conversation;
mod crashes;
mod decisions;
mod duel_threads;
mod duels;
mod empty_folder;
mod engine;
mod events;
mod floods;
mod force_pushes;
mod forgetting;
mod formats;
mod git;
mod gitea;
mod known_faults;
mod languages;
mod layouts;
mod leaving;
mod limits;
mod lobby;
mod lobby_company;
mod lobby_restarts;
mod lobby_store;
mod local;
mod look;
mod model;
mod mongodb;
mod moving;
mod outages;
mod overlaps;
mod own_branch;
mod own_fleet;
mod pictures;
mod platform;
mod playing;
mod preview;
mod readmes;
mod records;
mod recruiting;
mod releases;
mod remedies;
mod replays;
mod replies;
mod scout;
mod seasons;
mod settings;
mod setup;
mod slips;
mod stuck;
mod summaries;
mod terminal;
mod typing;
mod web;
mod web_page;
mod winning;
mod workflow;
