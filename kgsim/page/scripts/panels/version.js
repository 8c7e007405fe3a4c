// One version of the rumor: who first told it and when, and who holds it.

import { h } from "../dom.js";
import { chainTo } from "../parts/chain.js";
import { hint, list, section } from "../parts/common.js";
import { people, prose, time } from "../parts/links.js";
import { badge, standing, versionLink } from "../parts/versions.js";
import { letter, moment } from "../words.js";

/** @import {Branch} from "#records" */
/** @import {Scene} from "../scene.js" */

const MOST_HOLDERS = 100;

/** @param {Scene} scene @param {string} position Among the versions, since letters may change. */
export function versionPanel(scene, position) {
  const { spread } = scene;
  if (!spread) return hint("Loading…");
  const version = scene.numbers.findIndex((_, n) => String(n) === position);
  if (version < 0)
    return [
      h("h2", null, `This rumor has no version '${position}'`),
      hint("The Rumor view lists those that it has."),
    ];
  const first = spread.accounts.find((own) => own.adopted && scene.versionOf(own) === version);
  const origins = spread.branches.filter(
    (branch) => branch.version === version && branch.parent !== null,
  );
  const origin = (/** @type {Branch} */ branch) => [
    h(
      "p",
      null,
      h("span.tag", null, branch.changed),
      " ",
      prose(scene, branch.authorship ?? ""),
      " on ",
      time(scene, branch.at),
      ". It had been:",
    ),
    versionLink(scene, spread.branches[branch.parent ?? 0].version),
  ];
  return [
    h(
      "p.overline",
      null,
      badge(scene, version),
      ` Version ${letter(scene.numbers[version])} is ${standing(scene, version)}`,
    ),
    h("h2", null, prose(scene, spread.versions[version].text)),
    section(
      `Held on ${moment(scene.time)} by`,
      h("p", null, people(scene, scene.camps().get(version) ?? [], MOST_HOLDERS), "."),
    ),
    origins.length > 0 &&
      section(
        "Where it came from",
        origins.length > 1 && hint(`These same words arose ${origins.length} times, each apart.`),
        list(origins.map(origin)),
      ),
    first && section("How it was first held", chainTo(scene, first)),
  ];
}
