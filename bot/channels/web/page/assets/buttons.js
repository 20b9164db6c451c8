// A message's buttons: answers stand out, and ways to move about stay quiet below them.

import { element } from "./element.js";
import { say } from "./words.js";

export function drawButtons(rows, onPress) {
  const draw = (button) => (button.url ? drawLink(button) : drawButton(button, onPress));
  return rows
    .map((row) => row.filter((button) => !button.lines && (onPress || button.url)))
    .filter((row) => row.length)
    .map((row) => {
      const className = row.every((button) => button.aside) ? "asides" : "answers";
      return element("div", { className }, ...row.map(draw));
    });
}

export function pressable(drawn, button, onPress) {
  drawn.addEventListener("click", ({ detail: clicks }) => {
    // The second half of a double tap would land on the next screen's button.
    if (clicks !== 2 && onPress(button.action)) drawn.classList.add("pressed");
  });
  return drawn;
}

function drawButton(button, onPress) {
  const drawn = element(
    "button",
    { className: button.aside ? "aside" : "answer" },
    element("span", {}, button.label),
    button.count && " ",
    button.count && element("span", { className: "count" }, button.count),
  );
  return pressable(drawn, button, onPress);
}

function drawLink({ label, url }) {
  return element(
    "a",
    { className: "link", href: url, target: "_blank", rel: "noopener" },
    label,
    element("span", { className: "unseen" }, ` ${say("new-tab")}`),
  );
}
