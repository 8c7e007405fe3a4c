// Help with the forms of `do`: the world's kinds, and the slots of the kind or claim that is typed.

import { ask, latest } from "../answers.js";
import { h } from "../dom.js";
import { hint } from "../parts/common.js";
import { get, service } from "../service.js";

/** @import {Scene} from "../scene.js" */
/** @typedef {Record<string, {text: string, slots: Record<string, {type: string, values: string[]}>}>} Kinds */

/** @type {Record<string, string>} */
const TYPES = { npc: "a person", place: "a place", time: "a time of day", text: "any words" };

/** @param {Scene} scene @returns {Kinds} */
export function kindsOf({ world, identity }) {
  const fetch = () => get("/dashboard/kinds", { world });
  return latest(`kinds ${identity}`, String(service.cursors[world]), fetch).value ?? {};
}

/** @param {Kinds} kinds @param {string} typed */
export function slotsOf(kinds, typed) {
  if (!Object.hasOwn(kinds, typed))
    return hint(`This world's kinds are: ${Object.keys(kinds).join(", ")}.`);
  const { text, slots } = kinds[typed];
  return [
    hint(h("q", null, text)),
    Object.entries(slots).map(([name, { type, values }]) =>
      hint(h("code", null, name), ` is ${values.join(" or ") || TYPES[type]}.`),
    ),
  ];
}

/** @param {Scene} scene @param {string} claim */
export function slotsOfClaim(scene, claim) {
  const spread = scene.claims.has(claim) ? ask(scene.world, "spread", { claim }).value : null;
  const slots = Object.entries(spread?.versions[0].slots ?? {});
  const listed = slots.map(([slot, id]) => `${slot} (${scene.name(id)})`).join(", ");
  return listed && hint(`This claim's slots are: ${listed}.`);
}
