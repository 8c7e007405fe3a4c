// The town at the time shown: places, people in the colour of their version, and tellings.

import { address, href } from "../address.js";
import { h } from "../dom.js";
import { arrow } from "../parts/arrows.js";
import { look, marker } from "../parts/versions.js";
import { count } from "../words.js";
import { bubbles } from "./bubbles.js";
import { MOST_AT_A_PLACE, planOf, seats } from "./plan.js";

/** @import {Account} from "#records" */
/** @import {Scene} from "../scene.js" */
/** @import {Point, Size} from "./layout.js" */

/** @param {Scene} scene @param {Size} room */
export function townMap(scene, room, model = scene, zoom = 1) {
  const { sites, spots, radius, width, height, scale, hasNames, isCrowded } = planOf(model, room);
  const company = scene.company();
  /** Where everyone stands. In a crowd, that is the middle of the place. @type {Map<string, Point>} */
  const points = new Map();
  /** @type {Set<string>} */
  const apart = new Set();
  const places = [...sites].map(([id, site]) => {
    const here = company.get(id) ?? [];
    const isCrowd = isCrowded || here.length > MOST_AT_A_PLACE;
    const own = isCrowd ? [] : seats(spots, here.length);
    here.forEach((person, n) => {
      points.set(person, {
        x: site.x + (own[n]?.x ?? 0),
        y: site.y + (own[n]?.y ?? 0) - (hasNames && !isCrowd ? 5 : 0),
      });
      if (!isCrowd || person === address.person) apart.add(person);
    });
    return h(
      "a.place",
      {
        key: id,
        href: href({ place: id }),
        class: address.place === id && "chosen",
        "aria-label": `${scene.name(id)}: ${count(here.length, "person", "people")}`,
        style: moved(site),
      },
      h("circle.ground", { r: radius(here.length) }),
      isCrowd && here.length > 0 && crowd(scene, here, radius(here.length)),
    );
  });
  const labels = [...sites].map(([id, { x, y, label }]) => {
    const above = { x, y: y - radius(company.get(id)?.length ?? 0) - 6 };
    return h("text.label", { key: id, style: moved(above) }, label);
  });
  const ways = scene.town.places.flatMap(({ id, adjacent }) =>
    adjacent.map((other) => {
      const [one, two] = [sites.get(id), sites.get(other)];
      return (
        id < other && one && two && h("line.way", { x1: one.x, y1: one.y, x2: two.x, y2: two.y })
      );
    }),
  );
  const trail = scene
    .chain(scene.followed(address.person ?? ""))
    .filter(({ at }) => at <= scene.time);
  /** One who has gone on elsewhere within the tick is not where the words were said. @param {Account} account */
  const asItWas = (account) => {
    const site = account.stood === null ? sites.get(account.place ?? "") : undefined;
    const point = (/** @type {string} */ id) =>
      scene.stop(id)?.place === account.place ? points.get(id) : (site ?? points.get(id));
    return new Map(
      [account.holder, account.told_by ?? ""].filter(Boolean).map((id) => [id, point(id)]),
    );
  };
  const r = hasNames ? 12 : 10;
  const taken = [
    ...[...apart]
      .flatMap((id) => points.get(id) ?? [])
      .map(({ x, y }) =>
        hasNames
          ? { x: x - 28, y: y - 14, width: 56, height: 42 }
          : { x: x - r, y: y - r, width: 2 * r, height: 2 * r },
      ),
    ...[...sites].map(([id, { x, y, label }]) => {
      const top = y - radius(company.get(id)?.length ?? 0) - 18;
      return { x: x - 3.6 * label.length, y: top, width: 7.2 * label.length, height: 16 };
    }),
  ];
  const mouthOf = (/** @type {Account} */ account) => asItWas(account).get(account.told_by ?? "");
  return h(
    "svg.map",
    {
      class: isCrowded && "crowded",
      width: Math.floor(width * scale * zoom),
      height: Math.floor(height * scale * zoom),
      viewBox: `0 0 ${width} ${height}`,
      role: "group",
      "aria-label": `The map of ${scene.world || scene.town.status.title}`,
    },
    h("g", null, ways),
    h("g", null, places),
    h("g.labels", { "aria-hidden": "true" }, labels),
    h(
      "g.trail",
      null,
      trail.map((account) => telling(scene, account, points, r)),
    ),
    h(
      "g.news",
      null,
      scene.news().map((account) => telling(scene, account, asItWas(account), r)),
    ),
    // In the order of their ids, so that nobody loses the focus by moving.
    h(
      "g",
      null,
      [...scene.people.keys()].map(
        (id) => apart.has(id) && figure(scene, id, points.get(id), r, hasNames),
      ),
    ),
    h("g.bubbles", null, bubbles(scene, mouthOf, taken, { width, height }, scale * zoom)),
  );
}

