// Small pieces that many views use.

import { adjust } from "../address.js";
import { h } from "../dom.js";
import { markAddress, time } from "./links.js";

/** @import {Mark} from "#records" */
/** @import {Answer} from "../answers.js" */
/** @import {Child} from "../dom.js" */
/** @import {Scene} from "../scene.js" */

/** A message in which `this` is a command or a key. @param {string} text */
export const withCode = (text) =>
  text.split("`").map((own, n) => (n % 2 ? h("code", null, own) : own));

/** @param {Child[]} text */
export const hint = (...text) => h("p.hint", null, text);

/** In place of a view that has nothing to show. @param {string} title @param {Child[]} help */
export const empty = (title, ...help) => h("div.empty", null, h("h2", null, title), help);

/** @param {string} title @param {Child[]} body */
export const section = (title, ...body) => h("section", { key: title }, h("h3", null, title), body);

/** @template T @param {Answer<T>} answer @param {(value: T) => Child} show */
export function answered(answer, show) {
  if (answer.value !== undefined) return show(answer.value);
  return hint(answer.error ? withCode(answer.error.message) : "Loading…");
}

/** @param {Child[]} rows */
export const list = (rows) =>
  h(
    "ul.rows",
    null,
    rows.map((row) => h("li", null, row)),
  );

/** @param {Child[]} rows */
export const steps = (rows) =>
  h(
    "ol.steps",
    null,
    rows.map((row) => h("li", null, row)),
  );

/** @param {string[]} headings @param {Child[][]} rows */
export function table(headings, rows) {
  const head = h(
    "tr",
    null,
    headings.map((text) => h("th", { scope: "col" }, text)),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      null,
      row.map((cell) => h("td", null, cell)),
    ),
  );
  return h("table", null, h("thead", null, head), h("tbody", null, body));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {string[][]} options Each is a value and its text.
 * @param {(value: string) => void} choose
 */
export function chooser(label, value, options, choose) {
  const onchange = (/** @type {any} */ event) => choose(event.target.value);
  const items = options.map(([own, text]) => h("option", { key: own, value: own }, text));
  return h("label.field", null, h("span", null, label), h("select", { value, onchange }, items));
}

/** A box whose text is kept in the address. @param {string} label @param {string} key @param {string} value */
export function searchBox(label, key, value) {
  const oninput = (/** @type {any} */ event) => adjust({ [key]: event.target.value });
  return h(
    "label.field",
    null,
    h("span", null, label),
    h("input", { type: "search", value, oninput }),
  );
}

/** @param {string} kind */
export const markShape = (kind) => h("span.shape", { class: kind, "aria-hidden": "true" });

/** @param {Scene} scene @param {Mark[]} marks */
export function markList(scene, marks) {
  const row = (/** @type {Mark} */ mark) => [
    h("div", null, markShape(mark.kind), h("a", { href: markAddress(mark) }, mark.text)),
    time(scene, mark.at),
  ];
  return list(marks.map(row));
}

/** The width of each of two `.columns` in a view. @param {{width: number}} room */
export function columnWidth({ width }) {
  const [padding, gap, least] = [40, 24, 400];
  const half = (width - padding - gap) / 2;
  return half >= least ? half : width - padding;
}
