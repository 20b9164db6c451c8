// A thread with the shop: its replies are fetched while it is open, and the text box says who hears.

import { byId } from "./element.js";
import { UNKNOWN_SESSION } from "./server.js";
import { firstLanguage, say } from "./words.js";

const PATIENCE_MILLISECONDS = 30000;
const SHORTEST_POLL_MILLISECONDS = 3000;
const FAILURE_MILLISECONDS = 10000;
const LOOK_MILLISECONDS = 100;

export class Thread {
  #conversation;
  #transcript;
  #onNews;
  #after = 0;
  #wanted = false;
  #polling = false;

  constructor(conversation, transcript, onNews) {
    this.#onNews = onNews;
    this.#conversation = conversation;
    this.#transcript = transcript;
  }

  /** Sees every message that is drawn, including those that a reload brings back. */
  follow(message) {
    this.#after = Math.max(this.#after, message.number ?? 0);
    if (!message.buttons.length) return;
    const talking = message.thread === "talking";
    byId("words").placeholder = say(talking ? "placeholder-shop" : "placeholder");
    if (!message.thread) return;
    this.#onNews(true, false);
    this.listen();
  }

  /** Polls until the server says that no thread is open. */
  async listen() {
    this.#wanted = true;
    if (this.#polling) return;
    this.#polling = true;
    while (this.#wanted) {
      do await sleep(LOOK_MILLISECONDS);
      while (this.#conversation.busy);
      this.#wanted = false;
      const [session, pace] = [this.#conversation.session, sleep(SHORTEST_POLL_MILLISECONDS)];
      const news = session ? await poll(session, this.#after) : {};
      this.#wanted ||= !news || news.open;
      if (news && !news.action) this.#onNews(Boolean(news.open), false);
      // Lines that a turn has overtaken are fetched again: it may have deleted them.
      if (!news) await sleep(FAILURE_MILLISECONDS);
      else if (news.action && !this.#conversation.busy) this.#show(news);
      else if (news.action) this.#wanted = true;
      else if (news.open) await pace;
    }
    this.#polling = false;
  }

  #show({ open, lines, action, unseen }) {
    // A new tab has none of what the shopper wrote, and the replies would make no sense alone.
    const isNewTab = !this.#after && !this.#transcript.entries.some((entry) => entry.said);
    for (const { number, said, message } of lines) {
      if (message) this.#transcript.show({ ...message, number }, "add");
      else if (isNewTab) this.#transcript.say(said);
    }
    this.#onNews(open, unseen);
    this.#conversation.acknowledge(action);
  }
}

// Unlike a turn, it fails quietly: the shopper has done nothing that waits for it.
async function poll(session, after) {
  const query = new URLSearchParams({ lang: firstLanguage, after });
  try {
    const response = await fetch(`api/chat/thread?${query}`, {
      headers: { Authorization: `Bearer ${session}` },
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    });
    return response.status === UNKNOWN_SESSION ? {} : response.ok && (await response.json());
  } catch {
    return null;
  }
}

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
