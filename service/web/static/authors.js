import { call, follow, pathOf, send } from "./api.js";
import { count, element, find, hint, quietButton, reporting } from "./dom.js";
import { acceptFiles, formOf } from "./files.js";

const section = find("#authors");
// Kept this way round, so that a new author starts ticked.
const unticked = new Set();
export let stored = [];

export const ticked = () => stored.filter((id) => !unticked.has(id));

export const loadAuthors = reporting(section, list);

async function list() {
  const authors = [];
  for (let path = "/v1/authors?limit=1000"; path; ) {
    const page = await call("GET", path);
    authors.push(...page.authors);
    path = page.next;
  }
  stored = authors.map((author) => author.id);
  find("#author-list").replaceChildren(...authors.map(authorRow));
  find("#no-authors").hidden = stored.length > 0;
  find("#stored").hidden = !stored.length;
  showTicks();
}

function showTicks() {
  const chosen = ticked().length;
  Object.assign(find("#all-authors"), { checked: chosen > 0, indeterminate: chosen > 0 && chosen < stored.length });
  find("#chosen-count").textContent = `${chosen} of ${count(stored.length, "author")} ticked`;
  dispatchEvent(new Event("authors-changed"));
}

function authorRow({ id, texts, words }) {
  const tick = element("input", { type: "checkbox", checked: !unticked.has(id), ariaLabel: id });
  tick.onchange = () => (unticked[tick.checked ? "delete" : "add"](id), showTicks());
  const size = hint(count(texts, "text") + (words === null ? "" : `, ${count(words, "word")}`));
  const textList = element("ul", { className: "list" });
  const details = element("details", { className: "grows" }, element("summary", {}, element("bdi", {}, id), size), textList);
  details.ontoggle = reporting(section, async () => {
    if (details.open) textList.replaceChildren(...(await call("GET", pathOf("authors", id))).texts.map((text) => textRow(id, text)));
  });
  const remove = eraser(id, `Delete ${id} and ${count(texts, "text")}?`, pathOf("authors", id));
  const row = element("li", {}, tick, details, remove);
  acceptFiles(row, reporting(section, (files) => store(pathOf("authors", id, "texts"), files)));
  return row;
}

function textRow(author, { id, title, words }) {
  const name = title ?? "Untitled";
  const about = element("span", { className: "grows" }, element("bdi", {}, name), hint(words === null ? "" : count(words, "word")));
  return element("li", {}, about, eraser(name, `Delete “${name}”?`, pathOf("authors", author, "texts", id)));
}

function eraser(subject, question, path) {
  const erase = async () => {
    if (!confirm(`${question} This cannot be undone.`)) return;
    await send("DELETE", path);
    await list();
    find("#storing").textContent = `Deleted ${subject}.`;
    find(stored.length ? "#all-authors" : "#author-name").focus();
  };
  return quietButton("Delete", subject, reporting(section, erase));
}

async function store(path, files) {
  const [status, bar] = [find("#storing"), find("progress", section)];
  if (!files.length) throw new Error("That folder holds no files.");
  [status.textContent, bar.hidden] = [`Reading ${count(files.length, "file")}…`, false];
  try {
    const job = await follow(await call("POST", path, { body: formOf(files) }), bar);
    if (!job.result) throw new Error(`Nothing was stored. ${job.error?.detail ?? "The job was canceled."}`);
    await list();
    const added = job.result.texts.filter((text) => !text.duplicate).length;
    const known = job.result.texts.length - added;
    const link = element("a", { href: `#jobs/${job.id}` }, "See how they were read.");
    status.replaceChildren(`Stored ${count(added, "new text")}${known ? `; ${known} stored already` : ""}. `, link);
  } catch (error) {
    status.textContent = "";
    throw error;
  } finally {
    bar.hidden = true;
  }
}

async function storeForNamed(files) {
  const name = find("#author-name");
  if (!name.value.trim()) {
    name.focus();
    throw new Error("Type the author’s name first, then add their files.");
  }
  await store(pathOf("authors", name.value.trim(), "texts"), files);
  name.value = "";
}

acceptFiles(find("#drop-corpus"), reporting(section, (files) => store("/v1/corpora", files)));
acceptFiles(find("#drop-author"), reporting(section, storeForNamed));

find("#all-authors").onchange = ({ target }) => {
  for (const id of stored) unticked[target.checked ? "delete" : "add"](id);
  for (const tick of section.querySelectorAll("#author-list > li > input")) tick.checked = target.checked;
  showTicks();
};
