// The two menus in the header. The server says what is in them.

import { byId, element } from "./element.js";
import { setup, spoken } from "./words.js";

export function fillMenus(conversation) {
  const languages = Object.entries(setup.languages).map(([code, { name, action }]) => {
    const drawn = item(name, () => conversation.choose(action));
    drawn.lang = code;
    if (code === document.documentElement.lang) drawn.setAttribute("aria-current", "true");
    return drawn;
  });
  const commands = spoken().commands.map(([name, label]) =>
    item(label, () => conversation.command(name, label)),
  );
  byId("languages").replaceChildren(...languages);
  byId("commands").replaceChildren(...commands);
}

function item(label, onChoice) {
  const drawn = element("button", {}, element("bdi", {}, label));
  drawn.addEventListener("click", () => {
    drawn.parentElement.hidePopover();
    onChoice();
  });
  return drawn;
}
