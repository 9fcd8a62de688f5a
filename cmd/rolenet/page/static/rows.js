// The relations on the screen, and the cursor. That is the address's parameter at.

/** @import {Claim, Relation} from "./types.js" */

import { $, $$ } from "./dom.js";
import * as drafts from "./drafts.js";
import * as outbox from "./outbox.js";
import * as place from "./place.js";

const NOWHERE = "none";

/** Returns the rows of the sense that is shown alone, if one is. */
export const all = () => $$("main:not([inert]) .desk .row");
export const current = () => all().find((row) => row.dataset.at === place.get("at"));

/** Returns the rows that still need a verdict at this place of the queue. */
export const due = () => all().filter((row) => row.matches('[data-status="proposed"]:not(.aside)'));

/** @param {Claim} claim */
export const cursorOf = ({ role, noun }) => `${role}:${noun}`;

/** @param {HTMLElement} element A row or a choice. */
export const relationOf = (element) => outbox.latest(JSON.parse(element.dataset.relation ?? ""));

/**
 * Moves the cursor, and the tree to its role.
 * @param {string} [at] Without it, the cursor is on no row.
 */
export function aim(at) {
  const tree = $("#tree")?.dataset.role ?? "";
  const role = at?.slice(0, at.indexOf(":"));
  place.set({ at: at ?? NOWHERE, tree: at ? "" : tree });
  paint();
  if (role && tree && role !== tree) place.refresh();
}

/** Scrolls the cursor out from under the gloss and the foot, which stay on the screen. */
export function reveal() {
  const row = current()?.getBoundingClientRect();
  if (!row) return;
  const top = Math.max(0, $("header").getBoundingClientRect().bottom, $(".desk hgroup").getBoundingClientRect().bottom);
  const hidden = row.bottom - $("footer").getBoundingClientRect().top + 8;
  if (row.top < top && current() === all()[0]) scrollTo(0, 0);
  else if (row.top < top) scrollBy(0, row.top - top - 8);
  else if (hidden > 0) scrollBy(0, hidden);
}

export function paint() {
  const chosen = current();
  for (const row of $$("main .row")) {
    const { verdict, note, proposed, pending, ...claim } = relationOf(row);
    const covered = row.dataset.status === "covered";
    const status = verdict || (covered ? "covered" : proposed ? "proposed" : "undecided");
    const draft = drafts.read(claim);
    row.dataset.status = status;
    row.ariaCurrent = row === chosen ? "true" : null;
    row.classList.toggle("pending", pending);
    $(".status", row).textContent = pending ? "saving…" : status;
    $(".note", row).textContent = note;
    $(".draft", row).textContent = draft.trim() === note ? "" : draft;
    if (!$(".actions", row)) continue;
    $('[data-do="accept"]', row).ariaPressed = String(verdict === "accepted");
    $('[data-do="reject"]', row).ariaPressed = String(verdict === "rejected");
    $('[data-do="withdraw"]', row).disabled = !verdict;
  }
  $("#undecided")?.classList.toggle("primary", all().length > 0 && due().length === 0);
  // The other mode opens at the same place.
  const [mode, at] = [$("#review, #stop"), place.get("at")];
  if (mode) mode.href = place.amend(mode.href, { at: at === NOWHERE ? "" : at, tree: place.get("tree") });
  markTree();
}

let marked = "";

function markTree() {
  const at = place.get("at");
  const bands = $$("#tree [data-band]");
  for (const band of bands) band.classList.toggle("current", `${$("#tree").dataset.role}:${band.dataset.band}` === at);
  const band = $("#tree .band.current")?.getBoundingClientRect();
  if (!band || marked === place.address()) return;
  marked = place.address();
  // Only the tree's own box scrolls, which scrollIntoView would not keep to.
  const box = $("#tree .picture").getBoundingClientRect();
  if (band.top < box.top) $("#tree .picture").scrollBy(0, band.top - box.top - band.height);
  else if (band.bottom > box.bottom) $("#tree .picture").scrollBy(0, band.bottom - box.bottom + band.height);
}

outbox.events.addEventListener("change", paint);
place.events.addEventListener("redraw", paint);
place.events.addEventListener("arrive", (event) => {
  const asked = place.get("at");
  const start = place.reviewing() && (due()[0]?.dataset.at ?? $(".desk .card")?.dataset.cursor);
  if (!asked && start && !place.get("tree")) aim(start);
  else if (!asked && start) {
    place.set({ at: start });
    paint();
  }
  if (!/** @type {CustomEvent} */ (event).detail.returning) reveal();
});
