// The timeline: it sets the time of every view, and its lanes are its key.

import { address, adjust, href } from "../address.js";
import { h } from "../dom.js";
import { markShape } from "../parts/common.js";
import { markAddress } from "../parts/links.js";
import { redraw } from "../redraw.js";
import { isReport } from "../report.js";
import { DAY, moment, timeOfDay } from "../words.js";

/** @import {Mark} from "#records" */
/** @import {Scene} from "../scene.js" */

export const LANES = [
  { name: "Events", kinds: ["event", "deed"] },
  { name: "Accusations", kinds: ["accusation"] },
  { name: "Contradictions", kinds: ["contradiction"] },
  { name: "Shifts", kinds: ["shift", "grudge"] },
];
const MARK_WIDTH = 26;
const MARGINS = 150;
const REPLAY_MS = 450;
const MOST_REPLAY_STEPS = 300;

let replaying = 0;
/** @type {Scene} */
let shown;

/** @param {Scene} scene */
export function timeline(scene) {
  shown = scene;
  const { start } = scene.town;
  const [ticks, width] = [(scene.now - start) / scene.tick, innerWidth - MARGINS];
  const left = (/** @type {number} */ at) =>
    `left: ${(100 * Math.max(0, at - start)) / (scene.now - start || 1)}%`;
  const slider = h("input", {
    id: "slider",
    type: "range",
    "aria-label": "Time",
    "aria-valuetext": moment(scene.time),
    max: ticks,
    value: Math.floor((scene.time - start) / scene.tick),
    oninput: (/** @type {any} */ event) => show(start + event.target.value * scene.tick),
  });
  const lanes = LANES.map(({ name, kinds }) => {
    const spot = (/** @type {Mark} */ mark) =>
      Math.round(
        (Math.max(0, mark.at - start) / (scene.now - start || 1)) * Math.floor(width / MARK_WIDTH),
      );
    const spots = [
      ...Map.groupBy(
        scene.marks.filter((mark) => kinds.includes(mark.kind)),
        spot,
      ),
    ];
    const links = spots.map(([n, marks]) =>
      markLink(scene, name, marks, `left: ${(100 * n) / Math.floor(width / MARK_WIDTH)}%`),
    );
    return h(
      "div.lane",
      { role: "group", "aria-label": name },
      h("span.lane-name", null, markShape(kinds[0]), name),
      h("div.track", null, links),
    );
  });
  return h(
    "footer.timeline",
    null,
    h(
      "div.lane.clock",
      null,
      h(
        "button.primary",
        { onclick: toggleReplay, disabled: !ticks },
        replaying ? "Pause" : "Play",
      ),
      h(
        "div.track",
        null,
        scale(scene, width).map(([at, text]) =>
          h("span.date", { style: left(at), "aria-hidden": "true" }, text),
        ),
        slider,
      ),
    ),
    h("div.lanes", null, h("div.track.cursor", null, h("i", { style: left(scene.time) })), lanes),
  );
}

/** The time shown, for the head of the page. @param {Scene} scene */
export function clock(scene) {
  const isPresent = scene.time === scene.now;
  const back = h(
    "a.tag",
    { href: href({ at: null }) },
    isReport ? "Go to the end" : "Go to the present",
  );
  const here = !isReport && (address.at ? back : h("span.tag.true", null, "present"));
  return h(
    "p.time",
    null,
    h("strong", { id: "now" }, moment(scene.time)),
    " ",
    isPresent ? here : back,
  );
}

/** @param {Scene} scene @param {string} lane @param {Mark[]} marks @param {string} style */
function markLink(scene, lane, marks, style) {
  const [first, last] = [marks[0], marks[marks.length - 1]];
  const isOne = first === last;
  const label = `${moment(first.at)}: ${isOne ? first.text : `${marks.length} ${lane.toLowerCase()}`}`;
  const link = isOne
    ? markAddress(first)
    : href({ at: last.at, marks: `${lane}_${first.at}_${last.at}` });
  const props = {
    key: first.id,
    href: link,
    style,
    title: label,
    "aria-label": label,
    class: first.at > scene.time && "later",
  };
  return h(
    "a.mark",
    props,
    markShape(first.kind),
    !isOne && h("small", null, marks.length > 99 ? "99+" : marks.length),
  );
}

/** Round times, as many as there is room for. @param {Scene} scene @param {number} width @returns {[number, string][]} */
function scale(scene, width) {
  const least = ((scene.now - scene.town.start) * 70) / width;
  const step =
    [60, 300, 900, 3600, 10800, 21600, 43200].find((own) => own >= least) ??
    DAY * Math.ceil(least / DAY);
  const first = Math.ceil(scene.town.start / step) * step;
  const times = Array.from(
    { length: Math.floor((scene.now - first) / step) + 1 },
    (_, n) => first + n * step,
  );
  return times.map((at) => [at, at % DAY ? timeOfDay(at) : `day ${at / DAY + 1}`]);
}

/** At the far end it follows the present. @param {number} at */
function show(at) {
  adjust({ at: at < shown.now ? at : null });
}

function toggleReplay() {
  if (replaying) return stopReplay();
  if (shown.time === shown.now) show(shown.town.start);
  replaying = setInterval(() => {
    const ticks = Math.ceil((shown.now - shown.town.start) / shown.tick / MOST_REPLAY_STEPS);
    const next = Number(address.at ?? shown.now) + ticks * shown.tick;
    show(next);
    if (!(next < shown.now)) stopReplay();
  }, REPLAY_MS);
  redraw();
}

function stopReplay() {
  clearInterval(replaying);
  replaying = 0;
  redraw();
}
