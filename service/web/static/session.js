// What this tab remembers: the key, and the work in hand. It outlasts a reload, and ends with the tab or the key.
const PREFIX = "wordprint-";
let isLeaving = false;

export const recall = (name) => JSON.parse(sessionStorage.getItem(PREFIX + name));

export function remember(name, value) {
  sessionStorage.removeItem(PREFIX + name);
  try {
    if (value !== null && !isLeaving) sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // A text beyond the browser's quota can still be analysed. It is only not kept over a reload.
  }
}

const names = () => Object.keys(sessionStorage).filter((name) => name.startsWith(PREFIX));

export const isInUse = () => names().length > 0;

/** Starts afresh, so that whoever signs in next finds nothing of this person's. `message` greets them. */
export function signOut(message = null) {
  if (isLeaving) return;
  for (const name of names()) sessionStorage.removeItem(name);
  remember("greeting", message);
  isLeaving = true;
  for (const field of document.querySelectorAll("input, textarea")) field.value = "";
  document.body.hidden = true;
  location.replace(location.pathname);
}

// The Back button can revive the page that was left.
addEventListener("pageshow", (event) => event.persisted && isLeaving && location.reload());
