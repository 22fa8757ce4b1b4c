import { call, pathOf } from "./api.js";
import { stored, ticked } from "./authors.js";
import { count, element, find, quietButton, reporting } from "./dom.js";
import { acceptFiles, formOf } from "./files.js";

const form = find("#question");
let files = [];

/** `inputs` says which of texts, text, candidates, author and reference it takes, and whether each is required. */
function chosenKind() {
  const { value, dataset } = find("[name=kind]:checked");
  const inputs = JSON.parse(dataset.inputs);
  return { name: value, inputs, least: Number(dataset.least), textField: ["texts", "text"].find((name) => name in inputs) };
}

function showFields() {
  const { name, inputs, textField } = chosenKind();
  const select = find("#author");
  const previous = select.value;
  select.replaceChildren(new Option(inputs.author ? "Choose…" : "None", ""), ...stored.map((id) => new Option(id, id)));
  select.value = stored.includes(previous) ? previous : "";
  find("#author-field").hidden = !("author" in inputs);
  find("#questioned").hidden = find("#reading").hidden = !textField;
  find("#optional").hidden = inputs[textField];
  find("#authors-role").textContent = roleOfTicked(inputs);
  for (const settings of form.querySelectorAll("[data-kind]")) settings.hidden = settings.dataset.kind !== name;
}

function roleOfTicked(inputs) {
  if (!("candidates" in inputs)) return "The other ticked authors stand for writers in general. The more there are, the sharper the answer.";
  return `The ticked authors are the candidates.${inputs.candidates ? "" : " With none ticked, it runs without any."}`;
}

function showFiles() {
  const row = (each) => {
    const remove = () => ((files = files.filter((other) => other !== each)), showFiles(), find("#text").focus());
    return element("li", {}, element("bdi", { className: "grows" }, each.path), quietButton("Remove", each.path, remove));
  };
  find("#file-list").replaceChildren(...files.map(row));
}

function authorFields({ inputs, least }) {
  const author = "author" in inputs ? find("#author").value : "";
  const others = ticked().filter((id) => id !== author);
  if (inputs.author && !author) throw new Error("Choose the author in question, in step 2.");
  if (inputs.candidates && others.length < least) throw new Error(`Add and tick at least ${count(least, "author")}, in step 1.`);
  const field = "candidates" in inputs ? "candidates" : "reference";
  return { ...(author && { author }), ...(others.length && { [field]: others }) };
}

/** Only those that were changed. What is no number goes as typed, so that the service says what is wrong. */
function settingsIn(place) {
  const settings = {};
  for (const input of place.querySelectorAll("[name]")) {
    const isNumber = (text) => ["int", "float"].includes(input.dataset.type) && Number.isFinite(Number(text));
    const typed = (text) => (isNumber(text) ? Number(text) : input.dataset.type === "bool" ? text === "true" : text);
    if (input.type === "checkbox") {
      if (input.checked !== input.defaultChecked) settings[input.name] = input.checked;
    } else if (input.value.trim()) {
      settings[input.name] = "list" in input.dataset ? input.value.split(/[\s,]+/).filter(Boolean).map(typed) : typed(input.value);
    }
  }
  return settings;
}

function request(kind) {
  const fields = { ...authorFields(kind), ...settingsIn(find(`[data-kind="${kind.name}"]`)) };
  const { textField, inputs } = kind;
  const [text, title] = [find("#text").value, find("#title").value.trim() || "Pasted text"];
  const pasted = text.trim() ? [{ path: title, file: new Blob([text]) }] : [];
  const given = textField ? [...pasted, ...files] : [];
  if (inputs[textField] && !given.length) throw new Error("Paste the questioned text or choose its file, in step 3.");
  if (!given.length) return fields;
  if (textField === "text" && given.length > 1) throw new Error("This question takes one text; remove the others, in step 3.");
  // The list of past jobs shows this.
  fields.metadata = { title: given[0].path + (given.length > 1 ? ` and ${given.length - 1} more` : "") };
  if (!files.length) return { ...fields, [textField]: textField === "text" ? { title, text } : [{ title, text }] };
  for (const each of pasted) each.path = `${title.replace(/[/\\]/g, " ")}.txt`;
  return formOf(given, { ...fields, ...settingsIn(find("#reading")) });
}

form.onsubmit = reporting(form, async (event) => {
  event.preventDefault();
  const [kind, button] = [chosenKind(), find("#analyse")];
  const body = request(kind);
  button.disabled = true;
  const job = await call("POST", pathOf(kind.name), { body }).finally(() => (button.disabled = false));
  location.hash = `jobs/${job.id}`;
});

acceptFiles(find("#drop-questioned"), (added) => ((files = [...files, ...added]), showFiles()));
find(".kinds").onchange = showFields;
addEventListener("authors-changed", showFields);
showFields();
