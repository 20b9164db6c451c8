// Keeps the count of waiting threads true, on the Inbox tab and in the title, and tells the
// server that an owner is looking. A tab that is left in the background is no such owner.

const PAUSE_MILLISECONDS = 15_000;
const badge = document.getElementById("waiting");
const title = document.title.replace(badge.hidden ? "" : /^\(\d+\) /, "");

function show(count) {
  badge.hidden = count === 0;
  badge.querySelector("b").textContent = count;
  document.title = count ? `(${count}) ${title}` : title;
}

async function recount() {
  try {
    const response = await fetch("waiting");
    if (response.ok) show((await response.json()).waiting);
  } catch {
    // The next round tries again.
  }
}

function noteLook() {
  if (document.hidden) return;
  const headers = { "X-Form-Token": badge.dataset.token };
  fetch("looked", { method: "POST", headers }).catch(() => {});
}

setInterval(recount, PAUSE_MILLISECONDS);
document.addEventListener("waiting", (event) => show(event.detail));
document.addEventListener("visibilitychange", noteLook);
addEventListener("focus", noteLook);
noteLook();
