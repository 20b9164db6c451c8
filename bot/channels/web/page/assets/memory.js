// What the browser keeps. Where it allows no storage, the chat works and a reload forgets.

const VERSION = 1;
const KEY = `whichone:${location.pathname}`;

function savedIn(storage) {
  return {
    read() {
      try {
        const stored = JSON.parse(window[storage].getItem(KEY));
        return stored?.version === VERSION ? stored : {};
      } catch {
        return {};
      }
    },
    write(fields) {
      try {
        window[storage].setItem(KEY, JSON.stringify({ version: VERSION, ...fields }));
      } catch {
        // Denied or full.
      }
    },
  };
}

/** Only the session id outlives the tab. What was typed does not stay on a shared computer. */
export const lasting = savedIn("localStorage");
export const thisTab = savedIn("sessionStorage");
