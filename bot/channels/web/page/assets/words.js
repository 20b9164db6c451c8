// The page's own words, in the language of the latest message.

import { byId } from "./element.js";

export const setup = JSON.parse(byId("setup").textContent);
export const firstLanguage = document.documentElement.lang;

export const spoken = () => setup.languages[document.documentElement.lang];
export const say = (name) => spoken().words[name];

export function speak(code) {
  if (!Object.hasOwn(setup.languages, code)) return;
  document.documentElement.lang = code;
  document.documentElement.dir = spoken().direction;
  document.title = byId("shop").firstChild.textContent = spoken().shop || say("title");
  document.querySelector(".tagline").textContent = say("tagline");
  byId("role").hidden = !spoken().shop;
  byId("words").placeholder = say("placeholder");
  for (const part of document.querySelectorAll("[data-text]")) {
    part.textContent = say(part.dataset.text);
  }
  for (const part of document.querySelectorAll("[data-label]")) {
    part.setAttribute("aria-label", say(part.dataset.label));
    if (part.matches("button")) part.title = say(part.dataset.label);
  }
}
