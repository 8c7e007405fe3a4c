// What one person makes of others: who they think knows, and who they think is behind a persona.

import { ask } from "../answers.js";
import { h } from "../dom.js";
import { hint, list, section } from "../parts/common.js";
import { claim, people, person, prose } from "../parts/links.js";
import { versionLink } from "../parts/versions.js";
import { count } from "../words.js";

/** @import {Belief, Thought} from "#records" */
/** @import {Scene} from "../scene.js" */

const MOST_GROUNDS = 40;

/** Of the rumor that is shown. @param {Scene} scene @param {string} id */
export function whoKnows(scene, id) {
  if (!scene.held.has(id) || scene.detailsAt !== scene.time) return null;
  const found = ask(scene.world, "thoughts", { npc: id, claim: scene.claim, at: scene.at }).value;
  if (!found) return null;
  const camp = (/** @type {[string | null, Thought[]]} */ [text, thoughts]) => {
    const version = scene.spread?.versions.findIndex((one) => one.text === text) ?? -1;
    const ids = thoughts.map((one) => one.people[1]);
    const others = ids.filter(
      (other) => scene.people.has(other) && scene.versionOf(scene.held.get(other)) !== version,
    );
    return [
      version < 0 ? h("q", null, text) : versionLink(scene, version),
      h("p", null, people(scene, ids), "."),
      others.length > 0 &&
        hint(
          others.length === ids.length && ids.length > 1
            ? "In truth, none of them holds that version."
            : ["That is not the version held by ", people(scene, others), "."],
        ),
    ];
  };
  const grounds = found.slice(0, MOST_GROUNDS).map((one) => prose(scene, one.because));
  return section(
    "Who they think knows",
    found.length
      ? [
          list([...Map.groupBy(found, (one) => one.text)].map(camp)),
          h("details", null, h("summary", null, count(grounds.length, "reason")), list(grounds)),
        ]
      : hint("They have no grounds to think that anyone else does."),
  );
}

/** @param {Scene} scene @param {Belief[]} beliefs */
export function unmaskings(scene, beliefs) {
  const rows = beliefs
    .filter(({ kind, stage }) => kind.startsWith("persona.") && stage !== "forgotten")
    .filter(({ slots }) => slots.person !== "unknown")
    .map(({ claim: id, slots, suspected, told_by: teller }) => [
      suspected.length ? "Suspects that " : "Believes that ",
      claim(id, scene.name(slots.persona)),
      " is ",
      person(scene, slots.person),
      teller && [", on the word of ", person(scene, teller)],
      ".",
    ]);
  return rows.length > 0 && section("Who they take a persona for", list(rows));
}
