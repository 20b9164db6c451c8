// Sends what the shopper does, one turn at a time, and hands each reply to the transcript.

import { confirmForgetting, FORGET } from "./forgetting.js";
import { toast } from "./notice.js";
import { released } from "./pointer.js";
import * as server from "./server.js";
import { say } from "./words.js";

const TOO_LARGE = 413;

export class Conversation {
  #visit;
  #transcript;
  #onUnsent;
  #session;
  // A turn stays here, with its delivery number, until it is answered: even across a reload.
  #unsent = [];
  #busy = false;

  constructor(visit, transcript, onUnsent) {
    this.#visit = visit;
    this.#transcript = transcript;
    this.#onUnsent = onUnsent;
    this.#session = visit.session;
    if (visit.session) transcript.begin();
  }

  async open() {
    const { start, opened } = this.#visit;
    const kept = this.#visit.recall();
    if (kept.outbox && kept.session === this.#session && (kept.session || kept.outbox.length)) {
      this.#unsent = kept.outbox;
      this.#transcript.restore(kept.entries);
    }
    if (this.#session ? start : opened && !this.#unsent.length) this.#begin("add");
    await this.#work(async () => {
      if (!this.#unsent.length) this.#transcript.show(await this.#presentScreen(), "refresh");
    });
  }

  type(text) {
    this.#say(text, text);
  }

  command(name, label) {
    this.#say(`/${name}`, label);
  }

  /** False while a reply is awaited that will replace the button. A tick's leaves it good. */
  press({ action, tick }) {
    if (this.#busy && this.#unsent.at(-1)?.way !== "tick") return false;
    this.#send({ action }, tick ? "tick" : "edit");
    return true;
  }

  choose(action) {
    this.#send({ action }, "edit");
  }

  /** Says that the shop's reply is shown. It takes no focus, since the shopper may be typing. */
  acknowledge(action) {
    this.#send({ action }, "add");
  }

  /** Says that a link was opened. The browser follows it meanwhile, and no reply is shown. */
  opened(action) {
    this.#send({ action }, "unseen");
  }

  get session() {
    return this.#session;
  }

  get busy() {
    return this.#busy;
  }

  #say(text, shown) {
    if (FORGET.test(text)) return confirmForgetting(() => this.#send({ text }, "forget"));
    this.#transcript.say(shown);
    this.#send({ text }, "add");
  }

  #send(said, way) {
    if (!this.#session && !this.#unsent.length) this.#begin("unseen");
    this.#unsent.push(unsentTurn(said, way));
    this.#save();
    if (!this.#busy) this.#work();
  }

  #begin(way) {
    this.#unsent.push(unsentTurn({ text: `/start ${this.#visit.start}`.trim() }, way));
    this.#save();
    this.#visit.start = "";
    this.#visit.begun();
    this.#transcript.begin();
  }

  async #presentScreen() {
    try {
      if (this.#session) return await server.screen(this.#session);
    } catch (refusal) {
      if (refusal.status !== server.UNKNOWN_SESSION) throw refusal;
      this.#keep(undefined);
      this.#transcript.restore([]);
    }
    return server.opening(this.#visit.start);
  }

  async #work(first) {
    this.#busy = this.#transcript.waiting = true;
    await first?.().catch(() => toast(say("refused")));
    while (this.#unsent.length) {
      const { body, way } = this.#unsent[0];
      try {
        await this.#show(await this.#deliver(body), way);
      } catch (refusal) {
        toast(say(refusal.status === TOO_LARGE ? "too-long" : "refused"));
        if (body.text && this.#transcript.unsay(body.text)) this.#onUnsent(body.text);
      }
      this.#unsent.shift();
      this.#save();
    }
    this.#save();
    this.#busy = this.#transcript.waiting = false;
  }

  async #show(message, way) {
    if (way === "forget") {
      this.#transcript.restore([]);
      this.#visit.erase();
      this.#transcript.show(message, "add");
    } else if (way === "tick") {
      await released();
      // With a later press on its way, this reply would show that one as not made.
      const outrun = ["tick", "edit"].includes(this.#unsent[1]?.way) && !message.toast;
      if (!outrun) this.#transcript.show(message, "edit");
    } else if (way !== "unseen") {
      this.#transcript.show(message, way);
    }
  }

  async #deliver(body) {
    try {
      if (this.#session) return await server.turn(this.#session, body);
    } catch (refusal) {
      if (refusal.status !== server.UNKNOWN_SESSION) throw refusal;
    }
    this.#keep(await server.newSession());
    return server.turn(this.#session, body);
  }

  #keep(session) {
    this.#session = session;
    this.#visit.keep(session);
    this.#save();
  }

  #save() {
    const entries = this.#transcript.entries;
    this.#visit.remember({ session: this.#session, outbox: this.#unsent, entries });
  }
}

function unsentTurn(said, way) {
  // Random, not counted up: two tabs may share a session.
  const delivery = Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
  return { body: { delivery, ...said }, way };
}
