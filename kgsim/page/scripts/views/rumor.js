// One rumor: how far it has spread, and the tree of its versions by their true descent.

import { address, href } from "../address.js";
import { h } from "../dom.js";
import { columnWidth, empty, hint, section } from "../parts/common.js";
import { people, prose, time } from "../parts/links.js";
import { figures, standingTag, versionLink } from "../parts/versions.js";
import { count, moment } from "../words.js";
import { whyItHappened } from "./cause.js";
import { spreadChart } from "./spread-chart.js";

/** @import {Spread} from "#records" */
/** @import {Item} from "../dom.js" */
/** @import {Size} from "../map/layout.js" */
/** @import {Scene} from "../scene.js" */

/** @param {Scene} scene @param {Size} room */
export function rumor(scene, room) {
  const { spread } = scene;
  if (!scene.claim)
    return empty(
      "Nothing has happened yet",
      hint("Each event becomes a rumor, once someone sees it."),
    );
  if (!spread) return hint("Loading…");
  return h(
    "article",
    null,
    h("h2", null, prose(scene, spread.text)),
    h(
      "p",
      null,
      spread.untrue ? "It never happened. The story dates from " : "It dates from ",
      time(scene, spread.at),
      ".",
    ),
    figures(scene),
    whyItHappened(scene),
    h(
      "div.columns",
      null,
      section("Its versions, by descent", descent(scene, spread)),
      section("Who first told whom", spreadChart(scene, spread, columnWidth(room))),
    ),
  );
}

/** @param {Scene} scene @param {Spread} spread */
function descent(scene, spread) {
  if (spread.at > scene.time) return hint(`It has not happened by ${moment(scene.time)}.`);
  const born = [...spread.branches.keys()].filter((n) => spread.branches[n].at <= scene.time);
  const holders = Map.groupBy(scene.held.values(), (account) => account.branch);
  const living = new Set([0, ...holders.keys()]);
  for (const n of living) living.add(spread.branches[n].parent ?? 0);
  const shown = address.changes ? born : born.filter((n) => living.has(n));
  const children = Map.groupBy(shown, (n) => spread.branches[n].parent);
  /** @param {number} n @returns {Item} */
  const item = (n) => {
    const { version, parent, changed, authorship, at } = spread.branches[n];
    const [was, now] = [spread.branches[parent ?? 0].version, version].map((own) =>
      scene.name(spread.versions[own].slots[changed ?? ""]),
    );
    const ids = (holders.get(n) ?? []).map((account) => account.holder);
    const origin = authorship && [
      prose(scene, `“${was}” became “${now}” when ${authorship}`),
      " on ",
      time(scene, at),
      ". ",
    ];
    return h(
      "li",
      { key: n },
      h(
        "div.branch",
        { class: !ids.length && "unheld" },
        versionLink(scene, version),
        h(
          "p.hint",
          null,
          standingTag(scene, version),
          " ",
          origin,
          ids.length > 0 && ["Held by ", people(scene, ids, 6), "."],
        ),
      ),
      children.has(n) && h("ul", null, children.get(n)?.map(item)),
    );
  };
  const toggle = address.changes ? "Hide" : "Show";
  const abandoned = count(born.length - living.size, "change");
  return [
    hint(
      "Each change stands under the one that it was made to. A wording that arose twice appears twice.",
    ),
    h("ul.tree", null, children.get(null)?.map(item)),
    born.length > living.size &&
      h(
        "p",
        null,
        h(
          "a",
          { href: href({ changes: address.changes ? null : "all" }) },
          `${toggle} the ${abandoned} that nobody holds`,
        ),
      ),
  ];
}
