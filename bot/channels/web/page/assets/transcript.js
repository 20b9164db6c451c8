// The messages on the page. As in Telegram, a tap edits the live one and typing adds a new one.

import { byId, element } from "./element.js";
import { drawMessage, textOf } from "./message.js";
import { announce, toast } from "./notice.js";
import { say } from "./words.js";

const MOST_ENTRIES = 40;
const MARGIN_PIXELS = 12;
// Above this, what the shopper typed would push the reply off a phone's screen.
const TALLEST_KEPT_PIXELS = 120;
const CONTROLS = "button, a";

export class Transcript {
  /** Each is `{ said }` or `{ message }`, and has the child of the list at the same place. */
  entries = [];
  #list = byId("transcript");
  #scroller = byId("scroller");
  #onPress;
  #onMessage;

  constructor(onPress, onMessage) {
    this.#onPress = onPress;
    this.#onMessage = onMessage;
  }

  set waiting(waiting) {
    this.#list.ariaBusy = waiting;
    byId("waiting").hidden = !waiting;
    if (waiting && this.entries.at(-1)?.said) this.#scrollToEnd();
    if (!waiting) this.#list.querySelector(".pressed")?.classList.remove("pressed");
  }

  /** The page's welcome makes room for the conversation. */
  begin() {
    document.body.classList.add("begun");
  }

  restore(entries) {
    this.entries = [];
    this.#list.replaceChildren();
    for (const entry of entries) this.#add(entry);
  }

  say(said) {
    this.#add({ said });
    this.#scrollToEnd();
  }

  unsay(said) {
    const place = this.entries.findLastIndex((entry) => entry.said === said);
    if (place >= 0) this.#remove(place);
    return place >= 0;
  }

  /** `way` is "add", "edit" after a tap, or "refresh" when the page has just loaded. */
  show(message, way) {
    const live = this.entries.at(-1)?.message;
    // A reply with no buttons, such as an apology, must not take the shopper's buttons away.
    const replaces = way !== "add" && live?.buttons.length && message.buttons.length;
    const controls = [...(this.#list.lastChild?.querySelectorAll(CONTROLS) ?? [])];
    const focused = controls.indexOf(document.activeElement);
    const scrolled = this.#scroller.scrollTop;
    if (replaces) this.#remove(this.entries.length - 1);
    const drawn = this.#add({ message });

    // After a tick or a turned page, the shopper's place in the message is kept.
    const adjusted = way === "edit" && replaces && haveSameHeadings(live, message);
    const sameControl = adjusted && drawn.querySelectorAll(CONTROLS)[focused];
    if (adjusted) this.#scroller.scrollTop = scrolled;
    else this.#reveal(drawn);
    if (way === "edit") (sameControl || drawn).focus({ preventScroll: true });
    if (way === "add" || sameControl) announce(textOf(message));
    if (message.toast) toast(message.toast);
  }

  #scrollToEnd() {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  #reveal(drawn) {
    const before = drawn.previousSibling;
    const withSaid = before?.matches(".said") && before.offsetHeight < TALLEST_KEPT_PIXELS;
    const first = withSaid ? before : drawn;
    const fitsUnderTagline = drawn.offsetTop + drawn.offsetHeight < this.#scroller.clientHeight;
    this.#scroller.scrollTop = fitsUnderTagline ? 0 : first.offsetTop - MARGIN_PIXELS;
    drawn.classList.add("arriving");
  }

  #add(entry) {
    if (entry.message) this.#onMessage(entry.message);
    if (entry.message?.buttons.length) this.#retireButtons();
    if (this.entries.length === MOST_ENTRIES) this.#remove(0);
    this.entries.push(entry);
    return this.#list.appendChild(
      entry.message ? drawMessage(entry.message, this.#onPress) : drawSaid(entry.said),
    );
  }

  #remove(place) {
    this.entries.splice(place, 1);
    this.#list.children[place].remove();
  }

  #retireButtons() {
    [...this.#list.children].forEach((drawn, place) => {
      if (drawn.querySelector("button")) {
        drawn.replaceWith(drawMessage(this.entries[place].message, null));
      }
    });
  }
}

function haveSameHeadings(...messages) {
  const [one, other] = messages.map(({ lines }) =>
    lines.flat().flatMap((span) => (span.bold ? span.text : [])).join("\n"),
  );
  return one !== "" && one === other;
}

function drawSaid(said) {
  const speaker = element("span", { className: "unseen" }, `${say("you")} `);
  return element("p", { className: "said" }, speaker, element("bdi", {}, said));
}
