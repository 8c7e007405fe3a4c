// One place, and everyone who is there.

import { h } from "../dom.js";
import { hint, list, section } from "../parts/common.js";
import { people, place } from "../parts/links.js";
import { versionLink } from "../parts/versions.js";
import { capital, count, moment } from "../words.js";

/** @import {Scene} from "../scene.js" */

const MOST_NAMES = 300;

/** @param {Scene} scene @param {string} id */
export function placePanel(scene, id) {
  const own = scene.places.get(id);
  if (!own) return [h("h2", null, `There is no place '${id}'`), hint("Choose one on the map.")];
  const here = scene.company().get(id) ?? [];
  const camps = [...Map.groupBy(here, (who) => scene.versionOf(scene.held.get(who)))].map(
    ([version, ids]) => [
      version === undefined
        ? scene.spread && hint("These have not heard:")
        : versionLink(scene, version),
      h("p", null, people(scene, ids, MOST_NAMES)),
    ],
  );
  return [
    h("h2", null, capital(own.name)),
    own.about && hint(own.about),
    section(`${count(here.length, "person", "people")} here on ${moment(scene.time)}`, list(camps)),
    own.adjacent.length > 0 &&
      section("Next to", list(own.adjacent.map((near) => place(scene, near)))),
  ];
}
