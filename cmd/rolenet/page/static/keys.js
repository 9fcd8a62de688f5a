// What the keys and buttons do.

import { askConcept, askNote } from "./dialogs.js";
import * as outbox from "./outbox.js";
import * as view from "./view.js";
import { $, drafts, UNDECIDED } from "./view.js";

const nameOf = (row) => $("b", row).textContent;
const describe = (claim, noun) => `${view.currentCard().dataset.name} ${claim.role} ${noun}`;

/** Returns the change that gives a claim a verdict. */
function judge(claim, from, verdict) {
  const at = verdict === from.verdict ? from.at : new Date().toISOString().slice(0, 19) + "Z";
  const note = drafts.get(JSON.stringify(claim)) ?? from.note;
  drafts.delete(JSON.stringify(claim));
  return { ...claim, from, to: verdict ? { verdict, note, at } : UNDECIDED };
}

function submit(label, ...changes) {
  changes = changes.filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));
  if (changes.length === 0) return;
  outbox.submit({ edition: $("main").dataset.edition, label, address: view.address(), changes });
}

/** Wraps an action that needs the relation under the cursor. */
const onRow = (action) => () => {
  const row = view.currentRow();
  if (!row) return;
  const claim = view.claimOf(row);
  return action(row, claim, view.stateOf(claim, row));
};

/** Gives a verdict, and moves on to the next undecided relation. */
const decide = (verdict) =>
  onRow((row, claim, state) => {
    submit(`${verdict} ${describe(claim, nameOf(row))}`, judge(claim, state, verdict));
    const rows = view.rows();
    const next = rows.slice(rows.indexOf(row) + 1).find((later) => later.dataset.status === "proposed");
    if (next) view.aimAt(next);
    else if ($("#next") && !state.verdict) view.go($("#next").href);
  });

/**
 * Accepts another concept in this one's place. A proposal that is left for a
 * broader concept needs no verdict, since that covers it; any other is rejected.
 */
const move = (way, title) =>
  onRow(async (row, claim, state) => {
    const target = await askConcept(`${title} ${describe(claim, nameOf(row))}`, claim.verb, claim.role, { [way]: claim.noun }, claim.noun);
    if (!target) return;
    const changes = [judge(target.claim, target.state, "accepted")];
    if (target.claim.noun !== claim.noun && state.verdict !== "rejected") {
      const draft = drafts.get(JSON.stringify(claim));
      const withdrawn = target.covers || "added" in row.dataset;
      if (withdrawn) changes[0].to.note ||= draft ?? state.note;
      changes.push(judge(claim, state, withdrawn ? "" : "rejected"));
    }
    submit(`moved ${describe(claim, nameOf(row))} to ${target.name}`, ...changes.reverse());
    view.aim(target.claim);
  });

async function add(first) {
  const card = view.currentCard();
  if (!card) return;
  const target = await askConcept(`Accept a concept for ${card.dataset.name}`, card.dataset.verb, view.currentRole(), first);
  if (!target) return;
  submit(`accepted ${describe(target.claim, target.name)}`, judge(target.claim, target.state, "accepted"));
  view.aim(target.claim);
}

const note = onRow(async (row, claim, state) => {
  const what = describe(claim, nameOf(row));
  const text = await askNote(`Note on ${what}`, drafts.get(JSON.stringify(claim)) ?? state.note);
  if (text === undefined) return;
  drafts.set(JSON.stringify(claim), text);
  if (state.verdict) return submit(`note on ${what}`, judge(claim, state, state.verdict));
  view.paintRows();
  view.say(`The note on ${what} is not saved yet: it will be when you accept or reject.`);
});

function undo() {
  const step = outbox.undo();
  if (!step) return view.say("There is nothing to undo.");
  const { verb, role, noun } = step.changes[0];
  if (step.address === view.address()) view.aim({ verb, role, noun });
  else view.go(step.address, { verb, role, noun });
}

function stepRow(by) {
  const rows = view.rows();
  const row = view.currentRow() ? rows[rows.indexOf(view.currentRow()) + by] : view.currentCard() && view.rows(view.currentCard())[0];
  if (row) view.aimAt(row);
  else if (!view.currentRow()) stepSense(by);
}

function stepSense(by) {
  const link = $(by > 0 ? "#next" : "#previous");
  const card = view.cards()[view.cards().indexOf(view.currentCard()) + by];
  if (link) view.go(link.href);
  else if (card) view.aimAtCard(card);
}

const actions = {
  accept: decide("accepted"),
  reject: decide("rejected"),
  reset: onRow((row, claim, state) => submit(`reset ${describe(claim, nameOf(row))}`, judge(claim, state, ""))),
  hypernym: move("above", "Broaden"),
  hyponym: move("below", "Narrow"),
  add,
  note,
  undo,
  down: () => stepRow(1),
  up: () => stepRow(-1),
  next: () => stepSense(1),
  previous: () => stepSense(-1),
  open: () => view.currentCard() && view.go($("h2 a", view.currentCard()).href, view.currentRow() && view.claimOf(view.currentRow())),
  search: () => $("#search").select(),
  dismiss: outbox.dismiss,
};

const MOVES = ["down", "up"];

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || $("dialog[open]")) return;
  if (event.target.matches("#search")) return void (event.key === "Escape" && event.target.blur());
  const name = [...document.querySelectorAll("[data-keys]")].find((button) => button.dataset.keys.split(" ").includes(event.key))?.dataset.do;
  // With no relations on the page, the arrows scroll it.
  if (!name || (event.key.startsWith("Arrow") && view.rows().length === 0)) return;
  event.preventDefault();
  // A key that is held down must not decide relations unseen.
  if (!view.leaving && (!event.repeat || MOVES.includes(name))) actions[name]();
});

document.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const on = (selector) => event.target.closest(selector);
  if (on("a[href]:not([download])")) {
    event.preventDefault();
    view.go(on("a").href);
  } else if (on("[data-do]")) {
    if (!view.leaving) actions[on("[data-do]").dataset.do]();
  } else if (on("[data-tree]")) {
    view.showTree(on("[data-tree]").dataset.tree);
  } else if (on("#tree .concept")) {
    const q = on(".concept").dataset.noun;
    if ($("#picker")) add({ q });
    else view.go("/word?" + new URLSearchParams({ q, noun: 1 }));
  } else if (on("main .row")) {
    view.aimAt(on(".row"), false);
  } else if (on(".card[data-verb]:not(.current)")) {
    view.aimAtCard(on(".card"), false);
  }
});

$("header form").addEventListener("submit", (event) => {
  event.preventDefault();
  $("#search").blur();
  view.go("/word?" + new URLSearchParams({ q: $("#search").value }));
});

addEventListener("popstate", () => view.go(view.address(), undefined, false));

view.paintRows();
view.begin();
if (location.pathname === "/") $("#search").focus();
outbox.send();
