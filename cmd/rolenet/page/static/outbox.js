// Decisions on their way to the file. They are sent in order, and wait in the
// tab's storage through reloads for as long as the file is busy or the server away.

/** @typedef {{verdict: string, note: string, at: string}} State */
/** @typedef {{verb: string, role: string, noun: string}} Claim */
/** @typedef {Claim & {from: State, to: State}} Change */
/** @typedef {{edition: string, label: string, address: string, changes: Change[], undoing?: boolean}} Step */

const RETRY_MS = 1000;
const UNDO_DEPTH = 200;

/** @type {{waiting: Step[], history: Step[], failures: string[]}} */
const box = JSON.parse(sessionStorage.getItem("outbox")) ?? { waiting: [], history: [], failures: [] };

/** The steps that were saved after the rows on the page were read. @type {Step[]} */
let saved = [];
let obstacle = "";
let outcome = "";
let sending = false;

/** Fires "change" whenever there is news, and "settled" once nothing waits. */
export const events = new EventTarget();

export const report = () => ({ waiting: box.waiting, failures: box.failures, obstacle, outcome });

export const sameClaim = (a, b) => a.verb === b.verb && a.role === b.role && a.noun === b.noun;

function changed() {
  try {
    sessionStorage.setItem("outbox", JSON.stringify(box));
  } catch {
    // With the storage full, the steps are still sent, and leaving the page still warns.
  }
  events.dispatchEvent(new Event("change"));
}

/** Returns the last change to a claim that the page's rows may not show yet. */
export function latest(claim) {
  const find = (steps) => steps.flatMap((step) => step.changes).findLast((change) => sameClaim(change, claim));
  const waiting = find(box.waiting);
  const change = waiting ?? find(saved);
  return change && { state: change.to, pending: Boolean(waiting) };
}

/** Reports whether reading the rows again would bring news. */
export const stale = () => saved.length > 0 && box.waiting.length === 0;

/** Call this before reading rows from the server, and its result once they are shown. */
export function reading() {
  const known = new Set(saved);
  return () => (saved = saved.filter((step) => !known.has(step)));
}

/** @param {Step} step */
export function submit(step) {
  box.waiting.push(step);
  if (!step.undoing) box.history = [...box.history.slice(1 - UNDO_DEPTH), step];
  send();
  changed();
}

/** Reverses the last step, and returns it. */
export function undo() {
  const step = box.history.pop();
  if (step) {
    const changes = step.changes.map((change) => ({ ...change, from: change.to, to: change.from }));
    submit({ ...step, label: `undo of ${step.label}`, changes, undoing: true });
  }
  return step;
}

export function dismiss() {
  box.failures = [];
  changed();
}

/** Returns what keeps a step waiting, or "" once it is saved or refused. */
async function post(step) {
  let response, reason;
  try {
    response = await fetch("/decisions", { method: "POST", body: JSON.stringify(step) });
    reason = (await response.text()).trim();
  } catch {
    return "the server does not answer; is rolenet serve running?";
  }
  if (response.status === 503) return reason;
  if (response.ok) {
    saved.push(step);
    outcome = `Saved: ${step.label}`;
  } else {
    outcome = "";
    box.failures.push(`Not saved: ${step.label} (${reason})`);
    box.history = box.history.filter((done) => JSON.stringify(done) !== JSON.stringify(step));
  }
  return "";
}

export async function send() {
  if (sending || box.waiting.length === 0) return;
  sending = true;
  while (box.waiting.length > 0) {
    obstacle = await post(box.waiting[0]);
    if (!obstacle) box.waiting.shift();
    changed();
    if (obstacle) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  sending = false;
  events.dispatchEvent(new Event("settled"));
}

addEventListener("beforeunload", (event) => {
  if (box.waiting.length > 0) event.preventDefault();
});
