// The dialog for a note.

/** @import {Relation} from "./types.js" */

import * as dialog from "./dialog.js";
import { $, isText, type } from "./dom.js";
import * as drafts from "./drafts.js";
import * as rows from "./rows.js";

/**
 * @param {Relation} relation
 * @param {(note: string) => void} done
 */
export function askNote(relation, done) {
  const box = $("#note");
  const [field, limit, earlier] = [$("textarea", box), Number(box.dataset.limit), drafts.read(relation)];
  const excess = () => [...field.value.trim()].length - limit;

  function check() {
    const draft = earlier && `This is a draft that was not saved. The file has ${relation.note ? `“${relation.note}”` : "no note"}.`;
    $(".caption", box).textContent = excess() > 0 ? `A note has at most ${limit} characters: shorten this one by ${excess()}.` : draft;
    $(".save", box).disabled = excess() > 0;
  }

  /** @param {string} text */
  function keep(text) {
    drafts.write(relation, text);
    rows.paint();
  }

  function save() {
    if (excess() > 0) return;
    dialog.close();
    done(field.value.trim());
  }

  field.value = earlier || relation.note;
  field.oninput = () => {
    keep(field.value);
    check();
  };
  $(".discard", box).hidden = !earlier;
  $(".discard", box).onclick = () => {
    keep("");
    dialog.close();
  };
  check();
  dialog.open(box, `Note on ${relation.name}`, {
    takes: (key) => key === "Enter",
    press: (key) => (key === "Enter" ? save() : isText(key) && type(field, key)),
    save,
    cancel: () => keep(earlier),
  });
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}
