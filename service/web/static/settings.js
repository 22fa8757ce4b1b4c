// Reading the settings as they were typed.

/** Only those that were changed. What is no number goes as typed, so that the service says what is wrong. */
export function settingsIn(place) {
  const settings = {};
  for (const input of place.querySelectorAll("[name]")) {
    const { type } = input.dataset;
    if (input.type === "checkbox") {
      if (input.checked !== input.defaultChecked) settings[input.name] = input.checked;
    } else if (input.value.trim()) {
      settings[input.name] = "list" in input.dataset ? itemsOf(input.value, type).map((item) => typed(item, type)) : typed(input.value, type);
    }
  }
  return settings;
}

function itemsOf(text, type) {
  // "1,500" is one number, but "250,500" and "1, 500" are two.
  if (type === "int") text = text.replace(/(?<![\d,])(\d{1,2}),(\d{3})(?!\d|,\d)/g, "$1$2");
  // An item such as "address=Full Name" may hold spaces.
  return text.split(text.includes("=") ? /\s*,\s*/ : /[\s,]+/).filter(Boolean);
}

function typed(text, type) {
  if (type === "bool") return text === "true";
  const digits = { int: text.replace(/(?<=\d),(?=\d{3}\b)/g, ""), float: text.replace(",", ".") }[type];
  return Number.isFinite(Number(digits)) ? Number(digits) : text;
}
