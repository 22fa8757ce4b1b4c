// The question: which fields it needs, and the request that they make.
import { call, pathOf } from "./api.js";
import { ticked, usable } from "./authors.js";
import { count, element, find, quietButton, reporting, showRows } from "./dom.js";
import { acceptFiles, describe, formOf } from "./files.js";
import { recall, remember } from "./session.js";
import { settingsIn } from "./settings.js";

const MOST_EXHIBITS = 30;
const form = find("#question");
const radios = [...document.querySelectorAll("[name=kind]")];
// Each question has its own chosen person, so that one never acts on another.
const persons = recall("persons") ?? {};
let files = [];

/** `inputs` says which of texts, text, candidates, author and reference a kind takes, and whether each is required. */
export const kinds = Object.fromEntries(
  radios.map(({ value: name, dataset }) => {
    const about = JSON.parse(dataset.about);
    return [name, { name, ...about, textField: ["texts", "text"].find((field) => field in about.inputs) }];
  }),
);

const chosenKind = () => kinds[radios.find((radio) => radio.checked).value];

const chosenPerson = (kind) => (usable().includes(persons[kind.name]) ? persons[kind.name] : "");

/** A style test needs a text or a person, although neither is required alone. */
const needsText = (kind) => kind.inputs[kind.textField] || (kind.inputs.author === false && !chosenPerson(kind));

/** Who can be offered as a reference: the unticked beside candidates, or else the ticked. A verification needs no offer. */
function bystanders({ inputs }) {
  if (!("reference" in inputs) || "author" in inputs) return [];
  return "candidates" in inputs ? [...new Set(usable()).difference(new Set(ticked()))] : ticked();
}

function showFields() {
  const kind = chosenKind();
  const { name, inputs, textField, person } = kind;
  find("#authors-role").textContent = kind.people;
  find("#step-3").textContent = !textField ? "Settings" : `${kind.claims ? "The submissions" : "The text in question"}${needsText(kind) ? "" : " (optional)"}`;
  find("#questioned").hidden = !textField;
  find("#questioned-folder").hidden = textField !== "texts";
  find("#reading").hidden = !textField || !files.length;
  find("#reference-field").hidden = !bystanders(kind).length;
  find("#reference-field span").textContent = `The ${"candidates" in inputs ? "unticked" : "ticked"} people wrote none of this: use them to show how writers differ`;
  find("#author-field").hidden = !person;
  if (person) {
    find("#author-field span").textContent = person[0];
    showRows(find("#author"), [[person[1], ""], ...usable().map((id) => [id, id])], (option) => new Option(...option));
    find("#author").value = chosenPerson(kind);
  }
  for (const settings of form.querySelectorAll("[data-kind]")) settings.hidden = settings.dataset.kind !== name;
}

function setFiles(chosen) {
  const row = (each) => {
    const remove = () => (setFiles(files.filter((other) => other !== each)), find("#text").focus());
    return element("li", {}, element("bdi", { className: "grows" }, each.path), quietButton("Remove", each.path, remove));
  };
  files = chosen;
  find("#file-list").replaceChildren(...files.map(row));
  const exhibit = (path) => element("label", { className: "setting" }, `Exhibit label of ${path}`, element("input", { name: path }));
  showRows(find("#exhibits"), files.slice(0, MOST_EXHIBITS).map((each) => each.path), exhibit);
  showFields();
}

function authorFields(kind) {
  const author = "author" in kind.inputs ? chosenPerson(kind) : "";
  const others = ticked().filter((id) => id !== author);
  if (kind.inputs.author && !author) throw new Error("Choose the author in question, in step 3.");
  if (kind.inputs.candidates && others.length < kind.least) throw new Error(`Add and tick at least ${count(kind.least, "author")}, in step 2.`);
  const candidates = "candidates" in kind.inputs ? others : [];
  const reference = kind.inputs.author ? others : find("#reference").checked ? bystanders(kind) : [];
  return { ...(author && { author }), ...(candidates.length && { candidates }), ...(reference.length && { reference }) };
}

function caseFields() {
  const [labels, exhibits] = [...find("#case").querySelectorAll(".settings")].map(settingsIn);
  if (Object.keys(exhibits).length && chosenKind().textField) labels.exhibits = exhibits;
  return Object.keys(labels).length ? { case: labels } : {};
}

function request(kind) {
  const fields = { ...authorFields(kind), ...caseFields(), ...settingsIn(find(`[data-kind="${kind.name}"]`)) };
  const { textField } = kind;
  const [text, title] = [find("#text").value, find("#title").value.trim() || "Pasted text"];
  const pasted = text.trim() ? [{ path: title, file: new Blob([text]) }] : [];
  let given = textField ? [...pasted, ...files] : [];
  if (needsText(kind) && !given.length) throw new Error("Paste the questioned text or choose its file, in step 3.");
  if (!given.length) return fields;
  if (textField === "text" && given.length > 1) throw new Error("This question takes one text; remove the others, in step 3.");
  const claimed = kind.claims ? chosenPerson(kind) : "";
  if (kind.claims && pasted.length && !claimed) throw new Error("Choose who handed in the pasted text, in step 3.");
  // The list of past jobs shows this.
  fields.metadata = { title: describe(given) };
  if (!files.length) {
    const typed = { title, text, ...(claimed && { author: claimed }) };
    return { ...fields, [textField]: textField === "text" ? typed : [typed] };
  }
  for (const each of pasted) each.path = `${title.replace(/[/\\]/g, " ")}.txt`;
  if (claimed) given = given.map(({ path, file }) => ({ path: `${claimed}/${path.split("/").pop()}`, file }));
  return formOf(given, { ...fields, ...(claimed && { author_level: "1" }), ...settingsIn(find("#reading")) });
}

form.onsubmit = reporting(form, async (event) => {
  event.preventDefault();
  const [kind, button] = [chosenKind(), find("#analyse")];
  const body = request(kind);
  button.disabled = true;
  const job = await call("POST", pathOf(kind.name), { body }).finally(() => (button.disabled = false));
  location.hash = `jobs/${job.id}`;
});

/** Keeps what is typed or chosen in these controls over a reload. */
function keep(name, controls) {
  const property = (control) => (["checkbox", "radio"].includes(control.type) ? "checked" : "value");
  const keyOf = (control) => control.id || `${control.closest("[data-kind]")?.dataset.kind} ${control.type === "radio" ? control.value : control.name}`;
  const kept = recall(name) ?? {};
  for (const control of controls) {
    if (keyOf(control) in kept) control[property(control)] = kept[keyOf(control)];
    control.addEventListener("input", () => remember(name, Object.fromEntries(controls.map((each) => [keyOf(each), each[property(each)]]))));
  }
}

keep("text", [find("#text")]);
keep("choices", [...radios, find("#title"), find("#reference"), ...form.querySelectorAll("[name]")]);
for (const group of document.querySelectorAll("#more-kinds, #question details")) {
  // A choice that came back with a reload must not act unseen.
  group.open = group.id === "more-kinds" ? Boolean(find(":checked", group)) : Object.keys(settingsIn(group)).length > 0;
}
find("#author").onchange = ({ target }) => {
  persons[chosenKind().name] = target.value;
  remember("persons", persons);
  showFields();
};
acceptFiles(find("#questioned"), (added) => setFiles([...files, ...added]));
find("#kinds").onchange = () => ((find(":scope > .error", form).textContent = ""), showFields());
addEventListener("authors-changed", showFields);
showFields();
