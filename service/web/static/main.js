import { pause } from "./api.js";
import { loadAuthors } from "./authors.js";
import { find, reporting } from "./dom.js";
import { loadJobs } from "./jobs.js";
import { showJob } from "./report.js";
import { isInUse, recall, remember, signOut } from "./session.js";
import { resumeUpload } from "./storing.js";

const REFRESH_SECONDS = 5;
// A long list is fetched less often, so that an open tab keeps the service busy for at most this share of the time.
const BUSY_SHARE = 0.05;
const LONGEST_PAUSE_SECONDS = 60;
// Aborted on leaving a view, which ends its requests.
let visit = new AbortController();

function show(name) {
  visit.abort();
  visit = new AbortController();
  for (const view of document.querySelectorAll("[id$=-view]")) view.hidden = view.id !== `${name}-view`;
  for (const link of document.querySelectorAll("nav a[href^='#']")) link.ariaCurrent = link.hash === location.hash ? "page" : null;
  find("#forget-key").hidden = !recall("key");
  find(`#${name}-view h1`).focus({ preventScroll: true });
  scrollTo(0, 0);
  return visit.signal;
}

/** Other people and programs change the lists too. */
async function keepFresh(load, signal) {
  let start = performance.now();
  await load(signal);
  while (!signal.aborted) {
    const seconds = (performance.now() - start) / 1000;
    await pause(Math.min(Math.max(REFRESH_SECONDS, seconds / BUSY_SHARE), LONGEST_PAUSE_SECONDS));
    if (document.hidden) await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
    start = performance.now();
    // The list on the screen is still of use, and the next round tries again.
    if (!signal.aborted) await load(signal).catch(() => {});
  }
}

function route() {
  const [view, id] = location.hash.slice(1).split("/");
  if (view !== "jobs") reporting(find("#authors"), keepFresh)(loadAuthors, show("ask"));
  else if (id) showJob(id, show("job"));
  else reporting(find("#jobs-view"), keepFresh)(loadJobs, show("jobs"));
}

function askForKey(message = "") {
  show("key");
  find("#key-view .error").textContent = message;
  find("#key").focus();
}

addEventListener("key-needed", () => {
  if (isInUse()) signOut(recall("key") && "That key was refused. Check it and try again.");
  else askForKey();
});

addEventListener("reachable", ({ detail }) => (find("#offline").hidden = detail));

find("#key-view").onsubmit = (event) => {
  event.preventDefault();
  remember("key", find("#key").value.trim());
  find("#key").value = "";
  route();
};

find("#forget-key").onclick = () => signOut();
addEventListener("hashchange", route);

const greeting = recall("greeting");
remember("greeting", null);
if (greeting) askForKey(greeting);
else route();
resumeUpload();
