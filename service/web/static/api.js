const KEY = "wordprint-key";
const MOST_TRIES = 5;

export const hasKey = () => KEY in sessionStorage;

export const setKey = (key) => (key ? sessionStorage.setItem(KEY, key) : sessionStorage.removeItem(KEY));

export const pathOf = (...parts) => `/v1/${parts.map(encodeURIComponent).join("/")}`;

/** The reply to a request, or the refusal's own words as an error. `body` is form data or a value for JSON. */
export async function send(method, path, { body, wait, signal } = {}) {
  const headers = {};
  if (hasKey()) headers.Authorization = `Bearer ${sessionStorage.getItem(KEY)}`;
  if (wait) headers.Prefer = `wait=${wait}`;
  if (body && !(body instanceof FormData)) [headers["Content-Type"], body] = ["application/json", JSON.stringify(body)];
  for (let tries = 1; ; tries++) {
    const reply = await fetch(path, { method, headers, body, signal }).catch((error) => {
      throw signal?.aborted ? error : new Error("The service cannot be reached, or a chosen file has changed. Try again.");
    });
    if (reply.ok) return reply;
    const seconds = Number(reply.headers.get("Retry-After"));
    if (method === "GET" && seconds && tries < MOST_TRIES) {
      await pause(seconds);
      continue;
    }
    if (reply.status === 401) dispatchEvent(new Event("key-needed"));
    const problem = await reply.json().catch(() => ({ detail: `The service answered ${reply.status}.` }));
    throw new Error(problem.detail);
  }
}

export const call = async (...request) => (await send(...request)).json();

export const hasEnded = (job) => !["queued", "running"].includes(job.status);

/** The job once it has ended. `bar` shows its progress meanwhile. */
export async function follow(job, bar, signal) {
  bar.removeAttribute("value");
  while (!hasEnded(job)) {
    if (job.progress) bar.value = job.progress;
    // A busy service answers without waiting, so the pause sets the least time between requests.
    [job] = await Promise.all([call("GET", pathOf("jobs", job.id), { wait: 1, signal }), pause(0.2)]);
  }
  return job;
}

const pause = (seconds) => new Promise((resume) => setTimeout(resume, 1000 * seconds));
