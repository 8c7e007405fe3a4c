// Playing a world again from edited files, wherever that is advised.

import { address, written } from "../address.js";
import { h } from "../dom.js";
import { post, service } from "../service.js";
import { moment } from "../words.js";

/** @import {Failure, Replay, Skipped} from "#records" */
/** @import {Errand} from "../errand.js" */
/** @import {Scene} from "../scene.js" */

/** What the latest replay could not do. @type {{world: string, skipped: Skipped[], identity?: string} | null} */
let latest = null;

/** A name that no world has. @param {string} world */
export function nameAfter(world) {
  let number = 2;
  while (service.worlds.includes(`${world}-${number}`)) number += 1;
  return `${world}-${number}`;
}

/** A replay gets round the refusal of a patch, unless the files themselves are wrong. @param {Failure} failure */
export const canReplay = ({ problems = [] }) =>
  problems.every(({ fix }) => fix?.includes("`replay`"));

/** @param {Scene} scene @param {Errand} errand @param {string} path @param {object} given */
export function replayButton({ world, identity }, errand, path, given) {
  const replay = async () => {
    /** @type {Replay} */
    const made = await post(path, { ...given, name: nameAfter(world) }, identity);
    latest = { world: made.world, skipped: made.skipped };
    const view = { world: made.world, other: world, view: "compare", claim: address.claim };
    location.hash = written(view);
  };
  return h(
    "button",
    {
      type: "button",
      title: "Make a new world from the edited files, with the same seed and actions",
      disabled: errand.isRunning,
      onclick: () => errand.run(replay),
    },
    "Replay from the start",
  );
}

/** They belong to the world that the replay made, and not to a later one of its name. @param {Scene} scene */
export function skippedActions({ world, identity }) {
  if (latest?.world !== world || (latest.identity ??= identity) !== identity) return null;
  return latest.skipped.map(({ action, at, reason }) =>
    h("p.note", null, `The replay skipped '${action}' on ${moment(at)}. ${reason}`),
  );
}