/** @param {Point | undefined} point */
const moved = (point) => `transform: translate(${point?.x.toFixed(1)}px, ${point?.y.toFixed(1)}px)`;

/** @param {Scene} scene @param {string} id @param {Point | undefined} point @param {number} r @param {boolean} isNamed */
function figure(scene, id, point, r, isNamed) {
  const version = scene.versionOf(scene.held.get(id));
  const { letter, isFalse } = look(scene, version);
  const state = scene.isDead(id) ? "dead" : scene.stop(id)?.asleep && "asleep";
  const belief = letter
    ? `holds version ${letter}${isFalse ? ", which is false" : ""}`
    : "has not heard";
  const label = [scene.name(id), state, scene.spread && belief].filter(Boolean).join(", ");
  const classes = [
    state,
    address.person === id && "chosen",
    scene.people.get(id)?.player && "player",
  ];
  return h(
    "a.person",
    {
      key: id,
      href: href({ person: id }),
      class: classes.filter(Boolean).join(" "),
      "aria-label": label,
      style: moved(point),
    },
    h("title", null, label),
    h("circle.halo", { r: r + 5 }),
    marker(scene, version, r),
    state && h("text.state", { x: r + 2, y: -r + 3 }, state === "dead" ? "†" : "z"),
    isNamed && h("text.who", { y: r + 11 }, scene.shortName(id, 9)),
  );
}

/** A ring, shared out among the versions. @param {Scene} scene @param {string[]} people @param {number} r */
function crowd(scene, people, r) {
  const camps = Map.groupBy(people, (id) => scene.versionOf(scene.held.get(id)));
  let before = 0;
  const arcs = [...camps]
    .sort(([one], [other]) => (one ?? Infinity) - (other ?? Infinity))
    .map(([version, members]) => {
      const dashes = {
        "stroke-dasharray": `${members.length} ${people.length}`,
        "stroke-dashoffset": -before,
      };
      before += members.length;
      const style = `stroke: ${version === undefined ? "var(--line)" : look(scene, version).colour}`;
      return h("circle.share", {
        r: r * 0.78,
        "stroke-width": r * 0.44,
        pathLength: people.length,
        style,
        ...dashes,
      });
    });
  const heard = people.length - (camps.get(undefined)?.length ?? 0);
  return [arcs, h("text.headcount", null, heard ? `${heard}/${people.length}` : people.length)];
}

/** @param {Scene} scene @param {Account} account @param {Map<string, Point | undefined>} points @param {number} r */
function telling(scene, account, points, r) {
  const [from, to] = [points.get(account.told_by ?? ""), points.get(account.holder)];
  const props = {
    key: `${account.at} ${account.holder}`,
    class: scene.isChange(account) && "garbled",
  };
  if (!to) return null;
  const flash = h("circle.flash", { ...props, cx: to.x, cy: to.y, r: r + 4 });
  return [from && arrow(from, to, r + 1, props, 0.3), flash];
}
