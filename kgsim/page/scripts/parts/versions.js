// How a version is shown everywhere: a letter, a colour of its own, and a square if it is false.

import { href } from "../address.js";
import { h } from "../dom.js";
import { count, letter } from "../words.js";

/** @import {Scene} from "../scene.js" */

/** After Okabe and Ito's colours for the colour-blind, light enough to bear a dark letter, and four more. */
const CLEAREST = [
  "#3fc79f",
  "#e69f00",
  "#7cc7f2",
  "#f0e442",
  "#dc96bd",
  "#f07a3a",
  "#4b94d6",
  "#c4c4c4",
  "#a98be8",
  "#ffd9c2",
  "#a3b02a",
  "#c8f5ef",
];
const TRUE_HUE = 152;
/** The other versions keep this far from its green, and as far from each other as they can. */
const RESERVED = 45;
const GOLDEN_RATIO = 0.618034;
const TONES = ["0.72 0.16", "0.87 0.11", "0.78 0.07", "0.8 0.16"];

/** @param {Scene} scene @param {number | undefined} version None is for those who have not heard. */
export function look(scene, version) {
  if (version === undefined) return { letter: "", colour: "var(--unheard)", isFalse: false };
  const number = scene.numbers[version];
  const turn = RESERVED + ((number * GOLDEN_RATIO) % 1) * (360 - 2 * RESERVED);
  const other = `oklch(${TONES[(number + 3) % TONES.length]} ${(TRUE_HUE + turn).toFixed(1)})`;
  return {
    letter: letter(number),
    colour: CLEAREST[number] ?? other,
    isFalse: Boolean(scene.spread?.versions[version].false),
  };
}

/** @param {Scene} scene @param {number} version */
export function standing(scene, version) {
  if (scene.spread?.versions[version].false) return "false";
  return version === 0 ? "true" : "incomplete";
}

/** @param {Scene} scene @param {number} version */
export const standingTag = (scene, version) =>
  h("span.tag", { class: standing(scene, version) }, standing(scene, version));

/** @param {Scene} scene @param {number | undefined} version */
export function badge(scene, version) {
  const { letter, colour, isFalse } = look(scene, version);
  return h("span.badge", { class: isFalse && "false", style: `background: ${colour}` }, letter);
}

/** A version's words, and which of them another does not have. @param {Scene} scene @param {number} version */
export function wordsOf(scene, version, against = 0) {
  const [one, other] = [version, against].map((n) => scene.spread?.versions[n]);
  const slots = Object.entries(one?.slots ?? {});
  const names = slots
    .filter(([slot, id]) => id !== other?.slots[slot])
    .map(([, id]) => scene.name(id));
  const text = one?.text ?? "";
  const spans = names.map((name) => [text.indexOf(name), name.length]).filter(([at]) => at >= 0);
  const known = new Set(other?.text.split(" "));
  return [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => ({
    word,
    isNew: !known.has(word) || spans.some(([at, length]) => at <= index && index < at + length),
  }));
}

/** The same, with a mark on each run of new words. @param {Scene} scene @param {number} version */
export function marked(scene, version, against = 0) {
  /** @type {{text: string, isNew: boolean}[]} */
  const runs = [];
  for (const { word, isNew } of wordsOf(scene, version, against)) {
    const last = runs.at(-1);
    if (last?.isNew === isNew) last.text += ` ${word}`;
    else runs.push({ text: word, isNew });
  }
  return runs.map(({ text, isNew }, n) => [n > 0 && " ", isNew ? h("mark", null, text) : text]);
}

/** @param {Scene} scene @param {number} version */
export function versionLink(scene, version) {
  const text = h("span", null, marked(scene, version));
  const link = href({ version: String(version) });
  return h("a.version", { href: link }, badge(scene, version), text);
}

/** The same as a shape in a drawing. @param {Scene} scene @param {number | undefined} version @param {number} r */
export function marker(scene, version, r) {
  const { letter, colour, isFalse } = look(scene, version);
  const box = { x: -r, y: -r, width: 2 * r, height: 2 * r, rx: isFalse ? r / 3 : r };
  return [
    h("rect.marker", { ...box, class: !letter && "unheard", style: `fill: ${colour}` }),
    h("text.letter", { "font-size": r * (letter.length > 1 ? 0.9 : 1.15) }, letter),
  ];
}

/** The versions that are held, the most widely held first. @param {Scene} scene */
export function campsInOrder(scene) {
  return [...scene.camps()].sort(
    (one, other) => other[1].length - one[1].length || one[0] - other[0],
  );
}

/** @param {Scene} scene */
export function figures(scene) {
  const { reach, spread } = scene;
  if (!reach || !spread) return null;
  const figure = (/** @type {string} */ text, /** @type {string} */ rest) =>
    h("span", null, h("strong", null, text), ` ${rest} `);
  return h(
    "p.figures",
    null,
    figure(`${reach.heard} of ${reach.people}`, "have heard"),
    figure(count(reach.versions, "version"), "held"),
    figure(String(reach.mistaken), "mistaken"),
  );
}
