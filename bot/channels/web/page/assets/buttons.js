// A message's buttons: answers stand out, and ways to move about stay quiet below them.

import { element } from "./element.js";
import { say } from "./words.js";

export function drawButtons(rows, onPress) {
  const shown = rows
    .map((row) => row.filter((button) => !button.lines && (onPress || button.url)))
    .filter((row) => row.length);
  const isQuiet = (row) => row.every((button) => button.aside);
  const draw = (button) => (button.url ? drawLink(button) : drawButton(button, onPress));
  const groups = [];
  for (const row of shown) {
    const className = isQuiet(row) ? "asides" : "answers";
    // Quiet rows flow together; a row of answers is the engine's own layout.
    if (className === "answers" || groups.at(-1)?.className !== className) {
      groups.push(element("div", { className }));
    }
    groups.at(-1).append(...row.map(draw));
  }
  return groups;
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
