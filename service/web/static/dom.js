export const find = (selector, within = document) => within.querySelector(selector);

/** Strings become text nodes, so users' text is never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const hint = (text) => element("span", { className: "hint" }, text);

export const count = (amount, noun) => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;

export const quietButton = (text, subject, onclick) =>
  element("button", { type: "button", className: "quiet", ariaLabel: `${text} ${subject}`, onclick }, text);

/** Wraps a handler, so that what it throws shows in the error line of `place`. */
export const reporting = (place, handler) => async (...given) => {
  const line = find(":scope > .error", place);
  line.textContent = "";
  try {
    await handler(...given);
  } catch (error) {
    if (error.name === "AbortError") return;
    line.textContent = error.message;
    line.scrollIntoView({ block: "nearest" });
  }
};

const shownItems = new WeakMap();

/** Makes a list show `items`. A row whose item is unchanged stays, and so keeps its focus and what is open in it. */
export function showRows(list, items, rowOf) {
  const wanted = new Map(items.map((item) => [JSON.stringify(item), item]));
  for (const row of [...list.children]) if (!wanted.has(shownItems.get(row))) row.remove();
  let next = list.firstElementChild;
  for (const [key, item] of wanted) {
    if (next && shownItems.get(next) === key) next = next.nextElementSibling;
    else shownItems.set(list.insertBefore(rowOf(item), next), key);
  }
  for (let rest; (rest = next); rest.remove()) next = rest.nextElementSibling;
}

/** Asks in a dialog, and gives the text of the button that was pressed. Cancel and Escape give null. */
export function ask(title, content, ...answers) {
  const buttons = answers.map((value, place) => element("button", { value, className: place ? "" : "primary" }, value));
  const cancel = element("button", { value: "", formNoValidate: true, autofocus: true }, "Cancel");
  const row = element("div", { className: "row" }, ...buttons, cancel);
  const dialog = element("dialog", { ariaLabel: title }, element("form", { method: "dialog" }, element("h2", {}, title), ...content, row));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => (dialog.remove(), answer(dialog.returnValue || null))));
}

export const paragraph = (text, className = "") => element("p", { className }, text);

/** A name for use inside a sentence, where a right-to-left one would else change places with its neighbours. */
export const isolated = (name) => `\u2068${name}\u2069`;
