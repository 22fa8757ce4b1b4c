// One job: its progress, then its report.
import { call, errorOf, follow, hasEnded, pathOf, send } from "./api.js";
import { element, find, reporting } from "./dom.js";
import { kinds } from "./question.js";

const view = find("#job-view");
const HEADINGS = { succeeded: "Report", failed: "The job failed", canceled: "The job was canceled" };

export const showJob = reporting(view, async (id, signal) => {
  const [status, bar, cancel] = [find("#job-status"), find("progress", view), find("#cancel")];
  status.textContent = "Job";
  for (const control of view.querySelectorAll("progress, .bar > :not(h1)")) control.hidden = true;
  let job = await call("GET", pathOf("jobs", id), { signal });
  [bar.hidden, cancel.hidden] = [false, hasEnded(job)];
  cancel.onclick = reporting(view, () => send("POST", pathOf("jobs", id, "cancel")));
  try {
    job = await follow(job, { status, bar, doing: "Working…", signal });
    cancel.hidden = true;
    if (job.erased) throw errorOf({ code: "result_erased" });
    if (job.error) throw errorOf(job.error);
    if (job.status === "succeeded") showReport(job, await (await send("GET", pathOf("jobs", id, "report"), { signal })).blob(), signal);
  } finally {
    if (!signal.aborted) [bar.hidden, cancel.hidden, status.textContent] = [true, true, job.erased ? "Erased" : (HEADINGS[job.status] ?? "Job")];
  }
});

function showReport(job, page, signal) {
  const address = URL.createObjectURL(page);
  // No script may run in it. It keeps this origin so that it can be measured and printed.
  const frame = element("iframe", { title: "Report", sandbox: "allow-same-origin allow-downloads", src: address });
  const sizer = new ResizeObserver(() => (frame.height = Math.ceil(frame.contentDocument.body.offsetHeight) + 1));
  frame.onload = () => {
    sizer.observe(frame.contentDocument.body);
    frame.contentDocument.addEventListener("click", (event) => followLink(event, frame));
  };
  signal.addEventListener("abort", () => (sizer.disconnect(), frame.remove(), URL.revokeObjectURL(address)));
  find("#report").append(frame);
  Object.assign(find("#save"), { hidden: false, href: address, download: `wordprint-${job.kind}-${job.id}.html` });
  find("#print").hidden = false;
  Object.assign(find("#case-file"), { hidden: !(job.kind in kinds), onclick: reporting(view, () => saveCaseFile(job, signal)) });
}

const save = (href, download) => element("a", { href, download }).click();

async function saveCaseFile(job, signal) {
  const address = URL.createObjectURL(await (await send("GET", pathOf("jobs", job.id, "case.zip"), { signal })).blob());
  signal.addEventListener("abort", () => URL.revokeObjectURL(address));
  save(address, "case.zip");
}

/** From inside the frame, Firefox neither scrolls this page to a section nor saves a table. */
function followLink(event, frame) {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  if (link.download) save(link.href, link.download);
  else scrollBy(0, frame.getBoundingClientRect().top + find(link.hash, frame.contentDocument).getBoundingClientRect().top);
}

// A frame does not flow from one sheet to the next, so a copy of the report is printed in place of this page.
addEventListener("beforeprint", () => {
  const report = find("iframe")?.contentDocument;
  if (!report || find("#printed")) return;
  const copy = element("div", { id: "printed" });
  copy.attachShadow({ mode: "open" }).append(...[find("style", report), report.body].map((part) => document.importNode(part, true)));
  document.body.append(copy);
});
addEventListener("afterprint", () => find("#printed")?.remove());
find("#print").onclick = () => print();
