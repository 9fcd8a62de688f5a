// The foot of the page: what was saved, what waits and what was refused.

/** @import {Edit, Outcome, Refusal, Step} from "./types.js" */

import { $, element } from "./dom.js";
import * as drafts from "./drafts.js";
import * as outbox from "./outbox.js";

let message = "";

/** @type {Refusal[]} */
let listed = [];

/** @param {string} text */
export function say(text) {
  message = text;
  paint();
}

/** @type {(field: Edit["field"], value: string) => string} */
const holding = (field, value) => (field === "verdict" ? `is ${value || "undecided"}` : value ? `has the note “${value}”` : "has no note");

/** Puts in words what some edits would do. @param {Edit[]} edits */
export function intent(edits) {
  /** @type {Record<string, string>} */
  const verbs = { accepted: "accept", rejected: "reject", "": "withdraw the verdict on" };
  /** @param {Edit} edit */
  const words = ({ field, name, want }) => (field === "verdict" ? `${verbs[want]} ${name}` : want ? `note “${want}” on ${name}` : `remove the note on ${name}`);
  return edits.map(words).join("; ");
}

/** @param {Refusal} refusal */
function describe(refusal) {
  const { step, outcomes, reason } = refusal;
  const conflicts = step.edits.flatMap(({ name, field }, i) => (outcomes?.[i].conflict ? `${name} ${holding(field, outcomes[i].now[field])}` : []));
  const why = reason ?? `It was changed elsewhere meanwhile, and now ${conflicts.join("; ")}`;
  const edits = step.edits.map((edit, i) => {
    const seen = outcomes?.[i].now[edit.field] ?? edit.seen;
    const both = edit.field === "note" && outcomes?.[i].conflict;
    return { ...edit, seen, want: both ? `${seen}\n${edit.want}`.trim() : edit.want };
  });
  const noted = step.edits.every((edit) => edit.field === "note");
  function insist() {
    outbox.submit({ ...step, edits });
    outbox.dismiss(refusal);
  }
  return element(
    "li",
    {},
    element("p", {}, `Not saved: ${intent(step.edits)}. ${why}.`),
    element("button", { className: "insist", onclick: insist }, reason ? "Try again" : noted ? "Keep both notes" : "Save mine"),
    element("button", { className: "dismiss", onclick: () => outbox.dismiss(refusal) }, "Leave it"),
  );
}

export function paint() {
  const { waiting, undos, refusals, obstacle } = outbox.report();
  const count = waiting.length === 1 ? "1 decision is" : `${waiting.length} decisions are`;
  const status = $("#status");
  let text = message || (waiting.length > 0 ? "Saving…" : "");
  if (obstacle) text = `${count} not saved yet: ${obstacle}. Keep this tab open; it goes on trying. ${message}`;
  status.className = obstacle ? "blocked" : waiting.length > 0 ? "saving" : "";
  if (status.textContent !== text) status.textContent = text;
  if (refusals.length !== listed.length || refusals.some((refusal, i) => refusal !== listed[i])) {
    listed = [...refusals];
    $("#refusals").replaceChildren(...refusals.map(describe));
  }
  const [button, undo] = [$('[data-do="undo"]'), undos.at(-1)];
  if (button) Object.assign(button, { disabled: !undo, title: undo ? intent(undo.edits) : "" });
}

/** @param {{step: Step, outcomes?: Outcome[]}} answer */
function tell({ step, outcomes }) {
  if (!outcomes) return say("");
  if (outcomes.length === 0) return say("Nothing was undone, since that step changed nothing in the file.");
  for (const edit of step.edits.filter(({ field }) => field === "note")) {
    const draft = drafts.read(edit, step.edition);
    if (step.undoing && step.edits.length === 1 && !draft) drafts.write(edit, edit.seen, step.edition);
    else if (draft && edit.want.endsWith(draft.trim())) drafts.write(edit, "", step.edition);
  }
  const facts = step.edits.map(({ name, field }, i) => `${name} ${holding(field, outcomes[i].now[field])}`);
  say(`${step.undoing ? "Undone and saved" : "Saved"}: ${facts.join("; ")}`);
}

outbox.events.addEventListener("answer", (event) => tell(/** @type {CustomEvent} */ (event).detail));
outbox.events.addEventListener("submit", () => say(""));
outbox.events.addEventListener("change", paint);
