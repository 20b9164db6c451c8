// The chat's HTTP API. Every call is safe to repeat, so each is tried until it is answered.

import { clearNotice, warn } from "./notice.js";
import { firstLanguage, say, setup } from "./words.js";

const PATIENCE_MILLISECONDS = 15000;
const LONGEST_PAUSE_SECONDS = 15;
export const UNKNOWN_SESSION = 401;
const TOO_SLOW = 408;
const TOO_OFTEN = 429;
const WORTH_RETRYING = [TOO_SLOW, TOO_OFTEN];

class Refusal extends Error {
  constructor(status) {
    super(`HTTP ${status}`);
    this.status = status;
  }
}

export const opening = (start) => call("GET", "opening", { query: { start } });
export const newSession = async () => (await call("POST", "sessions", {})).session;
export const screen = (session) => call("GET", "screen", { session });
export const turn = (session, body) => call("POST", "turns", { session, body });

async function call(method, route, { session, body, query }) {
  const address = `api/chat/${route}?${new URLSearchParams({ lang: firstLanguage, ...query })}`;
  const headers = { "Content-Type": "application/json", ...setup.headers };
  if (session) headers.Authorization = `Bearer ${session}`;
  for (let failures = 0; ; failures++) {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const { status, reply, wait } = await attempt(address, {
      method,
      headers,
      signal,
      body: JSON.stringify(body),
    });
    if (reply) {
      clearNotice();
      return reply;
    }
    if (status >= 400 && status <= 500 && !WORTH_RETRYING.includes(status)) {
      throw new Refusal(status);
    }
    // The random part keeps shoppers from all coming back at the same moment.
    const backoff = Math.min(2 ** failures, LONGEST_PAUSE_SECONDS) * (0.5 + Math.random() / 2);
    await pause(Math.max(wait, backoff), say(status === TOO_OFTEN ? "busy" : "offline"));
  }
}

async function attempt(address, options) {
  try {
    const response = await fetch(address, options);
    const wait = Number(response.headers.get("Retry-After")) || 0;
    return { status: response.status, wait, reply: response.ok && (await response.json()) };
  } catch {
    return { status: 0, wait: 0 };
  }
}

async function pause(seconds, reason) {
  const over = new AbortController();
  await new Promise((resolve) => {
    warn(reason, resolve);
    setTimeout(resolve, seconds * 1000);
    addEventListener("online", resolve, { signal: over.signal });
  });
  over.abort();
}
