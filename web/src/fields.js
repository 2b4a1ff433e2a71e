/** Labelled controls that keep their values in the address, and the messages beside them. */
import { keep, recall } from "./address.js";
import { capitalised, fill, html, set } from "./dom.js";
import { Refusal } from "./library.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

export class Field {
  /**
   * @param {string} label
   * @param {Control} control
   * @param {string} key in the address, or "" for none
   * @param {string} usual
   */
  constructor(label, control, key, usual) {
    this.control = control;
    this.key = key;
    this.usual = usual;
    this.element = html("label", { class: "field" }, html("span", {}, label), control);
    control.value = key ? recall(key, usual) : usual;
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = usual;
    control.addEventListener("input", () => key && keep(key, control.value, usual));
  }

  get value() {
    return this.control.value;
  }

  set value(text) {
    this.control.value = text;
    if (this.key) keep(this.key, text, this.usual);
  }

  /** @param {() => unknown} listener */
  onInput(listener) {
    this.control.addEventListener("input", listener);
    return this;
  }
}

const PLAIN_TEXT = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };

/** @type {(label: string, key: string, usual?: string, placeholder?: string) => Field} */
export const textField = (label, key, usual = "", placeholder = undefined) =>
  new Field(label, html("input", { type: "text", placeholder, ...PLAIN_TEXT }), key, usual);

/** @type {(label: string, key: string, usual?: string, placeholder?: string) => Field} */
export const areaField = (label, key, usual = "", placeholder = undefined) =>
  new Field(label, html("textarea", { rows: 6, placeholder, ...PLAIN_TEXT }), key, usual);

/** @type {(label: string, key: string, usual: string, options: [string, string][]) => Field} */
export const menuField = (label, key, usual, options) =>
  new Field(
    label,
    html(
      "select",
      {},
      options.map(([value, text]) => html("option", { value }, text)),
    ),
    key,
    usual,
  );

/**
 * @param {string} label
 * @param {string} key
 * @param {boolean} usual
 * @param {() => unknown} onchange
 */
export function checkField(label, key, usual, onchange) {
  const box = html("input", { type: "checkbox", checked: recall(key, `${+usual}`) === "1" });
  set(box, { oninput: () => keep(key, `${+box.checked}`, `${+usual}`), onchange });
  return { box, element: html("label", { class: "check" }, box, label) };
}

/** @param {string} word */
export const shellWord = (word) =>
  /^[\w.,:+=/^-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** Where the library's refusals are shown. */
export class Notice {
  element = html("div", { class: "notice", role: "alert" });

  clear() {
    fill(this.element);
  }

  /**
   * Anything but a refusal is thrown on.
   * @param {unknown} error
   * @param {string} command what does the job outside the page, shown where it met a limit
   */
  show(error, command = "") {
    if (!(error instanceof Refusal)) throw error;
    const beyond = error.limit && command;
    fill(
      this.element,
      html("p", {}, `${capitalised(error.message)}.`),
      beyond ? [html("p", {}, "The command line can go further:"), html("code", {}, command)] : null,
    );
  }
}
