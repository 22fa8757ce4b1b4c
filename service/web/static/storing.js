// Adding known writing: for one person, or for many after a look at what was found.
import { call, errorOf, follow, pathOf, send } from "./api.js";
import { authors, loadAuthors } from "./authors.js";
import { ask, count, element, find, hint, isolated, paragraph, reporting } from "./dom.js";
import { acceptFiles, describe, formOf } from "./files.js";
import { recall, remember } from "./session.js";

const [section, status, bar] = [find("#authors"), find("#storing"), find("#authors progress")];
// Finding a text under a second name takes a request for each person. Among more, only the upload itself is searched.
const MOST_SEARCHED = 300;
const MOST_LISTED = 200;
const UNSENT = "unsent";
// Files that are passed over without anything being wrong.
const HARMLESS = ["no_own_words", "receipt", "attachment"];
const AUTHOR_LEVELS = {
  1: "the outermost folder",
  ...Object.fromEntries([2, 3, 4, 5, 6].map((level) => [level, `folder ${level}, counting from the outermost`])),
  name: "the file’s whole name",
  prefix: "the file’s name, up to its first underscore",
  long_prefix: "the file’s name, up to its last underscore",
  suffix: "the file’s name, after its last underscore",
  content: "the senders named inside the files",
};
let underWay = 0;

/** Names that differ only in capitals, accents, spaces, punctuation or order are most likely one person's. */
const likeness = (name) => name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().split(/[\p{P}\s]+/u).filter(Boolean).sort().join(" ");

function namesakeOf(name) {
  const names = authors.map((author) => author.id);
  return names.includes(name) ? undefined : names.find((other) => likeness(other) === likeness(name));
}

/** The ended job of a request. A reload finds a job that stores, but the files of any other are gone with the page. */
async function run(start, { stores }) {
  [status.textContent, bar.hidden] = ["Sending the files…", false];
  find("#remarks").replaceChildren();
  remember("upload", UNSENT);
  underWay++;
  try {
    const job = await start();
    if (stores) remember("upload", job.id);
    const ended = await follow(job, { status, bar, doing: "Reading the files…" });
    if (!stores) await send("DELETE", pathOf("jobs", job.id));
    if (!ended.result) throw errorOf(ended.error ?? { detail: "The upload was canceled." });
    return ended;
  } finally {
    if (!--underWay) {
      [status.textContent, bar.hidden] = ["", true];
      remember("upload", null);
    }
  }
}

const upload = (path, files, fields) => () => call("POST", path, { body: formOf(files, { ...fields, metadata: { title: describe(files) } }) });

async function store(start) {
  const { id, result } = await run(start, { stores: true });
  await loadAuthors();
  const added = result.texts.filter((text) => !text.duplicate);
  const known = result.texts.length - added.length;
  const link = element("a", { href: `#jobs/${id}` }, "See how they were read.");
  status.replaceChildren(`Stored ${count(added.length, "new text")}${known ? `; ${known} stored already` : ""}. `, link);
  const warnings = added.flatMap((text) => (text.warnings ?? []).map((each) => `“${isolated(text.title)}”: ${each.message}`));
  const remarks = [...(await underTwoNames(result.texts)), ...warnings];
  const more = remarks.length > 5 ? [hint(`And ${count(remarks.length - 5, "more remark")}.`)] : [];
  find("#remarks").replaceChildren(...remarks.slice(0, 5).map((remark) => paragraph(remark, "warning")), ...more);
}

async function underTwoNames(texts) {
  const holders = new Map(texts.map(({ id, title }) => [id, { title, names: new Set() }]));
  for (const { id, author } of texts) holders.get(id).names.add(author);
  for (const { id: author } of authors.length <= MOST_SEARCHED ? authors : []) {
    const own = await call("GET", pathOf("authors", author)).catch(() => ({ texts: [] }));
    for (const { id } of own.texts) holders.get(id)?.names.add(author);
  }
  const say = ({ title, names }) => `“${isolated(title)}” is stored under ${[...names].map(isolated).join(" and ")}. Delete it from whoever did not write it.`;
  return [...holders.values()].filter(({ names }) => names.size > 1).map(say);
}

