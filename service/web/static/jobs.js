// The list of past jobs.
import { listed, pathOf, send } from "./api.js";
import { ask, element, find, hint, isolated, paragraph, quietButton, reporting, showRows } from "./dom.js";
import { kinds } from "./question.js";

const view = find("#jobs-view");
const PAGE_JOBS = 50;
const STATES = { queued: "waiting", running: "working", succeeded: "done", failed: "failed", canceled: "canceled" };
let [most, requests] = [PAGE_JOBS, 0];

export async function loadJobs(signal) {
  const request = ++requests;
  const wanted = find("#with-uploads").checked ? [] : Object.keys(kinds).map((name) => ["kind", name]);
  const { items, more } = await listed("jobs", [["limit", PAGE_JOBS], ...wanted], { most, signal });
  if (request < requests) return;
  const rows = items.map(({ id, kind, status, erased, created_at, metadata }) => ({ id, kind, status, erased, created_at, title: metadata?.title }));
  showRows(find("#job-list"), rows, jobRow);
  find("#no-jobs").hidden = items.length > 0;
  find("#more-jobs").hidden = !more;
}

function jobRow(job) {
  const question = kinds[job.kind]?.title ?? "Upload of known writing";
  const title = typeof job.title === "string" ? `${question} · ${isolated(job.title)}` : question;
  const when = new Date(job.created_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const erase = async () => {
    const warning = paragraph("Its report and the texts in question go with it. People and their known writing stay.");
    if (!(await ask("Delete this job?", [warning], "Delete"))) return;
    await send("DELETE", pathOf("jobs", job.id));
    (find("button", row.nextElementSibling ?? row.previousElementSibling ?? view) ?? find("h1", view)).focus();
    await loadJobs();
  };
  const name = job.erased ? title : element("a", { href: `#jobs/${job.id}` }, title);
  const state = job.erased ? "erased when a person or a text was deleted" : STATES[job.status];
  const row = element("li", {}, element("span", { className: "grows" }, name, hint(`${when} · ${state}`)), quietButton("Delete", title, reporting(view, erase)));
  return row;
}

find("#with-uploads").onchange = reporting(view, () => loadJobs());
find("#more-jobs").onclick = reporting(view, () => ((most += PAGE_JOBS), loadJobs()));
