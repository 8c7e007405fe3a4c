// A rumor over time: how many had heard, and below that, who first told whom.

import { address, href } from "../address.js";
import { h } from "../dom.js";
import { hint } from "../parts/common.js";
import { look, marker } from "../parts/versions.js";
import { once } from "../scene.js";
import { count, moment } from "../words.js";

/** @import {Account, Spread} from "#records" */
/** @import {Scene} from "../scene.js" */

const MOST_ROWS = 48;
const [CURVE, ROW, LEFT, NAMES, INDENT] = [84, 21, 14, 110, 12];

/** Each person's first account, below that of their teller. A large tree keeps its main branches. */
const rowsOf = once((/** @type {Spread} */ spread) => {
  /** @type {Map<string, {account: Account, teller: string | null, reach: number}>} */
  const firsts = new Map();
  for (const account of spread.accounts) {
    if (account.adopted && !firsts.has(account.holder))
      firsts.set(account.holder, { account, teller: null, reach: 0 });
  }
  for (const own of firsts.values()) {
    const { told_by: teller, parent, at } = own.account;
    const since = firsts.get(teller ?? "")?.account.at ?? Infinity;
    // A liar may tell what they have never heard.
    const isLie = spread.accounts[parent ?? -1]?.source === "lie";
    own.teller = since < at || (since === at && !isLie) ? teller : null;
  }
  for (const { teller } of firsts.values()) {
    for (let own = firsts.get(teller ?? ""); own; own = firsts.get(own.teller ?? ""))
      own.reach += 1;
  }
  const widest = new Set(
    [...firsts.values()].sort((a, b) => b.reach - a.reach).slice(0, MOST_ROWS),
  );
  const children = Map.groupBy(
    [...firsts.values()].filter((own) => widest.has(own)),
    (own) => own.teller,
  );
  /** @param {string | null} teller @returns {{account: Account, teller: string | null}[]} */
  const below = (teller) =>
    (children.get(teller) ?? []).flatMap((own) => [own, ...below(own.account.holder)]);
  return { rows: below(null), leftOut: firsts.size - widest.size };
});

/** @param {Scene} scene @param {Spread} spread @param {number} width */
export function spreadChart(scene, spread, width) {
  const { rows, leftOut } = rowsOf(spread);
  if (!rows.length) return hint("Nobody has seen it or heard of it.");
  const first = Math.max(spread.at, scene.town.start);
  const last = Math.max(spread.reach.at(-1)?.at ?? first, first + scene.tick);
  const x = (/** @type {number} */ at) =>
    LEFT +
    ((Math.max(first, Math.min(at, last)) - first) / (last - first)) * (width - LEFT - NAMES);
  /** @type {Map<string, {x: number, y: number}>} */
  const points = new Map();
  rows.forEach(({ account, teller }, n) => {
    // Each stands to the right of their teller, so that no line runs through anyone.
    const least = (points.get(teller ?? "")?.x ?? -Infinity) + INDENT;
    points.set(account.holder, { x: Math.max(x(account.at), least), y: CURVE + 36 + n * ROW });
  });
  const height = CURVE + 30 + rows.length * ROW;
  const past = rows.filter(({ account }) => account.at <= scene.time);
  const lines = past.map(({ account, teller }) => {
    const [from, to] = [points.get(teller ?? ""), points.get(account.holder)];
    const bend = from && to && Math.min(10, to.x - from.x);
    const d = from && to && `M${from.x},${from.y} V${to.y - 10} q0,10 ${bend},10 H${to.x}`;
    return (
      d && h("path.told", { d, style: `stroke: ${look(scene, scene.versionOf(account)).colour}` })
    );
  });
  const nodes = past.map(({ account, teller }) => {
    const from = teller ? ` from ${scene.name(teller)}` : "";
    const [id, point] = [account.holder, points.get(account.holder)];
    const label = `${scene.name(id)} first had version ${look(scene, scene.versionOf(account)).letter}${from}, on ${moment(account.at)}`;
    return h(
      "a.node",
      {
        key: id,
        href: href({ person: id }),
        class: address.person === id && "chosen",
        "aria-label": label,
        transform: `translate(${point?.x} ${point?.y})`,
      },
      h("title", null, label),
      h("circle.halo", { r: 12 }),
      marker(scene, scene.versionOf(account), 8.5),
      h("text.beside", { x: 14 }, scene.shortName(id, 12)),
    );
  });
  return [
    h(
      "svg.chart",
      { width, height, role: "group", "aria-label": "Who first told whom, over time" },
      curve(spread, x, last),
      h("text.axis", { x: LEFT, y: CURVE + 15 }, moment(first)),
      h("text.axis", { x: x(last), y: CURVE + 15, "text-anchor": "end" }, moment(last)),
      scene.time < last && h("line.now", { x1: x(scene.time), x2: x(scene.time), y2: height }),
      h("g", null, lines),
      h("g", null, nodes),
    ),
    hint(
      "Each person has the letter of the version that they first had, and may hold another now.",
    ),
    leftOut > 0 && hint(`These spread it furthest. ${count(leftOut, "other")} heard it too.`),
  ];
}

/** @param {Spread} spread @param {(at: number) => number} x @param {number} last */
function curve(spread, x, last) {
  const most = Math.max(1, ...spread.reach.map((reach) => reach.heard));
  const y = (/** @type {number} */ people) => CURVE - (people / most) * (CURVE - 10);
  const final = spread.reach[spread.reach.length - 1];
  return /** @type {const} */ (["heard", "mistaken"]).map((figure) => {
    const steps = spread.reach.map((reach) => `H${x(reach.at)} V${y(reach[figure])}`);
    const labelY =
      figure === "heard" ? y(final.heard) : Math.max(y(final.mistaken), y(final.heard) + 14);
    return [
      h("path.area", {
        class: figure,
        d: `M${LEFT},${CURVE} ${steps.join(" ")} H${x(last) + 4} V${CURVE} Z`,
      }),
      h("text.beside", { x: x(last) + 10, y: labelY }, `${final[figure]} ${figure}`),
    ];
  });
}
