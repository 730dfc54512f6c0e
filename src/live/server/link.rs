//! A connection's link to the hub. TCP clients and browsers both use it, so the same rate limits
//! and idle timeouts apply to both.

use std::{net::IpAddr, sync::Arc, time::Instant};

use tokio::{
    sync::{mpsc, watch},
    time::timeout_at,
};

use super::{
    hub::{Hub, QueuedEvent},
    limits::{JOIN_TIMEOUT, MAX_IGNORED_MESSAGES, RateLimit},
};
use crate::live::lobby::{ClientId, CloseReason, Event, Refusal, Request};

/// One client's handle on the hub. Dropping it disconnects the client.
pub struct Link {
    hub: Arc<Hub>,
    client: ClientId,
    queue: mpsc::Receiver<QueuedEvent>,
    /// An event that has been taken from the queue but not yet returned. It is kept here so that
    /// cancelling [`Self::events`] cannot lose it.
    next: Option<QueuedEvent>,
    saves_written: watch::Receiver<u64>,
    messages: RateLimit,
    chat: RateLimit,
    /// How many messages have been ignored since the client last paused for a second.
    ignored: u32,
    last_message: Instant,
    /// When the client last sent something or its game last changed. The idle timeout counts from
    /// then.
    last_activity: Instant,
    is_named: bool,
    /// Whether the client answers pings, which show that it is connected even when it sends
    /// nothing.
    pub has_heartbeat: bool,
}

impl Link {
    /// Registers a new client with the hub, or returns the reason why it is turned away.
    pub fn open(hub: Arc<Hub>, address: IpAddr) -> Result<Self, CloseReason> {
        let (client, queue) = hub.admit(address)?;
        let now = Instant::now();
        hub.open_links.send_modify(|open| *open += 1);
        Ok(Self {
            client,
            queue,
            next: None,
            saves_written: hub.saves_written.clone(),
            messages: RateLimit::for_messages(now),
            chat: RateLimit::for_chat(now),
            ignored: 0,
            last_message: now,
            last_activity: now,
            is_named: false,
            has_heartbeat: false,
            hub,
        })
    }

    /// Counts a message of any kind against the rate limit, and restarts the idle timeout. Returns
    /// true if the message is within the limit, and false if it has to be ignored. The client is
    /// warned at the first ignored message, and disconnected after [`MAX_IGNORED_MESSAGES`] without
    /// a second's pause.
    pub fn accepts_message(&mut self) -> bool {
        let now = Instant::now();
        let pause = now - self.last_message;
        self.last_message = now;
        self.last_activity = now;
        if pause.as_secs() > 0 {
            self.ignored = 0;
        }
        if self.messages.take(now) {
            return true;
        }
        self.ignored += 1;
        match self.ignored {
            1 => self.refuse(Refusal::TooFast),
            MAX_IGNORED_MESSAGES => self.hub.tell(self.client, Event::Bye(CloseReason::Flooding)),
            _ => {}
        }
        false
    }

    /// Passes a request to the hub. A request that reaches other people is refused if the client is
    /// over the chat rate limit.
    pub async fn request(&mut self, request: Request) {
        let reaches_others = matches!(
            request,
            Request::Say { .. }
                | Request::Challenge { .. }
                | Request::Call { name: Some(_) }
                | Request::Decline { .. }
        );
        if reaches_others && !self.chat.take(Instant::now()) {
            return self.refuse(Refusal::TooChatty);
        }
        self.hub.request(self.client, request).await;
    }

    pub fn subscribe_to_roster(&self) {
        self.hub.subscribe_to_roster(self.client);
    }

    pub fn subscribe_to_situation(&self) {
        self.hub.subscribe_to_situation(self.client);
    }

    pub fn refuse(&self, refusal: Refusal) {
        self.hub.tell(self.client, Event::Refused(refusal));
    }

    /// Waits for events and returns all that are ready, or `None` when the connection is to end. No
    /// event is lost if the wait is cancelled.
    pub async fn events(&mut self) -> Option<Vec<Arc<Event>>> {
        while self.next.is_none() {
            let idle_timeout = if self.is_named {
                self.hub.limits.idle
            } else {
                self.hub.limits.idle.min(JOIN_TIMEOUT)
            };
            let deadline = self.last_activity + idle_timeout;
            let has_heartbeat = self.has_heartbeat && self.is_named;
            match timeout_at(deadline.into(), self.queue.recv()).await {
                Ok(queued) => self.next = Some(queued?),
                Err(_) if self.hub.is_exempt_from_idle_timeout(self.client, has_heartbeat) => {
                    self.last_activity = Instant::now()
                }
                Err(_) => self.hub.tell(self.client, Event::Bye(CloseReason::Idle(idle_timeout))),
            }
        }
        let after_saves = self.next.as_ref()?.after_saves;
        let saves_written =
            *self.saves_written.wait_for(|&written| written >= after_saves).await.ok()?;

        let mut events = Vec::new();
        while let Some(QueuedEvent { event, .. }) =
            self.next.take_if(|queued| queued.after_saves <= saves_written)
        {
            self.is_named |= matches!(*event, Event::Welcome { .. });
            if matches!(*event, Event::Game(..)) {
                self.last_activity = Instant::now();
            }
            events.push(event);
            self.next = self.queue.try_recv().ok();
        }
        Some(events)
    }

    /// Returns true if an event is waiting for [`Self::events`], or the queue has been closed.
    pub fn has_events(&self) -> bool {
        self.next.is_some() || !self.queue.is_empty() || self.queue.is_closed()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.hub.disconnect(self.client);
        self.hub.open_links.send_modify(|open| *open -= 1);
    }
}
