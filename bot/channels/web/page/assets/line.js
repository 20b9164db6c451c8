// One line of a message. The signs that plain text has to lean on become colour and columns.

import { element } from "./element.js";

const MARKS = { "✓": "good", "+": "good", "✗": "bad", "−": "bad", "★": "star", "•": "plain" };
// A line of a right-to-left message begins with an invisible mark.
const MARKED = /^\u200f?([✓+✗−★•]) (.*)$/s;
const NEXT_COMPARED = / · (?=[②③] )/;
const DOT = " · ";

export function drawLine(line) {
  const [first, ...others] = line;
  if (first.bold) return element("h2", {}, ...drawSpans(line));
  const [, mark, rest] = first.text.match(MARKED) ?? [];
  if (mark) {
    return element(
      "p",
      { className: "marked" },
      element("span", { className: `mark ${MARKS[mark]}` }, `${mark} `),
      element("span", {}, ...drawSpans([{ ...first, text: rest }, ...others])),
    );
  }
  const cells = others.length ? [] : first.text.split(NEXT_COMPARED);
  if (cells.length < 2) return element("p", {}, ...drawSpans(line));
  const columns = cells.map((text) => element("span", {}, `${text} `));
  return element("p", { className: "columns" }, ...columns);
}

export function drawSpans(spans) {
  return spans.map(({ text, bold, italic }, place) => {
    if (spans[place - 1]?.bold && text.startsWith(DOT)) {
      return element("span", { className: "price" }, ` ${text.slice(DOT.length)}`);
    }
    return element(bold ? "b" : italic ? "em" : "span", {}, text);
  });
}
