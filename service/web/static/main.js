import { hasKey, setKey } from "./api.js";
import { loadAuthors } from "./authors.js";
import { find } from "./dom.js";
import { showJob, showJobs } from "./jobs.js";
import "./question.js";

// Aborted on leaving a view, which ends its requests.
let visit = new AbortController();

function show(name) {
  visit.abort();
  visit = new AbortController();
  for (const view of document.querySelectorAll("[id$=-view]")) view.hidden = view.id !== `${name}-view`;
  for (const link of document.querySelectorAll("nav a[href^='#']")) link.ariaCurrent = link.hash === location.hash ? "page" : null;
  find("#forget-key").hidden = !hasKey();
  find(`#${name}-view h1`).focus({ preventScroll: true });
  scrollTo(0, 0);
  return visit.signal;
}

function route() {
  const [view, id] = location.hash.slice(1).split("/");
  if (view !== "jobs") {
    show("ask");
    loadAuthors();
  } else if (id) {
    showJob(id, show("job"));
  } else {
    showJobs(show("jobs"));
  }
}

addEventListener("key-needed", () => {
  find("#key-view .error").textContent = hasKey() ? "That key was refused. Check it and try again." : "";
  setKey(null);
  show("key");
  find("#key").focus();
});

find("#key-view").onsubmit = (event) => {
  event.preventDefault();
  setKey(find("#key").value.trim());
  find("#key").value = "";
  route();
};

find("#forget-key").onclick = () => (setKey(null), location.reload());
addEventListener("hashchange", route);
route();
