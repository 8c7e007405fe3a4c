// Buttons that play one seed as a world of its own, and open it.

import { written } from "../../address.js";
import { h } from "../../dom.js";
import { Errand } from "../../errand.js";
import { post, service } from "../../service.js";

/** @import {Changes} from "../../address.js" */
/** @import {Verdict} from "../../experiments.js" */
/** @typedef {{world: string, expectations?: Verdict[]}} Played */

const MOST_SEEDS = 20;
export const errand = new Errand();
/** Each seed of the latest results that has been played. @type {Map<string, Played>} */
const played = new Map();

export const forgetPlayed = () => played.clear();

/** @param {number[]} seeds @param {string} route @param {Changes} given @param {(found: Played) => Changes} view */
export function seedButtons(seeds, route, given, view) {
  const open = async (/** @type {number} */ seed) => {
    const key = JSON.stringify([seed, given]);
    let found = played.get(key);
    if (!found || !service.worlds.includes(found.world))
      found = /** @type {Played} */ (await post(`/dashboard/${route}`, { ...given, seed }));
    played.set(key, found);
    location.hash = written({ world: found.world, ...given, ...view(found) });
  };
  const button = (/** @type {number} */ seed) =>
    h(
      "button.seed",
      {
        disabled: errand.isRunning,
        "aria-label": `Open seed ${seed}`,
        onclick: () => errand.run(() => open(seed)),
      },
      seed,
    );
  return [
    seeds.slice(0, MOST_SEEDS).map(button),
    seeds.length > MOST_SEEDS && ` and ${seeds.length - MOST_SEEDS} more`,
  ];
}
