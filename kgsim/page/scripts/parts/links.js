// Whatever names a person, a place, a claim or a time leads to it.

import { closed, href } from "../address.js";
import { h } from "../dom.js";
import { once } from "../scene.js";
import { count, moment } from "../words.js";

/** @import {Mark, Overview} from "#records" */
/** @import {Child} from "../dom.js" */
/** @import {Scene} from "../scene.js" */

/** A persona has no panel to lead to. @param {Scene} scene @param {string | null} id */
export function person(scene, id) {
  if (scene.personas.has(id ?? "")) return h("span.name", null, scene.name(id));
  return h("a.name", { href: href({ person: id }) }, scene.name(id));
}

/** @param {Scene} scene @param {string | null} id */
export const place = (scene, id) => h("a.name", { href: href({ place: id }) }, scene.name(id));

/** @param {string} id @param {Child} text */
export const claim = (id, text) => h("a", { href: href({ claim: id, version: null }) }, text);

/** @param {Scene} scene @param {number} at */
export function time(scene, at) {
  if (at < scene.town.start) return h("span.when", null, "before the start");
  return h("a.when", { href: href({ at }) }, moment(at));
}

/** @param {Scene} scene @param {string[]} ids */
export function people(scene, ids, most = 12) {
  /** @type {Child[]} */
  const shown = ids.slice(0, ids.length > most ? most - 1 : most).map((id) => person(scene, id));
  if (ids.length > most) shown.push(count(ids.length - most + 1, "other"));
  const before = (/** @type {number} */ n) => n > 0 && (n < shown.length - 1 ? ", " : " and ");
  return ids.length ? shown.map((link, n) => [before(n), link]) : "nobody";
}

/** Where a mark leads: to both sides of a contradiction, an event's rumor, or a deed's cause. @param {Mark} mark */
export function markAddress(mark) {
  const { at, claim, id } = mark;
  if (mark.kind === "contradiction") return href({ at, claim, contradiction: id });
  if (mark.kind === "event") return href({ ...closed(), at, claim, view: null });
  return href({ ...closed(), at, view: "cause", cause: id });
}

const namesOf = once((/** @type {Overview} */ town) => {
  const byName = Map.groupBy(town.people, (own) => own.name);
  // A name that two people share cannot say which it means.
  const names = [...byName.keys()].filter((name) => name && byName.get(name)?.length === 1);
  const escaped = names
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const edge = "[\\p{L}\\p{N}_-]";
  return {
    byName,
    pattern: new RegExp(`(?<!${edge})(${escaped.join("|") || "(?!)"})(?!${edge})`, "u"),
  };
});

/** A sentence, with a link for each person whom it names. @param {Scene} scene @param {string} text */
export function prose(scene, text) {
  const { byName, pattern } = namesOf(scene.town);
  const link = (/** @type {string} */ name) => person(scene, byName.get(name)?.[0].id ?? null);
  return text.split(pattern).map((piece, n) => (n % 2 ? link(piece) : worded(scene, piece)));
}

/** With the words of each event whose id nobody chose, such as theft/3. @param {Scene} scene @param {string} text */
function worded(scene, text) {
  return text.split(/('?[\w-]+(?:[./][\w-]+)*\/[\w-]+'?)/).map((piece, n) => {
    const found = n % 2 && scene.claims.get(piece.replaceAll("'", ""));
    return found ? h("q", null, found.text) : piece;
  });
}

/** @param {Scene} scene @param {string} text @param {string} id */
export function names(scene, text, id) {
  const name = scene.name(id);
  return text.includes(name) && text.split(namesOf(scene.town).pattern).includes(name);
}
