// A contradiction, with both accounts and the way by which each arrived.

import { href } from "../address.js";
import { ask } from "../answers.js";
import { h } from "../dom.js";
import { chain } from "../parts/chain.js";
import { answered, hint, section } from "../parts/common.js";
import { person, prose, time } from "../parts/links.js";

/** @import {Contradiction, Side} from "#records" */
/** @import {Scene} from "../scene.js" */

/** @param {Scene} scene @param {string} id */
export function contradictionPanel(scene, id) {
  const mark = scene.marks.find((own) => own.kind === "contradiction" && own.id === id);
  if (!mark)
    return [
      h("h2", null, `There is no contradiction '${id}'`),
      hint("The timeline shows those that there are."),
    ];
  const found = (/** @type {Contradiction[]} */ all) =>
    all.filter((own) => own.id === id).map((own) => sides(scene, own));
  return [
    h("p.overline", null, "Contradiction"),
    h("h2", null, person(scene, mark.npc), " cannot square two accounts"),
    answered(ask(scene.world, "contradictions", { npc: mark.npc }), found),
  ];
}

/** @param {Scene} scene @param {Contradiction} found */
function sides(scene, found) {
  const side = (/** @type {Side} */ own, /** @type {number} */ n) => {
    const truth = ask(scene.world, "spread", { claim: own.claim }).value?.versions[0].slots;
    return section(
      n ? "The account against it" : "The account in doubt",
      h("div.held", null, h("a", { href: href({ claim: own.claim }) }, own.text)),
      chain(scene, own.chain, truth ?? own.chain[0].slots),
    );
  };
  const ending =
    found.settled_at === null
      ? "It is still open."
      : [`It was settled by ${found.settled_by} on `, time(scene, found.settled_at), "."];
  return [
    h(
      "p",
      null,
      "They noticed it on ",
      time(scene, found.at),
      ". ",
      found.slot && `The two differ on the ${found.slot}. `,
      ending,
    ),
    found.person_of_interest &&
      h(
        "p",
        null,
        "They blame ",
        person(scene, found.person_of_interest),
        `, and trust them ${found.trust_lost} less.`,
      ),
    found.monologue && h("p", null, h("q", null, prose(scene, found.monologue))),
    found.sides.map(side),
  ];
}
