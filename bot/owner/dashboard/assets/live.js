// Keeps each [data-live] element as the server would now draw it. Its children need ids: only
// those that differ are replaced, so that a screen reader hears the news alone.

const PAUSE_MILLISECONDS = 3000;

function freshPage() {
  // Unlike DOMParser, this may parse markup under a policy that allows no Trusted Types.
  const request = new XMLHttpRequest();
  request.open("GET", location.href);
  request.responseType = "document";
  request.timeout = 5 * PAUSE_MILLISECONDS;
  request.send();
  return new Promise((resolve) => (request.onloadend = () => resolve(request.response)));
}

function patch(region, fresh) {
  const wanted = [...fresh.children].map((child) => {
    const old = document.getElementById(child.id);
    return old?.isEqualNode(child) ? old : child;
  });
  const leaving = [...region.children].filter((child) => !wanted.includes(child));
  const focused = leaving.find((child) => child.contains(document.activeElement));
  for (const child of leaving) child.remove();
  wanted.forEach((child, at) => {
    if (region.children[at] !== child) region.insertBefore(child, region.children[at] ?? null);
  });
  if (!focused) return;
  document.getElementById(focused.id)?.querySelector("a, button")?.focus({ preventScroll: true });
}

async function refresh() {
  const page = await freshPage();
  const regions = [...document.querySelectorAll("[data-live]")];
  const isWhole = regions.every((region) => page?.getElementById(region.id));
  document.getElementById("stale").hidden = isWhole;
  if (!isWhole) return;
  // A box that is in view stays where it is, under the owner's fingers, as lines come above it.
  const steady = document.querySelector("[data-steady]");
  const before = steady?.getBoundingClientRect();
  for (const region of regions) patch(region, page.getElementById(region.id));
  const after = steady?.getBoundingClientRect();
  if (before?.height && after.height && before.top < innerHeight) scrollBy(0, after.top - before.top);
  const count = Number(page.querySelector("#waiting b").textContent);
  document.dispatchEvent(new CustomEvent("waiting", { detail: count }));
}

function keepFresh() {
  setTimeout(async () => {
    if (!document.hidden) await refresh();
    keepFresh();
  }, PAUSE_MILLISECONDS);
}

keepFresh();
