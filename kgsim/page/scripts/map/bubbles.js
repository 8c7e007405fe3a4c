// The words of the tellings at the time shown, each in a bubble where it hides the least.

import { address } from "../address.js";
import { h } from "../dom.js";
import { look, wordsOf } from "../parts/versions.js";
import { count, shortened } from "../words.js";

/** @import {Account} from "#records" */
/** @import {Scene} from "../scene.js" */
/** @import {Point, Size} from "./layout.js" */
/** @typedef {Point & Size} Box */
/** @typedef {{word: string, isNew: boolean}} Word */

const [LETTER, LINE, PADDING] = [7, 15, 8];
const [MOST_LETTERS, MOST_LINES, MOST_BUBBLES] = [23, 6, 4];
const AREA_FOR_EACH = 90_000;
const DISTANCES = [24, 56, 96, 144];
const DIRECTIONS = 24;

/**
 * Those who say the same at one place share a bubble. The chosen chain and any change come first.
 * @param {Scene} scene
 * @param {(account: Account) => Point | undefined} mouthOf
 * @param {Box[]} taken What is worth not hiding.
 * @param {Size} room
 * @param {number} scale The map's, which the words do not share, so that they can be read.
 */
export function bubbles(scene, mouthOf, taken, room, scale) {
  const followed = scene.chain(scene.followed(address.person ?? ""));
  const rank = (/** @type {Account} */ one) =>
    4 * Number(followed.includes(one)) + 2 * Number(scene.isChange(one)) + Number(one.adopted);
  const tellings = scene.news().filter((one) => one.told_by && mouthOf(one));
  const groups = Map.groupBy(
    tellings.sort((one, other) => rank(other) - rank(one)),
    (one) => `${one.place} ${one.said} ${scene.versionBefore(one)}`,
  );
  const area = room.width * room.height * scale ** 2;
  /** @type {Box[]} */
  const placed = [];
  return [...groups]
    .slice(0, Math.min(MOST_BUBBLES, Math.ceil(area / AREA_FOR_EACH)))
    .map(([key, [first, ...rest]]) => {
      const [teller, hearer] = [first.told_by ?? "", first.holder].map((id) =>
        scene.shortName(id, 14),
      );
      const title = `${teller} to ${hearer}${rest.length ? `, and ${count(rest.length, "more", "more")}` : ""}`;
      const lines = wrapped(wordsOf(scene, first.said, scene.versionBefore(first)));
      const letters = Math.max(title.length * 0.88, ...lines.map(lengthOf));
      const [width, height] = [
        letters * LETTER + 2 * PADDING,
        (lines.length + 1) * LINE + 1.5 * PADDING,
      ];
      const mouth = /** @type {Point} */ (mouthOf(first));
      const size = { width: width / scale, height: height / scale };
      const box = clearest(mouth, size, taken, placed, room);
      placed.push(box);
      const near = {
        x: Math.max(box.x + 6, Math.min(mouth.x, box.x + box.width - 6)),
        y: Math.max(box.y + 6, Math.min(mouth.y, box.y + box.height - 6)),
      };
      const short = Math.min(1, 13 / Math.hypot(near.x - mouth.x, near.y - mouth.y));
      return h(
        "g.bubble",
        { key: `${first.at} ${key}`, style: `--version: ${look(scene, first.said).colour}` },
        h("line", {
          x1: near.x,
          y1: near.y,
          x2: mouth.x + (near.x - mouth.x) * short,
          y2: mouth.y + (near.y - mouth.y) * short,
        }),
        h(
          "g",
          { transform: `translate(${box.x} ${box.y}) scale(${1 / scale})` },
          h("rect", { width, height, rx: 9 }),
          h("text.speakers", { x: PADDING, y: LINE + 1 }, title),
          lines.map((words, n) =>
            h(
              "text.said",
              { x: PADDING, y: (n + 2) * LINE + 2 },
              words.map(({ word, isNew }) => h("tspan", { class: isNew && "new" }, `${word} `)),
            ),
          ),
        ),
      );
    });
}

/** Bold letters are wider. @param {Word[]} words */
const lengthOf = (words) =>
  words.reduce((sum, { word, isNew }) => sum + (word.length + 1) * (isNew ? 1.15 : 1), -1);

/** @param {Word[]} words */
function wrapped(words) {
  /** @type {Word[][]} */
  const lines = [];
  for (const { word, isNew } of words) {
    const [next, last] = [{ word: shortened(word, MOST_LETTERS), isNew }, lines.at(-1)];
    if (last && lengthOf([...last, next]) <= MOST_LETTERS) last.push(next);
    else lines.push([next]);
  }
  if (lines.length > MOST_LINES) lines[MOST_LINES - 1].push({ word: "…", isNew: false });
  return lines.slice(0, MOST_LINES);
}

/** @param {Point} mouth @param {Size} size @param {Box[]} taken @param {Box[]} placed @param {Size} room */
function clearest(mouth, { width, height }, taken, placed, room) {
  const tries = DISTANCES.flatMap((distance) =>
    Array.from({ length: DIRECTIONS }, (_, n) => {
      const angle = (2 * Math.PI * n) / DIRECTIONS;
      const x = mouth.x + Math.cos(angle) * (distance + width / 2) - width / 2;
      const y = mouth.y + Math.sin(angle) * (distance + height / 2) - height / 2;
      const box = {
        x: Math.max(2, Math.min(x, room.width - width - 2)),
        y: Math.max(2, Math.min(y, room.height - height - 2)),
        width,
        height,
      };
      return { box, cost: hidden(box, taken) + 5 * hidden(box, placed) + distance };
    }),
  );
  return tries.reduce((best, one) => (one.cost < best.cost ? one : best)).box;
}

/** @param {Box} box @param {Box[]} others */
function hidden({ x, y, width, height }, others) {
  let area = 0;
  for (const other of others) {
    const across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
    const down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
    if (across > 0 && down > 0) area += across * down;
  }
  return area;
}
