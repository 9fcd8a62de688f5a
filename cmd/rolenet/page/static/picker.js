// The dialog in which a concept is chosen, by name or by walking the hierarchy.
// Letters always go to its search, and it says what Save will do.

/** @import {Edit, Relation} from "./types.js" */

import * as dialog from "./dialog.js";
import { $, isText, parse, type } from "./dom.js";
import { intent } from "./news.js";
import { amend } from "./place.js";
import { relationOf } from "./rows.js";
import * as turns from "./turns.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} role
 * @property {Record<string, string>} [first] The list to begin with: {above: id}, {below: id} or {q: name}.
 * @property {string} [origin] The concept that a relation moves from, which fixes the role.
 * @property {(chosen: Relation, coversOrigin: boolean) => Edit[]} plan
 * @property {(edits: Edit[], chosen: Relation) => void} done
 */

/** @param {Question} question */
export function askConcept({ title, role, first, origin = "", plan, done }) {
  const box = $("#picker");
  const [input, select, list, caption] = ["input", "select", ".choices", ".caption"].map((part) => $(part, box));
  const { verb, word } = $(".desk .card").dataset;
  const chosen = () => $('[aria-selected="true"]', list);
  const edits = () => (chosen() ? plan(relationOf(chosen()), "covers" in chosen().dataset) : []);
  let query = first ?? { q: "" };
  let listing = Promise.resolve();
  let turn = 0;

  /** @param {HTMLElement} [option] */
  function choose(option) {
    chosen()?.removeAttribute("aria-selected");
    option?.setAttribute("aria-selected", "true");
    option?.scrollIntoView({ block: "nearest" });
    list.setAttribute("aria-activedescendant", option?.id ?? "");
    $(".plan", box).textContent = option ? `Save will ${intent(edits())}.` : "Choose a concept.";
    for (const button of box.querySelectorAll(".save, [data-walk]")) button.disabled = !option;
  }

  function clear() {
    list.replaceChildren();
    choose();
  }

  /**
   * @param {Record<string, string>} asked
   * @param {boolean} walking The first concept is chosen, and a dead end leaves the list as it is.
   */
  async function fill(asked, walking) {
    const mine = ++turn;
    if (!walking) clear();
    if (asked.q?.trim() === "") return void (caption.textContent = "");
    const source = amend("/concepts", { sense: verb, word, role: select.value, origin, ...asked });
    const html = await fetch(source).then((response) => (response.ok ? response.text() : "")).catch(() => "");
    if (mine !== turn || dialog.current() !== conduct) return;
    const answer = parse(html);
    caption.textContent = html ? $("p", answer).textContent : "The file cannot be read just now.";
    if (!$("li", answer)) return;
    query = asked;
    list.replaceChildren(...$("ul", answer).children);
    choose(walking ? list.firstElementChild : undefined);
  }

  /** @type {(asked: Record<string, string>, walking: boolean) => Promise<void>} */
  const show = (asked, walking) => (listing = turns.busy(fill(asked, walking)));

  /** @param {string} way */
  const walk = (way) => chosen() && show({ [way]: relationOf(chosen()).noun }, true);

  /** @param {"nextElementSibling" | "previousElementSibling"} way */
  function step(way) {
    const option = chosen() ? chosen()[way] : list.firstElementChild;
    if (!option) return;
    choose(option);
    list.focus();
  }

  function save() {
    if (!chosen()) return step("nextElementSibling");
    const [planned, relation] = [edits(), relationOf(chosen())];
    dialog.close();
    done(planned, relation);
  }

  /** @type {Record<string, () => unknown>} */
  const commands = {
    Enter: save,
    ArrowDown: () => step("nextElementSibling"),
    ArrowUp: () => step("previousElementSibling"),
    ArrowLeft: () => walk("above"),
    ArrowRight: () => walk("below"),
  };

  /** @type {dialog.Conduct} */
  const conduct = {
    takes: (key) => (document.activeElement === input ? ["Enter", "ArrowDown", "ArrowUp"].includes(key) : document.activeElement !== select),
    press(key) {
      if (commands[key]) turns.hold(listing.then(() => dialog.current() === conduct && commands[key]()));
      else if (isText(key)) type(input, key);
    },
    save,
  };

  input.value = "";
  Object.assign(select, { value: role, disabled: Boolean(origin), onchange: () => show(input.value ? { q: input.value } : query, false) });
  input.oninput = () => show((query = { q: input.value }), false);
  list.onclick = (/** @type {any} */ event) => choose(event.target.closest("li") ?? chosen());
  for (const button of box.querySelectorAll("[data-walk]")) button.onclick = () => walk(button.dataset.walk);
  clear();
  dialog.open(box, title, conduct);
  (first ? list : input).focus();
  show(query, Boolean(first));
}
