//! One connection's end of the hub, with its limits. Sockets and browsers both go through it.

use std::{net::IpAddr, sync::Arc, time::Instant};

use tokio::{
    sync::{mpsc, watch},
    time::timeout_at,
};

use super::{
    hub::{Hub, Post},
    limits::{Allowance, MOST_IGNORED, TO_JOIN},
};
use crate::live::lobby::{ClientId, Event, Farewell, Problem, Request};

pub struct Link {
    hub: Arc<Hub>,
    client: ClientId,
    queue: mpsc::Receiver<Post>,
    /// Taken from the queue, and not yet handed on.
    next: Option<Post>,
    stored: watch::Receiver<u64>,
    messages: Allowance,
    chat: Allowance,
    /// Since the client last kept to its allowance for a while.
    ignored: u32,
    heard: Instant,
    /// When the client last sent something, or its game last moved.
    active: Instant,
    is_named: bool,
}

impl Link {
    pub fn open(hub: Arc<Hub>, address: IpAddr) -> Result<Self, Farewell> {
        let ((client, queue), now) = (hub.admit(address)?, Instant::now());
        hub.open.send_modify(|open| *open += 1);
        Ok(Self {
            client,
            queue,
            next: None,
            stored: hub.stored.clone(),
            messages: Allowance::for_messages(now),
            chat: Allowance::for_chat(now),
            ignored: 0,
            heard: now,
            active: now,
            is_named: false,
            hub,
        })
    }

    /// Counts a message of any kind, and says whether to heed it.
    pub fn allows(&mut self) -> bool {
        let (now, before) = (Instant::now(), self.heard);
        (self.heard, self.active) = (now, now);
        if (now - before).as_secs() > 0 {
            self.ignored = 0;
        }
        if self.messages.take(now) {
            return true;
        }
        self.ignored += 1;
        match self.ignored {
            1 => self.refuse(Problem::TooFast),
            MOST_IGNORED => self.hub.tell(self.client, Event::Bye(Farewell::Flooding)),
            _ => {}
        }
        false
    }

    pub async fn request(&mut self, request: Request) {
        let reaches_others = matches!(
            request,
            Request::Say { .. } | Request::Challenge { .. } | Request::Decline { .. }
        );
        if reaches_others && !self.chat.take(Instant::now()) {
            return self.refuse(Problem::TooChatty);
        }
        self.hub.request(self.client, request).await;
    }

    pub fn follow_roster(&self) {
        self.hub.follow_roster(self.client);
    }

    pub fn refuse(&self, problem: Problem) {
        self.hub.tell(self.client, Event::Refused(problem));
    }

    /// Waits for events, and gives all that are ready. `None` when the connection is to end.
    /// Nothing is lost if it is cancelled.
    pub async fn events(&mut self) -> Option<Vec<Arc<Event>>> {
        while self.next.is_none() {
            let patience = if self.is_named {
                self.hub.limits.idle
            } else {
                self.hub.limits.idle.min(TO_JOIN)
            };
            match timeout_at((self.active + patience).into(), self.queue.recv()).await {
                Ok(post) => self.next = Some(post?),
                Err(_) if self.hub.is_kept_waiting(self.client) => self.active = Instant::now(),
                Err(_) => self.hub.tell(self.client, Event::Bye(Farewell::Idle(patience))),
            }
        }
        let after = self.next.as_ref()?.after;
        let stored = *self.stored.wait_for(|&stored| stored >= after).await.ok()?;

        let mut events = Vec::new();
        while let Some(Post { event, .. }) = self.next.take_if(|post| post.after <= stored) {
            self.is_named |= matches!(*event, Event::Welcome { .. });
            if matches!(*event, Event::Game(..)) {
                self.active = Instant::now();
            }
            events.push(event);
            self.next = self.queue.try_recv().ok();
        }
        Some(events)
    }

    /// Whether [`Self::events`] has something to give, or has ended.
    pub fn has_news(&self) -> bool {
        self.next.is_some() || !self.queue.is_empty() || self.queue.is_closed()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.hub.disconnect(self.client);
        self.hub.open.send_modify(|open| *open -= 1);
    }
}
