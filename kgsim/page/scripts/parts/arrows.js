// Curved arrows between the points of a drawing.

import { h } from "../dom.js";

/** @typedef {{x: number, y: number}} Point */

const HEAD = 7;

/**
 * It bends to its left, so that one in the other direction does not hide it.
 * @param {Point} from
 * @param {Point} to
 * @param {number} gap What is left free at each end.
 * @param {Record<string, any>} props
 */
export function arrow(from, to, gap, props, bend = 0.18) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (!dx && !dy) return null;
  const middle = { x: from.x + dx / 2 + dy * bend, y: from.y + dy / 2 - dx * bend };
  const [start, tip, neck] = [
    toward(from, middle, gap),
    toward(to, middle, gap),
    toward(to, middle, gap + HEAD),
  ];
  const [sx, sy] = [(tip.y - neck.y) * 0.6, (neck.x - tip.x) * 0.6];
  return h(
    "g.arrow",
    props,
    h("path", { d: `M${start.x},${start.y} Q${middle.x},${middle.y} ${neck.x},${neck.y}` }),
    h("polygon", {
      points: `${tip.x},${tip.y} ${neck.x + sx},${neck.y + sy} ${neck.x - sx},${neck.y - sy}`,
    }),
  );
}

/** @param {Point} from @param {Point} to @param {number} distance */
function toward(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
