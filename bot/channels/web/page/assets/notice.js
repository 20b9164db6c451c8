// The strip above the text box, and what a screen reader is told.

import { byId, element } from "./element.js";

const TOAST_MILLISECONDS = 6000;
const ANNOUNCEMENT_MILLISECONDS = 20000;
const strip = byId("notice");
const [text, retry] = strip.children;
let fading;

export function announce(words) {
  const told = byId("spoken").appendChild(element("p", {}, words));
  setTimeout(() => told.remove(), ANNOUNCEMENT_MILLISECONDS);
}

export function toast(words) {
  show(words, null);
  fading = setTimeout(clearNotice, TOAST_MILLISECONDS);
}

/** Stays until it is cleared. */
export function warn(words, onRetry) {
  const appears = strip.hidden;
  show(words, onRetry);
  // The strip takes its room from the messages, and must not hide the latest.
  if (appears) byId("scroller").scrollTop += strip.offsetHeight;
}

export function clearNotice() {
  strip.hidden = true;
}

function show(words, onRetry) {
  clearTimeout(fading);
  if (strip.hidden || text.textContent !== words) announce(words);
  text.textContent = words;
  retry.hidden = !onRetry;
  retry.onclick = onRetry;
  strip.hidden = false;
}
