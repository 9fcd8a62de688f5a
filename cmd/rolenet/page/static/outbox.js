// Steps on their way to the file. They are sent in order, and wait in the tab's
// storage through reloads for as long as the file is busy or the server away.
// Nothing counts as saved but what the server has answered.

/** @import {Claim, Edit, Outcome, Refusal, Relation, State, Step} from "./types.js" */

const RETRY_MS = 1000;
const UNDO_DEPTH = 200;

/**
 * `undos` holds the step that would take back each of this tab's. Once that has
 * been answered, it has only the edits that changed the file, which may be none.
 * @type {{waiting: Step[], undos: Step[], refusals: Refusal[], open?: boolean}}
 */
const box = JSON.parse(sessionStorage.getItem("outbox") ?? "null") ?? { waiting: [], undos: [], refusals: [] };

// A duplicated tab starts with a copy of the storage of one that is still open.
if (box.open) box.undos = [];
box.open = true;

/** What the server has answered since the page's rows were read. @type {Map<string, State>} */
const answers = new Map();
let obstacle = "";
let sending = false;

/**
 * Fires "change" whenever there is news, "submit" for a new step, "answer" with a step
 * and its outcomes unless it was refused, and "rest" once nothing more can be sent for now.
 */
export const events = new EventTarget();

export const report = () => ({ ...box, obstacle });

/** @param {Claim} claim */
export const keyOf = ({ verb, role, noun }) => JSON.stringify([verb, role, noun]);

function store() {
  try {
    sessionStorage.setItem("outbox", JSON.stringify(box));
  } catch {
    // With the storage full, the steps are still sent, and leaving the page still warns.
  }
}

function changed() {
  store();
  events.dispatchEvent(new Event("change"));
}

/**
 * Brings a relation that was read from the server up to date with this tab's steps.
 * @param {Relation} read
 * @returns {Relation & {pending: boolean}}
 */
export function latest(read) {
  const relation = { ...read, ...answers.get(keyOf(read)), pending: false };
  for (const edit of box.waiting.flatMap((step) => step.edits)) {
    if (keyOf(edit) === keyOf(read)) Object.assign(relation, { [edit.field]: edit.want, pending: true });
  }
  return relation;
}

/** Reports whether reading the rows again would bring news. */
export const stale = () => answers.size > 0;

/** Call this before reading rows from the server, and its result before showing them. */
export function reading() {
  const known = new Map(answers);
  return () => known.forEach((state, key) => answers.get(key) === state && answers.delete(key));
}

/** @type {(edit: Edit, before?: State) => Edit} */
const reverse = (edit, before) => ({ ...edit, seen: edit.want, want: before?.[edit.field] ?? edit.seen, decidedAt: before?.decidedAt });

/** @param {Pick<Step, "edition" | "address" | "edits">} step */
export function submit({ edition, address, edits }) {
  const step = { id: String(Math.random()), edition, address, edits };
  if (edits.some((edit) => edit.seen !== edit.want)) {
    box.undos = [...box.undos.slice(1 - UNDO_DEPTH), { ...step, undoing: true, edits: edits.map((edit) => reverse(edit)) }];
  }
  enqueue(step);
}

/** Takes back this tab's last step as far as that changed the file, and returns the step that does so. */
export function undo() {
  const step = box.undos.pop();
  if (step) enqueue(step);
  return step;
}

/** @param {Step} step */
function enqueue(step) {
  box.waiting.push(step);
  events.dispatchEvent(new Event("submit"));
  changed();
  send();
}

/** @param {Refusal} refusal */
export function dismiss(refusal) {
  box.refusals = box.refusals.filter((other) => other !== refusal);
  changed();
}

/** Resolves once every step is answered, or one has to wait. */
export const rested = () => (sending && !obstacle ? new Promise((resolve) => events.addEventListener("rest", resolve, { once: true })) : Promise.resolve());

/**
 * Sends a step, and returns the answer or else what keeps it waiting.
 * @param {Step} step
 * @returns {Promise<Omit<Refusal, "step"> | string>}
 */
async function post(step) {
  if (step.edits.length === 0) return { outcomes: [] };
  const { unanswered } = step;
  step.unanswered = true;
  store();
  try {
    const response = await fetch("/decisions", { method: "POST", body: JSON.stringify(step) });
    const text = (await response.text()).trim();
    step.unanswered = unanswered;
    if (response.status === 503) return text;
    return response.ok || response.status === 409 ? { outcomes: JSON.parse(text) } : { reason: text };
  } catch {
    return "the server does not answer; is rolenet serve running?";
  }
}

/**
 * @param {Step} step
 * @param {Omit<Refusal, "step">} answer
 */
function receive(step, { outcomes, reason }) {
  outcomes?.forEach(({ now }, i) => answers.set(keyOf(step.edits[i]), now));
  const saved = outcomes?.every(({ conflict }) => !conflict) ? outcomes : undefined;
  const undoing = [...box.undos, ...box.waiting].find((other) => other.undoing && other.id === step.id);
  if (undoing) {
    const reversed = saved?.map(({ before }, i) => {
      const edit = step.edits[i];
      // The file agrees with a step that is sent again because it has saved it before.
      return reverse(edit, step.unanswered && before[edit.field] === edit.want ? undefined : before);
    });
    undoing.edits = reversed?.filter((edit) => edit.seen !== edit.want) ?? [];
  }
  if (!saved) box.refusals.push({ step, outcomes, reason });
  events.dispatchEvent(new CustomEvent("answer", { detail: { step, outcomes: saved } }));
}

export async function send() {
  if (sending) return;
  sending = true;
  while (box.waiting.length > 0) {
    const answer = await post(box.waiting[0]);
    obstacle = typeof answer === "string" ? answer : "";
    if (typeof answer !== "string") receive(/** @type {Step} */ (box.waiting.shift()), answer);
    changed();
    if (obstacle) {
      events.dispatchEvent(new Event("rest"));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  sending = false;
  events.dispatchEvent(new Event("rest"));
}

store();

addEventListener("beforeunload", (event) => {
  if (box.waiting.length > 0) event.preventDefault();
});

addEventListener("pagehide", () => {
  box.open = false;
  store();
});
