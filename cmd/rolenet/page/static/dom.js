// Small helpers for the document.

/** @type {(selector: string, within?: ParentNode) => any} */
export const $ = (selector, within = document) => within.querySelector(selector);

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const $$ = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} html */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Makes a node like another and keeps what it can, so that the focus, an open
 * legend and a click that has begun all outlast it. A row stays its relation's.
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element) || old.nodeName !== fresh.nodeName || old.getAttribute("data-at") !== fresh.getAttribute("data-at")) {
    return old.replaceWith(fresh);
  }
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  const [olds, freshes] = [old, fresh].map((parent) => /** @type {Element[]} */ ([...parent.childNodes]));
  freshes.forEach((child, i) => (olds[i] ? morph(olds[i], child) : old.append(child)));
  for (const extra of olds.slice(freshes.length)) extra.remove();
}

/** @param {string} key A KeyboardEvent's. */
export const isText = (key) => [...key].length === 1 || key === "Backspace";

/**
 * Types a key into a field, for one that was pressed elsewhere or earlier.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} key
 */
export function type(field, key) {
  field.focus();
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  if (key === "Backspace") field.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
  else field.setRangeText(key, start, end, "end");
  field.dispatchEvent(new Event("input"));
}
