// The list of stored people, and which of them are ticked.
import { call, listed, pathOf, send } from "./api.js";
import { ask, count, element, find, hint, isolated, paragraph, quietButton, reporting, showRows } from "./dom.js";
import { acceptFiles } from "./files.js";
import { recall, remember } from "./session.js";

const section = find("#authors");
// Kept this way round, so that a new author starts ticked.
const unticked = new Set(recall("unticked"));
let requests = 0;
export let authors = [];

/** The names of those who have texts. */
export const usable = () => authors.filter((author) => author.texts).map((author) => author.id);

export const ticked = () => usable().filter((id) => !unticked.has(id));

export async function loadAuthors(signal) {
  const request = ++requests;
  const { items } = await listed("authors", { limit: 1000 }, { signal });
  // A slow answer must not bring back someone who has been deleted since.
  if (request < requests) return;
  authors = items;
  showRows(find("#author-list"), authors, authorRow);
  find("#no-authors").hidden = authors.length > 0;
  find("#stored").hidden = !authors.length;
  showTicks();
}

function showTicks() {
  const [chosen, all] = [ticked().length, usable().length];
  Object.assign(find("#all-authors"), { checked: chosen > 0, indeterminate: chosen > 0 && chosen < all });
  find("#chosen-count").textContent = `${chosen} of ${count(all, "author")} ticked`;
  remember("unticked", authors.map((author) => author.id).filter((id) => unticked.has(id)));
  dispatchEvent(new Event("authors-changed"));
}

function authorRow({ id, texts, words }) {
  const tick = element("input", { type: "checkbox", checked: texts > 0 && !unticked.has(id), disabled: !texts, ariaLabel: id });
  tick.onchange = () => (unticked[tick.checked ? "delete" : "add"](id), showTicks());
  const size = texts ? count(texts, "text") + (words === null ? "" : `, ${count(words, "word")}`) : "no texts: add files to use this person";
  const textList = element("ul", { className: "list" });
  const details = element("details", { className: "grows" }, element("summary", {}, element("bdi", {}, id), hint(size)), textList);
  details.ontoggle = reporting(section, async () => {
    if (details.open) showRows(textList, (await call("GET", pathOf("authors", id))).texts, (text) => textRow(id, text));
  });
  const chooser = element("input", { type: "file", multiple: true, ariaLabel: `Add files for ${id}` });
  const add = element("label", { className: "button quiet" }, "Add files", chooser);
  const row = element("li", {}, tick, details, add, quietButton("Delete", id, reporting(section, () => deleteAuthor(id, texts))));
  acceptFiles(row, (files) => dispatchEvent(new CustomEvent("files-for-author", { detail: { id, files } })));
  return row;
}

function textRow(author, { id, title, words }) {
  const name = title ?? "Untitled";
  const about = element("span", { className: "grows" }, element("bdi", {}, name), hint(words === null ? "" : count(words, "word")));
  const remove = async () => {
    if (!(await ask(`Delete “${isolated(name)}”?`, [paragraph("This cannot be undone.")], "Delete"))) return;
    await erase(name, pathOf("authors", author, "texts", id));
  };
  return element("li", {}, about, quietButton("Delete", name, reporting(section, remove)));
}

async function deleteAuthor(id, texts) {
  const fromJobs = element("input", { type: "checkbox" });
  const offer = element("label", { className: "tick" }, fromJobs, "Also erase every past report and upload that names this person");
  const warning = paragraph("This cannot be undone. Past reports hold the name and the titles of the texts.");
  if (!(await ask(`Delete ${isolated(id)} and ${count(texts, "text")}?`, [warning, offer], "Delete"))) return;
  await erase(id, pathOf("authors", id) + (fromJobs.checked ? "?from_jobs=true" : ""));
}

async function erase(subject, path) {
  await send("DELETE", path);
  await loadAuthors();
  find("#storing").textContent = `Deleted ${subject}.`;
  find("#remarks").replaceChildren();
  find(authors.length ? "#all-authors" : "#author-name").focus();
}

find("#all-authors").onchange = ({ target }) => {
  for (const id of usable()) unticked[target.checked ? "delete" : "add"](id);
  for (const tick of section.querySelectorAll("#author-list > li > input:enabled")) tick.checked = target.checked;
  showTicks();
};