async function storeFor(author, files, fields = {}) {
  if (!files.length) throw new Error("That folder holds no files.");
  try {
    await store(upload(pathOf("authors", author, "texts"), files, fields));
  } catch (error) {
    if (error.code !== "several_writers") throw error;
    const writer = element("input", { required: true });
    const field = element("label", { className: "field" }, "The name or address to take", writer);
    if (await ask("This file has several writers", [paragraph(error.message), field], "Go on")) await storeFor(author, files, { writer: writer.value });
  }
}

async function storeForNamed(files) {
  const input = find("#author-name");
  let name = input.value.trim().normalize("NFC");
  if (/^\.{0,2}$|\//.test(name)) {
    input.focus();
    throw new Error(name ? "A name needs a letter, and cannot hold a slash (/). Change it, then add the files again." : "Type the author’s name first, then add their files.");
  }
  const namesake = namesakeOf(name);
  if (namesake) {
    const same = `Add to ${isolated(namesake)}`;
    const answer = await ask(`Is ${isolated(name)} the same person as ${isolated(namesake)}?`, [], same, "No, a second person");
    if (!answer) return;
    if (answer === same) name = namesake;
  }
  await storeFor(name, files);
  input.value = "";
}

async function storeMany(files, fields = {}) {
  if (!files.length) throw new Error("That folder holds no files.");
  let found;
  try {
    ({ result: found } = await run(upload(pathOf("corpora"), files, { ...fields, dry_run: true }), { stores: false }));
  } catch (error) {
    if (error.field !== "author_level") throw error;
    const level = await askLevel(error.message);
    return level && storeMany(files, { author_level: level });
  }
  const unreadable = found.skipped.filter((each) => !HARMLESS.includes(each.code));
  const [go, other] = [unreadable.length ? "Store the rest" : "Store", "These are not the right names"];
  const answer = await ask("Store these?", preview(found.texts, unreadable), ...(found.texts.length ? [go] : []), other);
  if (answer === go) await store(upload(pathOf("corpora"), files, { ...fields, skip_unreadable: true }));
  const level = answer === other && (await askLevel(`Your first file is ${files[0].path}`));
  if (level) await storeMany(files, { author_level: level });
}

async function askLevel(explanation) {
  const select = element("select", {}, ...Object.entries(AUTHOR_LEVELS).map(([value, text]) => new Option(text, value)));
  const field = element("label", { className: "field" }, "Each author’s name is", select);
  return (await ask("Where are the authors’ names?", [paragraph(explanation), field], "Go on")) && select.value;
}

function preview(texts, unreadable) {
  const people = [...Map.groupBy(texts, (text) => text.author)];
  const personRow = ([name, own]) => {
    const titles = own.slice(0, 3).map((text) => isolated(text.title)).join(", ") + (own.length > 3 ? ", …" : "");
    const namesake = namesakeOf(name);
    const remark = namesake ? [paragraph(`Will be a second person beside ${isolated(namesake)}.`, "warning")] : [];
    return element("li", {}, element("div", { className: "grows" }, element("bdi", {}, name), hint(`${count(own.length, "text")}: ${titles}`), ...remark));
  };
  const list = (items, rowOf) => {
    const rest = items.length > MOST_LISTED ? [element("li", {}, hint(`and ${items.length - MOST_LISTED} more`))] : [];
    return element("ul", { className: "list", tabIndex: 0 }, ...items.slice(0, MOST_LISTED).map(rowOf), ...rest);
  };
  const summary = paragraph(`Found ${count(texts.length, "text")} by ${count(people.length, "author")}. Nothing has been stored yet.`);
  const trouble = [paragraph(`${count(unreadable.length, "file")} cannot be read:`, "warning"), list(unreadable, (each) => element("li", {}, each.detail))];
  return [summary, list(people, personRow), ...(unreadable.length ? trouble : [])];
}

/** Takes up an upload that a reload interrupted. */
export const resumeUpload = reporting(section, async () => {
  const id = recall("upload");
  remember("upload", null);
  if (id === UNSENT) throw new Error("The page was reloaded before your files were stored. Check the list below, and add them again.");
  if (id) await store(() => call("GET", pathOf("jobs", id)));
});

acceptFiles(find("#drop-corpus"), reporting(section, storeMany));
acceptFiles(find("#drop-author"), reporting(section, storeForNamed));
addEventListener("files-for-author", reporting(section, ({ detail }) => storeFor(detail.id, detail.files)));
