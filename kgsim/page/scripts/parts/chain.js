// A chain of evidence, told as a story.

import { address, href } from "../address.js";
import { h } from "../dom.js";
import { moment } from "../words.js";
import { person, place, prose, time } from "./links.js";
import { badge } from "./versions.js";

/** @import {Account, Link, Spread} from "#records" */
/** @import {Child} from "../dom.js" */
/** @import {Scene} from "../scene.js" */
/** @typedef {Omit<Link, "outcome" | "confidence"> & {version?: number}} Hop */

/** @type {Record<string, string>} */
export const ACTS = {
  witnessed: "saw it",
  background: "knew it from the start",
  institutional: "was briefed on it",
  lie: "made it up",
  discovered: "found the body",
  implied: "inferred it",
};
const NOT_COMPARED = ["reasoned", "discovered", "implied"];

/** How someone came by their version of the rumor that is shown. @param {Scene} scene @param {Account} last */
export function chainTo(scene, last) {
  const { versions, branches } = /** @type {Spread} */ (scene.spread);
  const hops = scene.chain(last).map((account) => {
    const { version } = branches[account.branch];
    const heard = account.said === version ? null : versions[account.said].slots;
    return { ...account, ...versions[version], heard, version };
  });
  return chain(scene, hops, versions[0].slots);
}

/** @param {Scene} scene @param {Hop[]} hops @param {Record<string, string>} truth */
export function chain(scene, hops, truth) {
  const item = (/** @type {Hop} */ hop, /** @type {number} */ n) => {
    const changed = changes(hop, hops[n - 1], truth);
    const isNew = n === 0 || hop.text !== hops[n - 1].text;
    return h(
      "li",
      {
        class: changed.some((slot) => !isMissed(hop, slot)) && "changed",
        "aria-current": address.chain && hop.at === scene.time && "step",
      },
      hop.version === undefined ? h("span.badge") : badge(scene, hop.version),
      hop.at < scene.town.start
        ? time(scene, hop.at)
        : h("a.when", { href: href({ at: hop.at, chain: hops.at(-1)?.at }) }, moment(hop.at)),
      h("p", null, act(scene, hop)),
      changed.map((slot) => change(scene, hop, slot, hops[n - 1]?.slots ?? truth)),
      hop.heard && h("p.hint", null, person(scene, hop.holder), " took just one detail from this."),
      isNew && h("q", null, prose(scene, hop.text)),
    );
  };
  return h("ol.chain", null, hops.map(item));
}

/** The slots that differ from the hop before. @param {Hop} hop @param {Hop | undefined} before @param {Record<string, string>} truth */
export function changes(hop, before, truth) {
  const said = hop.heard ?? hop.slots;
  const isOwn = (/** @type {string} */ slot) =>
    before || hop.source !== "lie" || slot === hop.changed;
  // Whoever saw a thing before it was moved made no mistake.
  if (NOT_COMPARED.includes(hop.source) || (!before && "spot" in said && "carrier" in said))
    return [];
  return Object.keys(said).filter(
    (slot) => said[slot] !== (before?.slots ?? truth)[slot] && isOwn(slot),
  );
}

/** A witness missed it, or had only a stranger's looks. @param {Hop} hop @param {string} slot */
export const isMissed = (hop, slot) =>
  hop.source === "witnessed" && /^(unknown|stranger-[0-9a-f]{9})$/.test(hop.slots[slot]);

/** @param {Scene} scene @param {Hop} hop @param {string} slot @param {Record<string, string>} before */
function change(scene, hop, slot, before) {
  const value = (/** @type {string} */ id) =>
    scene.people.has(id) ? person(scene, id) : scene.name(id);
  const [was, now, who] = [
    value(before[slot]),
    value((hop.heard ?? hop.slots)[slot]),
    person(scene, hop.holder),
  ];
  const missed =
    hop.slots[slot] === "unknown"
      ? ` did not see the ${slot}`
      : [` knew the ${slot} only as `, now];
  if (isMissed(hop, slot)) return h("p.hint", null, who, missed, ".");
  if (hop.source === "lie" || hop.source === "document") {
    return h("p.change", null, `The ${hop.source} gives the ${slot} as `, now, ".");
  }
  if (hop.told_by)
    return h("p.change", null, `The ${slot} changed here: `, was, " became ", now, ".");
  if (scene.personas.has(hop.slots[slot]))
    return h("p.change", null, who, ` saw the ${slot} as `, now, ".");
  return h("p.change", null, who, ` mistook the ${slot} for `, now, ".");
}

/** How someone came by it with no teller. @param {Hop | Account} hop */
export const ownAct = (hop) => (hop.did_it ? "did it" : ACTS[hop.source]);

/** @param {Scene} scene @param {Hop | Account} hop */
export function act(scene, hop) {
  const isLie = "parent" in hop && scene.isLie(hop);
  /** @type {(id: string | null) => Child} */
  const name = (id) => (id && id === hop.place ? place(scene, id) : person(scene, id));
  return hop.conclusion ? [prose(scene, hop.conclusion), "."] : actBy(name, hop, isLie);
}

/** @param {(id: string | null) => Child} name @param {Hop | Account} hop */
export function actBy(name, hop, isLie = false) {
  const [holder, teller] = [name(hop.holder), name(hop.told_by)];
  const where = hop.place && [" at ", name(hop.place)];
  const told = isLie ? " lied to " : hop.confessed ? " confessed to " : " told ";
  if (hop.source === "overheard")
    return [holder, " overheard ", teller, isLie && " lying", where, "."];
  if (hop.told_by) return [teller, told, holder, where, "."];
  if (hop.document) return [holder, ` read it in '${hop.document}'`, where, "."];
  return [holder, ` ${ownAct(hop)}`, where, "."];
}
