import { call, follow, hasEnded, pathOf, send } from "./api.js";
import { element, find, hint, quietButton, reporting } from "./dom.js";

const [listView, jobView] = [find("#jobs-view"), find("#job-view")];

const nameOf = ({ kind }) =>
  ["texts", "corpora"].includes(kind) ? "Stored texts" : kind[0].toUpperCase() + kind.slice(1).replace("-", " ");

export const showJobs = reporting(listView, (signal) => {
  find("#job-list").replaceChildren();
  return addJobs("/v1/jobs?limit=50", signal);
});

async function addJobs(path, signal) {
  find("#more-jobs").hidden = true;
  const page = await call("GET", path, { signal });
  find("#job-list").append(...page.jobs.map(jobRow));
  find("#no-jobs").hidden = page.total > 0;
  Object.assign(find("#more-jobs"), { hidden: !page.next, onclick: reporting(listView, () => addJobs(page.next, signal)) });
}

function jobRow(job) {
  const title = typeof job.metadata?.title === "string" ? `${nameOf(job)}: ${job.metadata.title}` : nameOf(job);
  const when = new Date(job.created_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const link = element("a", { href: `#jobs/${job.id}` }, title);
  const erase = async () => {
    if (!confirm("Delete this job, with its questioned texts and its report? Stored authors stay.")) return;
    await send("DELETE", pathOf("jobs", job.id));
    find("button", row.nextElementSibling ?? row.previousElementSibling ?? row).focus();
    row.remove();
    find("#no-jobs").hidden = Boolean(find("#job-list li")) || !find("#more-jobs").hidden;
  };
  const about = element("span", { className: "grows" }, link, hint(`${when} · ${job.status}`));
  const row = element("li", {}, about, quietButton("Delete", title, reporting(listView, erase)));
  return row;
}

export const showJob = reporting(jobView, async (id, signal) => {
  const [status, bar, cancel] = [find("#job-status"), find("progress", jobView), find("#cancel")];
  status.textContent = "Job";
  for (const control of [bar, cancel, find("#save"), find("#print")]) control.hidden = true;
  find("#report").replaceChildren();
  let job = await call("GET", pathOf("jobs", id), { signal });
  [status.textContent, bar.hidden, cancel.hidden] = ["Working…", false, hasEnded(job)];
  cancel.onclick = reporting(jobView, () => send("POST", pathOf("jobs", id, "cancel")));
  try {
    job = await follow(job, bar, signal);
    cancel.hidden = true;
    if (job.status === "succeeded") showReport(job, await (await send("GET", pathOf("jobs", id, "report"), { signal })).blob(), signal);
  } finally {
    if (!signal.aborted) {
      bar.hidden = true;
      status.textContent = { succeeded: "Report", failed: "The job failed", canceled: "The job was canceled" }[job.status] ?? "Job";
    }
  }
  if (job.error) throw new Error(job.error.detail);
});

function showReport(job, page, signal) {
  const address = URL.createObjectURL(page);
  // No script may run in it. It keeps this origin so that it can be measured and printed.
  const frame = element("iframe", { title: "Report", sandbox: "allow-same-origin allow-downloads allow-modals", src: address });
  const sizer = new ResizeObserver(() => (frame.height = Math.ceil(frame.contentDocument.body.offsetHeight) + 1));
  frame.onload = () => sizer.observe(frame.contentDocument.body);
  signal.addEventListener("abort", () => (sizer.disconnect(), frame.remove(), URL.revokeObjectURL(address)));
  find("#report").append(frame);
  Object.assign(find("#save"), { hidden: false, href: address, download: `wordprint-${job.kind}-${job.id}.html` });
  Object.assign(find("#print"), { hidden: false, onclick: () => frame.contentWindow.print() });
}
