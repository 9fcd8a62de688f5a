// What a reviewer can do. Nothing else writes, but for a refused step that is sent again.

/** @import {Edit, Relation} from "./types.js" */

import { $ } from "./dom.js";
import { say } from "./news.js";
import { askNote } from "./note.js";
import * as outbox from "./outbox.js";
import { askConcept } from "./picker.js";
import * as place from "./place.js";
import * as rows from "./rows.js";
import * as turns from "./turns.js";

/** @type {(relation: Relation, field: Edit["field"], want: string) => Edit} */
const edit = (relation, field, want) => {
  const { verb, role, noun, name } = relation;
  return { verb, role, noun, name, field, seen: relation[field], want };
};

/** Returns a way to submit edits as made here and now, whatever the page shows by then. */
function here() {
  const origin = { edition: $("main").dataset.edition, address: place.address() };
  return (/** @type {Edit[]} */ ...edits) => outbox.submit({ ...origin, edits });
}

/** Lets the next key wait for the rows that the last step adds, covers or removes. */
const catchUp = () => turns.hold(outbox.rested().then(place.refresh).then(rows.reveal));

/**
 * Wraps an action that needs the relation under the cursor.
 * @param {(relation: Relation, row: HTMLElement, byKey: boolean) => void} action
 */
const onRow = (action) => (/** @type {boolean} */ byKey) => {
  const row = rows.current();
  if (row) action(rows.relationOf(row), row, byKey);
  else say("No relation is selected.");
};

/** @param {string} link */
function follow(link) {
  if ($(link)?.href) place.go($(link).href);
  else say("There is no such place in this queue.");
}

/**
 * Gives a verdict, and moves on to the next relation that needs one. Only a key
 * goes on to another sense, which would put another relation under a pointer.
 * @param {string} verdict
 */
const decide = (verdict) =>
  onRow((relation, row, byKey) => {
    here()(edit(relation, "verdict", verdict));
    const next = rows.due().find((later) => rows.all().indexOf(later) > rows.all().indexOf(row));
    if (!next && relation.verdict) return;
    rows.aim(next?.dataset.at);
    if (byKey && next) rows.reveal();
    else if (byKey) follow("#undecided");
  });

/**
 * Accepts another concept in this one's place. A proposal that is left for a
 * broader concept needs no verdict, since that covers it; any other is rejected.
 * A note goes along unless a verdict stays with it.
 * @param {Relation} from
 * @param {Relation} to
 * @param {boolean} covers
 */
function planMove(from, to, covers) {
  const edits = [edit(to, "verdict", "accepted")];
  if (to.noun === from.noun || from.verdict === "rejected") return edits;
  if (from.proposed && !covers) return [...edits, edit(from, "verdict", "rejected")];
  if (from.verdict) edits.push(edit(from, "verdict", ""));
  const joined = `${to.note}\n${from.note}`.trim();
  const fits = [...joined].length <= Number($("#note").dataset.limit);
  return from.note && fits ? [...edits, edit(to, "note", joined), edit(from, "note", "")] : edits;
}

/** @param {Omit<import("./picker.js").Question, "done">} question */
function accept(question) {
  const submit = here();
  askConcept({
    ...question,
    done(edits, chosen) {
      submit(...edits);
      // The new relation would be out of sight in another role's queue.
      if (place.get("role") && place.get("role") !== chosen.role) return;
      rows.aim(rows.cursorOf(chosen));
      catchUp();
    },
  });
}

/** @type {(way: string, title: string) => (byKey: boolean) => void} */
const move = (way, title) =>
  onRow((from) => accept({ title: `${title} ${from.name}`, role: from.role, first: { [way]: from.noun }, origin: from.noun, plan: (to, covers) => planMove(from, to, covers) }));

/** @param {string} [concept] One of the tree, to begin with. */
export function add(concept) {
  const card = $("main:not([inert]) .desk .card");
  if (!card) return;
  const role = $("#tree").dataset.role;
  accept({ title: `Add a relation to ${card.dataset.name}`, role, first: concept ? { q: concept } : undefined, plan: (to) => [edit(to, "verdict", "accepted")] });
}

function undo() {
  const step = outbox.undo();
  if (!step) return say("There is nothing to undo in this tab.");
  if (step.edits.length === 0) return;
  /** @param {string} address */
  const page = (address) => place.amend(address, { at: "", tree: "" });
  if (page(step.address) !== page(place.address())) return void place.go(step.address);
  rows.aim(new URL(step.address, location.href).searchParams.get("at") ?? undefined);
  catchUp();
}

/** @param {number} by */
function step(by) {
  const [all, row] = [rows.all(), rows.current()];
  const next = row ? all[all.indexOf(row) + by] : all.at(by > 0 ? 0 : -1);
  if (next) rows.aim(next.dataset.at);
  rows.reveal();
}

/** The actions, by their names in data-do. @type {Record<string, (byKey: boolean) => void>} */
export const actions = {
  accept: decide("accepted"),
  reject: decide("rejected"),
  withdraw: onRow((relation) => {
    here()(edit(relation, "verdict", ""));
    catchUp();
  }),
  broaden: move("above", "Broaden"),
  narrow: move("below", "Narrow"),
  note: onRow((relation) => {
    const submit = here();
    askNote(relation, (note) => submit(edit(relation, "note", note)));
  }),
  add: () => add(),
  undo,
  down: () => step(1),
  up: () => step(-1),
  next: () => follow("#next"),
  previous: () => follow("#previous"),
  undecided: () => follow("#undecided"),
  stop: () => follow("#stop"),
};

/** @type {Record<string, string>} */
export const keys = {
  a: "accept", r: "reject", x: "withdraw", c: "note", i: "add", u: "undo",
  h: "broaden", ArrowLeft: "broaden", l: "narrow", ArrowRight: "narrow", j: "down", ArrowDown: "down", k: "up", ArrowUp: "up",
  n: "next", p: "previous", s: "undecided", q: "stop",
};
