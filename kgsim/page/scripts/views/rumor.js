// One rumor: how far it has spread, and the tree of its versions by their true descent.

import { h } from "../dom.js";
import { columnWidth, empty, hint, section } from "../parts/common.js";
import { people, prose, time } from "../parts/links.js";
import { figures, standingTag, versionLink } from "../parts/versions.js";
import { moment } from "../words.js";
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
  const children = Map.groupBy(born, (n) => spread.branches[n].parent);
  const holders = Map.groupBy(scene.held.values(), (account) => account.branch);
  /** @param {number} n @returns {Item} */
  const item = (n) => {
    const { version, changed, authorship, at } = spread.branches[n];
    const ids = (holders.get(n) ?? []).map((account) => account.holder);
    const origin = authorship && [
      `The ${changed}: `,
      prose(scene, authorship),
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
          "Held by ",
          people(scene, ids, 6),
          ".",
        ),
      ),
      children.has(n) && h("ul", null, children.get(n)?.map(item)),
    );
  };
  return h("ul.tree", null, children.get(null)?.map(item));
}
