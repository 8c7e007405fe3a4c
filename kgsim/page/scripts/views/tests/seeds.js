// Buttons that play one seed as a world of its own, and open it.

import { written } from "../../address.js";
import { h } from "../../dom.js";
import { Errand } from "../../errand.js";
import { post, service } from "../../service.js";

/** @import {Changes} from "../../address.js" */

const MOST_SEEDS = 20;
export const errand = new Errand();
/** The world in which each seed of the latest results has been played. @type {Map<string, string>} */
const played = new Map();

export const forgetPlayed = () => played.clear();

/** @param {number[]} seeds @param {string} route @param {Changes} given @param {(seed: number) => Changes} view */
export function seedButtons(seeds, route, given, view) {
  const open = async (/** @type {number} */ seed) => {
    const key = JSON.stringify([seed, given]);
    let world = played.get(key) ?? "";
    if (!service.worlds.includes(world))
      world = (await post(`/dashboard/${route}`, { ...given, seed })).world;
    played.set(key, world);
    location.hash = written({ world, ...given, ...view(seed) });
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
