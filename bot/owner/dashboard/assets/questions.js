// The trial chat, the count of a need's products, and the colour picker.

const TYPING_MILLISECONDS = 300;
const byId = (id) => document.getElementById(id);

// The frame is the chat as embed.js shows it, so it keeps nothing in this browser.
function mountTrial(panel, launcher) {
  const frame = panel.querySelector("iframe");
  const wide = matchMedia("(min-width: 75rem)");

  function open() {
    if (!frame.src) frame.src = frame.dataset.src;
    // Beside the editor, it must not take the focus as `show` would.
    if (wide.matches) panel.open = true;
    else panel.showModal();
    launcher.hidden = true;
  }

  function close() {
    panel.close();
    launcher.hidden = false;
  }

  function fit() {
    close();
    if (wide.matches) open();
  }

  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    if (data.type === "ready") source.postMessage({ start: frame.dataset.start }, location.origin);
    if (data.type === "close") {
      close();
      launcher.focus();
    }
  });
  panel.addEventListener("close", () => (launcher.hidden = panel.open));
  launcher.addEventListener("click", () => {
    open();
    frame.focus();
  });
  wide.addEventListener("change", fit);
  fit();
}

function followNeed(fits) {
  const form = fits.closest("form");
  let timer;
  let latest;

  async function count() {
    const body = new URLSearchParams(new FormData(form));
    const asked = (latest = fetch(fits.dataset.address, { method: "POST", body }));
    const response = await asked.catch(() => null);
    const isCount = response?.ok && response.headers.get("Content-Type").startsWith("text/plain");
    const text = isCount ? await response.text() : "…";
    if (asked === latest) fits.textContent = text;
  }

  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(count, TYPING_MILLISECONDS);
  });
}

function followColor(swatch) {
  const field = swatch.form.elements.color;
  swatch.addEventListener("input", () => (field.value = swatch.value));
  field.addEventListener("input", () => {
    if (/^#[0-9a-f]{6}$/i.test(field.value)) swatch.value = field.value;
  });
}

mountTrial(byId("trial"), byId("try"));
if (byId("fits")) followNeed(byId("fits"));
if (byId("swatch")) followColor(byId("swatch"));
