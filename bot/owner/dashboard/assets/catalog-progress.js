// Keeps a bar of progress up to date, and loads the page again when the work has ended.

const PAUSE_MILLISECONDS = 500;
const box = document.querySelector("[data-progress]");

/** Gives the progress, null at its end, or undefined while the server is away. */
async function progress() {
  try {
    const response = await fetch(box.dataset.progress);
    if (response.status === 403) return null;
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

async function follow() {
  const now = await progress();
  const isUploading = document.querySelector(".drop .progress:not([hidden])");
  if (now === null && !isUploading) {
    // Not reload(), which would send a refused form again.
    return location.replace(box.dataset.then);
  }
  if (now) {
    const [label, bar] = box.children;
    if (label.textContent !== now.text) label.textContent = now.text;
    if (now.share) bar.value = now.share;
    else bar.removeAttribute("value");
  }
  setTimeout(follow, PAUSE_MILLISECONDS);
}

if (box) follow();
