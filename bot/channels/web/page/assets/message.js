// One of the server's messages, drawn. Its text only ever becomes text nodes.

import { drawButtons, pressable } from "./buttons.js";
import { element } from "./element.js";

const MARKS = { "✓": "good", "+": "good", "✗": "bad", "−": "bad", "★": "star", "•": "plain" };
// A line of a right-to-left message begins with an invisible mark.
const MARKED = /^\u200f?([✓+✗−★•]) (.*)$/s;

export const textOf = (message) =>
  message.lines.map((line) => line.map((span) => span.text).join("")).join("\n");

/** With no `onPress`, the message is an earlier one and keeps only its links. */
export function drawMessage(message, onPress) {
  const drawn = element(
    "article",
    { className: "message", tabIndex: -1, dir: message.right_to_left ? "rtl" : "ltr" },
    message.picture && drawPicture(message.picture, "picture"),
    element("div", { className: "text" }, ...drawLines(message, onPress)),
    ...drawButtons(message.buttons, onPress),
  );
  if (message.language) drawn.lang = message.language;
  else drawn.removeAttribute("dir");
  return drawn;
}

function drawLines({ lines, buttons }, onPress) {
  const products = buttons.flat().filter((button) => button.lines);
  return lines.map((line, number) => {
    const product = products.find((button) => button.lines.includes(number));
    if (!product) return line.length ? drawLine(line) : element("div", { className: "gap" });
    return number === product.lines[0] && drawProduct(product, lines, onPress);
  });
}

function drawLine(line) {
  const [, mark, rest] = line[0].text.match(MARKED) ?? [];
  if (!mark || line[0].bold) return element(line[0].bold ? "h2" : "p", {}, ...line.map(drawSpan));
  const spans = [{ ...line[0], text: rest }, ...line.slice(1)].map(drawSpan);
  return element(
    "p",
    { className: "marked" },
    element("span", { className: `mark ${MARKS[mark]}` }, `${mark} `),
    element("span", {}, ...spans),
  );
}

const drawSpan = ({ text, bold, italic }) => element(bold ? "b" : italic ? "em" : "span", {}, text);

function drawProduct(button, lines, onPress) {
  const rows = button.lines.map((number) => element("span", {}, ...lines[number].map(drawSpan)));
  const drawn = element(
    onPress ? "button" : "div",
    { className: "product" },
    button.picture && drawPicture(button.picture, "thumbnail"),
    element("span", { className: "about" }, ...rows),
  );
  return onPress ? pressable(drawn, button, onPress) : drawn;
}

function drawPicture(address, className) {
  // The title is right beside it, so a screen reader loses nothing by passing it over.
  const picture = element("img", { className, alt: "", decoding: "async", src: address });
  picture.addEventListener("error", () => picture.remove());
  return picture;
}
