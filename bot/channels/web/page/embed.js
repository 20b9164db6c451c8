// Runs on the shop's own page. The server wraps it in a function that gives it `setup`.

const script = document.currentScript;
const home = new URL(".", script.src);
const STORAGE_KEY = `whichone:${home}`;
const VERSION = 1;
const SVG = "http://www.w3.org/2000/svg";
const BUBBLE = "M12 21a9 9 0 1 0-7.9-4.7L3 21l4.8-1.1A9 9 0 0 0 12 21ZM8.3 12.2l2.6 2.6 4.8-5.2";

if (location.origin !== home.origin && !setup.origins.includes(location.origin)) {
  console.error(`Whichone: add ${location.origin} to WHICHONE_WEB_ORIGINS to show the chat here.`);
  return;
}

const wanted = [script.dataset.lang, document.documentElement.lang, setup.language];
const language = wanted
  .map((code) => code?.toLowerCase().split(/[-_]/)[0])
  .find((code) => Object.hasOwn(setup.languages, code));
const words = setup.languages[language];

const host = document.createElement("whichone-chat");
const launcher = document.createElement("button");
const panel = document.createElement("dialog");
// Shown until the chat has loaded. If it never does, a phone still needs a way out.
const cancel = document.createElement("button");
const phone = matchMedia("(max-width: 520px), (max-height: 520px)");
let frame = null;
let start = "";

// The session id is kept here, in the shop's own storage: a browser may deny a frame any.
let kept = { version: VERSION };
function recall() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY));
    if (stored?.version === VERSION) kept = stored;
  } catch {
    // Storage is denied here too, so the conversation lasts as long as the page.
  }
  return kept;
}

function keep(changes) {
  kept = { ...recall(), ...changes };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
  } catch {
    // As above.
  }
}

function open(payload) {
  // The tag's own payload is used once, or each reload of the page would begin afresh.
  const own = script.dataset.start;
  start = payload || (own && own !== recall().start ? own : "");
  if (!cancel.hidden || start) {
    cancel.hidden = false;
    frame?.remove();
    frame = document.createElement("iframe");
    frame.title = words.title;
    frame.src = `${home}?${new URLSearchParams({ embedded: "yes", lang: language })}`;
    panel.append(frame);
  }
  // Where the chat covers the page, the page must be out of a keyboard's reach too.
  if (!panel.open) phone.matches ? panel.showModal() : panel.show();
  showState();
  frame.focus();
}

function showState() {
  launcher.ariaExpanded = panel.open;
  launcher.lastChild.textContent = panel.open ? words.close : words.open;
}

function hear({ source, origin, data }) {
  if (!frame || source !== frame.contentWindow || origin !== home.origin) return;
  if (data.type === "ready") {
    cancel.hidden = true;
    source.postMessage({ session: recall().session, start }, home.origin);
    if (start && script.dataset.start) keep({ start: script.dataset.start });
    start = "";
  }
  if (data.type === "session") keep({ session: data.session });
  if (data.type === "close") panel.close();
}

function mount() {
  const icon = document.createElementNS(SVG, "svg");
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.ariaHidden = true;
  icon.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", BUBBLE);
  launcher.append(icon, document.createElement("span"));
  launcher.addEventListener("click", () => (panel.open ? panel.close() : open()));
  cancel.textContent = words.close;
  cancel.addEventListener("click", () => panel.close());
  panel.append(cancel);
  panel.ariaLabel = words.title;
  panel.addEventListener("close", () => {
    showState();
    launcher.focus();
  });
  showState();

  // A constructed sheet needs no exception in the shop's Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(setup.style);
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.append(launcher, panel);
  host.lang = language;
  if (setup.color) host.style.setProperty("--brand", setup.color);
  document.body.append(host);
}

addEventListener("message", hear);
document.addEventListener("click", (event) => {
  const opener = event.target.closest?.("[data-whichone]");
  if (!opener) return;
  event.preventDefault();
  open(opener.dataset.whichone);
});
if (document.body) mount();
else addEventListener("DOMContentLoaded", mount);
