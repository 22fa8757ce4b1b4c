import { recall } from "./session.js";

const RETRY_SECONDS = 2;
// Too many requests, or a proxy or the service cannot reach what is behind it.
const PASSING = [429, 502, 503, 504];
// The API's own words for these tell a programmer which path to call.
const IN_PLAIN_WORDS = {
  unknown_job: "This job is no longer here. It was deleted, or it is older than the time for which jobs are kept.",
  result_erased: "This report was erased, because a person or a text in it was deleted. Ask the question again.",
  unknown_author: "One of these people has been deleted meanwhile. Check the list of people, and try again.",
  empty_author: "One of these people has no texts. Add files for them or untick them, and try again.",
  unknown_text: "That text has been deleted already.",
};

/** An error from a refusal or a failed job. */
export const errorOf = ({ code, detail, field }) => Object.assign(new Error(IN_PLAIN_WORDS[code] ?? detail), { code, field });

// From this script's own address, so that the page also works under a proxy's prefix.
const addressOf = (path) => new URL(`../${path}`, import.meta.url).href;

export const pathOf = (...parts) => addressOf(`v1/${parts.map(encodeURIComponent).join("/")}`);

/** The reply to a request. `body` is form data or a value for JSON. A GET waits for a service that is away. */
export async function send(method, path, { body, wait, signal } = {}) {
  const headers = {};
  if (recall("key")) headers.Authorization = `Bearer ${recall("key")}`;
  if (wait) headers.Prefer = `wait=${wait}`;
  if (body && !(body instanceof FormData)) [headers["Content-Type"], body] = ["application/json", JSON.stringify(body)];
  for (;;) {
    const reply = await fetch(path, { method, headers, body, signal }).catch(() => signal?.throwIfAborted());
    dispatchEvent(new CustomEvent("reachable", { detail: Boolean(reply) && reply.status < 502 }));
    if (reply?.ok) return reply;
    if (method === "GET" && (!reply || PASSING.includes(reply.status))) {
      await pause(Number(reply?.headers.get("Retry-After")) || RETRY_SECONDS);
      continue;
    }
    if (!reply) throw await whyUnsent(body);
    if (reply.status === 401) dispatchEvent(new Event("key-needed"));
    throw errorOf(await reply.json().catch(() => ({ detail: `The service answered ${reply.status}. Try again.` })));
  }
}

/** A browser gives one error for a service that is away and for a file that has changed, so the files are tried. */
async function whyUnsent(body) {
  for (const file of body instanceof FormData ? body.getAll("files") : []) {
    const isReadable = await file.slice(0, 1).arrayBuffer().catch(() => false);
    if (!isReadable) return new Error(`“${file.name}” was changed or moved after you chose it. Choose it again.`);
  }
  return new Error("The service did not answer. Try again when it is back.");
}

export const call = async (...request) => (await send(...request)).json();

/** The items of a list, page after page, up to `most`. `more` tells whether there are others. */
export async function listed(name, query, { most = Infinity, signal } = {}) {
  const items = [];
  let path = `${pathOf(name)}?${new URLSearchParams(query)}`;
  while (path && items.length < most) {
    const page = await call("GET", path, { signal });
    items.push(...page[name]);
    path = page.next;
  }
  return { items, more: Boolean(path) };
}

export const hasEnded = (job) => !["queued", "running"].includes(job.status);

/** The job once it has ended. Meanwhile `status` says what it is doing, and `bar` how far it is. */
export async function follow(job, { status, bar, doing, signal }) {
  bar.removeAttribute("value");
  while (!hasEnded(job)) {
    const said = job.status === "running" ? doing : await whyQueued(signal);
    signal?.throwIfAborted();
    if (status.textContent !== said) status.textContent = said;
    if (job.progress) bar.value = job.progress;
    // A busy service answers without waiting, so the pause sets the least time between requests.
    [job] = await Promise.all([call("GET", pathOf("jobs", job.id), { wait: 1, signal }), pause(0.2)]);
  }
  return job;
}

async function whyQueued(signal) {
  const readiness = await fetch(addressOf("readyz"), { signal }).then((reply) => reply.json()).catch(() => ({}));
  return readiness.code === "no_worker"
    ? "Waiting: no worker is running. Tell whoever runs the service. The job starts as soon as one does."
    : "Waiting for its turn…";
}

export const pause = (seconds) => new Promise((resume) => setTimeout(resume, 1000 * seconds));
