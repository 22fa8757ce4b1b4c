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
