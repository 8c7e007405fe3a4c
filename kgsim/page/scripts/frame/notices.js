// What needs the designer's attention: a service that has gone, or files that have been edited.

import { address, written } from "../address.js";
import { latest } from "../answers.js";
import { h } from "../dom.js";
import { Errand, inPlace, refusal } from "../errand.js";
import { hint, withCode } from "../parts/common.js";
import { get, post, service } from "../service.js";
import { count } from "../words.js";
import { stepping } from "./controls.js";
import { canReplay, replayButton, skippedActions } from "./replaying.js";

/** @import {Failure, Patch, Problem} from "#records" */
/** @import {Scene} from "../scene.js" */

const MOST_PATHS = 8;
const errand = new Errand();
let isShown = false;

/** @param {Scene | undefined} scene */
export function notices(scene) {
  const gone =
    "The service has gone. This page resumes by itself once `kgsim dashboard` runs again.";
  const trouble = stepping.troubleIn(address.world ?? "", scene?.identity);
  return h(
    "section.notices",
    { "aria-label": "Notices", "aria-live": "polite" },
    service.link === "gone"
      ? h("p.trouble", null, withCode(gone))
      : [
          stepping.failure?.code !== "unreachable" && trouble,
          service.source?.has_a_world === false ? firstErrors() : scene && edits(scene),
          scene && skippedActions(scene),
          warnings(),
        ],
  );
}

/** Files that had errors at the start get their world as soon as they have none. */
function firstErrors() {
  const make = async () => (location.hash = written({ world: await post("/dashboard/make", {}) }));
  const { error } = latest("making", service.source?.stamp ?? "", make);
  return error && refusal(error.failure);
}

function warnings() {
  /** @type {Problem[]} */
  const problems =
    (service.source &&
      latest("warnings", service.source.stamp, () => get("/dashboard/warnings")).value) ??
    [];
  const summary = h("summary", null, `The source has ${count(problems.length, "warning")}`);
  return problems.length > 0 && h("details.note", null, summary, problems.map(inPlace));
}

/** @param {Scene} scene */
function edits(scene) {
  const { world, identity } = scene;
  const { source } = service;
  if (!source) return null;
  const subject = `edits ${world} ${service.identities[world]}`;
  // Play can outdate a notice, but asking takes the world's lock, so an absent one waits for a save.
  const stamp = `${source.stamp} ${errand.ended} ${isShown && service.cursors[world]}`;
  /** @type {{patch: Patch | null, refusal: Failure | null} | undefined} */
  const found = latest(subject, stamp, () => get("/dashboard/edits", { world })).value;
  const { added = [], changed = [], removed = [], left_out: leftOut = {} } = found?.patch ?? {};
  isShown =
    Boolean(found?.refusal) || [added, changed, removed, Object.keys(leftOut)].flat().length > 0;
  // A failure is also of no interest once the files have been saved again.
  const trouble = errand.troubleIn(world, `${identity} ${source.stamp}`);
  errand.belongTo(world, `${identity} ${source.stamp}`);
  const replay = replayButton(scene, errand, "/dashboard/replay", { world });
  if (found?.refusal)
    return [refusal(found.refusal), canReplay(found.refusal) && h("p", null, replay), trouble];
  if (!isShown) return null;
  const lists = Object.entries({ added, changed, removed }).filter(([, paths]) => paths.length);
  const told = lists.map(
    ([how, paths]) =>
      `${how} ${paths.slice(0, MOST_PATHS).join(", ")}${paths.length > MOST_PATHS ? " and more" : ""}`,
  );
  const patchButton = h(
    "button",
    {
      title: "Follow the edits from now on, and keep the past",
      disabled: errand.isRunning,
      onclick: () => errand.run(() => post("/dashboard/patch", { world }, identity)),
    },
    "Patch this world",
  );
  return h(
    "div.note",
    null,
    h(
      "p",
      null,
      h("code", null, source.path),
      ` differs from this world${told.length ? `: ${told.join("; ")}` : ""}. `,
      told.length > 0 && patchButton,
      " ",
      replay,
    ),
    Object.entries(leftOut)
      .slice(0, MOST_PATHS)
      .map(([path, reason]) => hint(`A patch leaves out ${path}. ${reason}`)),
    trouble,
  );
}
