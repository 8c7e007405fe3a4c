// Marks that share one spot on the timeline.

import { h } from "../dom.js";
import { LANES } from "../frame/timeline.js";
import { hint, markList } from "../parts/common.js";
import { count } from "../words.js";

/** @import {Scene} from "../scene.js" */

const MOST_MARKS = 200;

/** @param {Scene} scene @param {string} which A lane, the first time and the last. */
export function marksPanel(scene, which) {
  const [name, first, last] = which.split("_");
  const kinds = LANES.find((lane) => lane.name === name)?.kinds ?? [];
  const marks = scene.marks.filter(
    ({ kind, at }) => kinds.includes(kind) && Number(first) <= at && at <= Number(last),
  );
  return [
    h("h2", null, marks.length ? name : "The timeline has nothing there"),
    markList(scene, marks.slice(0, MOST_MARKS)),
    marks.length > MOST_MARKS &&
      hint(`The Feed has the other ${count(marks.length - MOST_MARKS, "entry", "entries")}.`),
  ];
}
