// The map, with its key.

import { h } from "../dom.js";
import { townMap } from "../map/drawing.js";
import { hint } from "../parts/common.js";
import { figures } from "../parts/versions.js";

/** @import {Size} from "../map/layout.js" */
/** @import {Scene} from "../scene.js" */

const KEY_HEIGHT = 40;

/** @param {Scene} scene @param {Size} room */
export function town(scene, room) {
  if (!scene.movements) return hint("Loading…");
  const entry = (/** @type {string} */ sort, /** @type {string} */ text) =>
    h("span", null, h("span.badge", { class: sort }), text);
  const key = h(
    "p.key",
    null,
    entry("sample", "nothing false"),
    entry("sample false", "a false version"),
    entry("", "has not heard"),
  );
  const bar = scene.spread
    ? [figures(scene), key]
    : !scene.claim && hint("Nothing has happened yet, so there is no rumor to follow.");
  return [
    h("div.map-key", null, bar),
    townMap(scene, { ...room, height: room.height - KEY_HEIGHT }),
  ];
}
