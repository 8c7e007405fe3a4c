// The parts of the map that do not change with the time: its places, and the spots within them.

import { once } from "../scene.js";
import { shortened } from "../words.js";
import { layout, SPACIOUSNESS } from "./layout.js";

/** @import {Stop} from "#records" */
/** @import {Scene} from "../scene.js" */
/** @import {Size} from "./layout.js" */

/** More than these at one place are a crowd. */
export const MOST_AT_A_PLACE = 24;
/** A map shrinks to fit, as far as its names can still be read. */
const LEAST_SCALE = 0.66;
const MOST_SCALE = 1.25;
const MOST_NAMED = 60;
const MOST_SINGLED_OUT = 200;
const LABEL = { height: 18, letter: 8.6, most: 24 };

/** The most who have ever been at each place at once. */
const peaksOf = once((/** @type {Record<string, Stop[]>} */ movements) => {
  const moves = Object.values(movements).flatMap((stops) =>
    stops.map((stop, n) => ({ at: stop.at, from: stops[n - 1]?.place, to: stop.place })),
  );
  const [present, peaks] = [new Map(), new Map()];
  for (const together of Map.groupBy(
    moves.sort((a, b) => a.at - b.at),
    (move) => move.at,
  ).values()) {
    for (const { from } of together) present.set(from, (present.get(from) ?? 0) - 1);
    for (const { to } of together) {
      present.set(to, (present.get(to) ?? 0) + 1);
      peaks.set(to, Math.max(peaks.get(to) ?? 0, present.get(to)));
    }
  }
  return peaks;
});

/** A honeycomb, from the middle outward. @param {number} across @param {number} down */
function spotsOf(across, down) {
  const steps = [-3, -2, -1, 0, 1, 2, 3];
  const spots = steps.flatMap((row) =>
    steps.map((n) => ({ x: (n + (row % 2) / 2) * across, y: row * down })),
  );
  return spots.sort((a, b) => Math.hypot(a.x - 1, a.y - 0.5) - Math.hypot(b.x - 1, b.y - 0.5));
}

/** The spots of so many people, around the middle of their place. @param {{x: number, y: number}[]} spots @param {number} people */
export function seats(spots, people) {
  const taken = spots.slice(0, people);
  const middle = (/** @type {"x" | "y"} */ axis) =>
    (Math.min(...taken.map((spot) => spot[axis])) + Math.max(...taken.map((spot) => spot[axis]))) /
    2;
  const [x, y] = [middle("x"), middle("y")];
  return taken.map((spot) => ({ x: spot.x - x, y: spot.y - y }));
}

/** @type {Map<string, ReturnType<typeof layout>>} */
const layouts = new Map();

/** @param {Scene} scene @param {Size} room */
export function planOf(scene, room) {
  const { places } = scene.town;
  const peaks = peaksOf(scene.movements ?? {});
  const total = Object.values(scene.movements ?? {}).filter((stops) =>
    stops.some((stop) => stop.place),
  ).length;
  const hasNames = total <= MOST_NAMED;
  const isCrowded = total > MOST_SINGLED_OUT;
  const spots = hasNames ? spotsOf(58, 39) : spotsOf(24, 21);
  /** How large a place is while so many are there. */
  const radius = (/** @type {number} */ people) => {
    if (isCrowded) return Math.min(13 + 2 * Math.sqrt(people), 34);
    const taken = seats(spots, Math.min(people, MOST_AT_A_PLACE));
    return Math.max(13, ...taken.map(({ x, y }) => Math.hypot(x, y) + (hasNames ? 28 : 17)));
  };
  const radii = places.map(({ id }) => radius(peaks.get(id) ?? 0));
  const labels = places.map(({ name }) => shortened(name, isCrowded ? 11 : LABEL.most));
  const sizes = radii.map((r, n) => ({
    width: Math.max(2 * r, labels[n].length * LABEL.letter) + 12,
    height: 2 * r + LABEL.height + 8,
  }));
  const area = sizes.reduce((sum, size) => sum + size.width * size.height, 0);
  const fitting = Math.sqrt((room.width * room.height) / (SPACIOUSNESS * area));
  const scale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, fitting));
  room = { width: Math.floor(room.width / scale), height: Math.floor(room.height / scale) };
  const key = JSON.stringify([places, sizes, room]);
  if (layouts.size > 8) layouts.clear();
  const found = layouts.get(key) ?? layout(places, sizes, room);
  layouts.set(key, found);
  const sites = places.map(({ id }, n) => {
    const { x, y } = found.points[n];
    return /** @type {const} */ ([id, { x, y: y + LABEL.height / 2, label: labels[n] }]);
  });
  return { ...found, sites: new Map(sites), spots, radius, scale, hasNames, isCrowded };
}
