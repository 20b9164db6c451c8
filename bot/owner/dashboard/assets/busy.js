// Shows that a pressed button is at work, and ignores a second press, which would only be refused.

// A request that the owner has stopped gives no sign, and must not lock the page for good.
const LONGEST_MILLISECONDS = 60_000;
const busy = () => document.querySelector("button[aria-busy]");
const release = () => busy()?.removeAttribute("aria-busy");

addEventListener("submit", (event) => {
  if (busy()) return event.preventDefault();
  if (event.target.method === "post") event.submitter?.setAttribute("aria-busy", "true");
  setTimeout(release, LONGEST_MILLISECONDS);
});
// A page that the browser kept for Back is waiting for nothing.
addEventListener("pageshow", release);
