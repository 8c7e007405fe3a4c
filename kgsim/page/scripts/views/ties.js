// One person's network, or one group's.

import { address, go, href } from "../address.js";
import { ask } from "../answers.js";
import { h } from "../dom.js";
import { arrow } from "../parts/arrows.js";
import { answered, chooser, hint, table } from "../parts/common.js";
import { person } from "../parts/links.js";
import { marker } from "../parts/versions.js";
import { basisOf, count, moment } from "../words.js";

/** @import {Tie} from "#records" */
/** @import {Point, Size} from "../map/layout.js" */
/** @import {Scene} from "../scene.js" */

const MOST_PEOPLE = 24;
const MOST_ROWS = 200;

/** @param {Scene} scene @param {Size} room */
export function ties(scene, room) {
  const { groups, people } = scene.town;
  const of = address.of ?? address.person ?? [...scene.held.keys()][0] ?? people[0].id;
  const options = [
    ...people.map((own) => [own.id, own.name]),
    ...groups.map((own) => [own.id, `${own.name} (group)`]),
  ];
  const isKnown = options.some(([id]) => id === of);
  const shown = (/** @type {Tie[]} */ found) => {
    const strongest = found.toSorted((a, b) => Math.abs(b.trust) - Math.abs(a.trust));
    if (!found.length) return hint(`There are no ties to show on ${moment(scene.detailsAt)}.`);
    const rows = strongest
      .slice(0, MOST_ROWS)
      .map((tie) => [
        person(scene, tie.npc),
        person(scene, tie.other),
        tie.trust,
        tie.fear,
        tie.loyalty,
        basisOf(tie),
      ]);
    return [
      h(
        "p.key",
        null,
        h("span", null, h("span.stroke.trust"), "trusts"),
        h("span", null, h("span.stroke.distrust"), "distrusts"),
        `${count(found.length, "tie")} on ${moment(scene.detailsAt)}. Thicker is stronger.`,
      ),
      network(scene, of, strongest, room),
      table(["Who", "Toward", "Trust", "Fear", "Loyalty", "Basis"], rows),
    ];
  };
  return h(
    "article",
    null,
    h(
      "div.fields",
      null,
      chooser("Ties of", of, options, (id) => go({ of: id })),
    ),
    isKnown
      ? answered(ask(scene.world, "ties", { of, at: scene.at }), shown)
      : hint(`There is no person or group '${of}'. Choose one above.`),
  );
}

/** @param {Scene} scene @param {string} of @param {Tie[]} ties @param {Size} room */
function network(scene, of, ties, room) {
  const [width, height] = [
    Math.min(room.width - 40, 900),
    Math.max(340, Math.min(room.height - 120, 620)),
  ];
  const around = [...new Set(ties.flatMap((tie) => [tie.npc, tie.other]))].filter(
    (id) => id !== of && !scene.personas.has(id),
  );
  /** @type {Map<string, Point>} */
  const points = new Map(scene.people.has(of) ? [[of, { x: width / 2, y: height / 2 }]] : []);
  around
    .slice(0, MOST_PEOPLE)
    .sort()
    .forEach((id, n, all) => {
      const angle = (2 * Math.PI * n) / all.length;
      points.set(id, {
        x: width / 2 + Math.cos(angle) * Math.min(width / 2 - 36, height * 0.7),
        y: height / 2 + Math.sin(angle) * (height / 2 - 38),
      });
    });
  const arrows = ties.map((tie) => {
    const [from, to] = [points.get(tie.npc), points.get(tie.other)];
    const props = {
      class: tie.trust < 0 ? "distrust" : "trust",
      "stroke-width": 1 + Math.abs(tie.trust) / 28,
    };
    return from && to && arrow(from, to, 19, props, 0.08);
  });
  const nodes = [...points].map(([id, { x, y }]) =>
    h(
      "a.node",
      {
        key: id,
        href: href({ person: id, of: id }),
        class: id === of && "chosen",
        transform: `translate(${x} ${y})`,
        "aria-label": scene.name(id),
      },
      h("circle.halo", { r: 19 }),
      marker(scene, scene.versionOf(scene.held.get(id)), 14),
      h("text.label", { y: y < height / 2 - 1 ? -21 : 30 }, scene.shortName(id, 16)),
    ),
  );
  return [
    h(
      "svg.network",
      { width, height, role: "group", "aria-label": "The ties as a network" },
      h("g", null, arrows),
      h("g", null, nodes),
    ),
    around.length > MOST_PEOPLE &&
      hint(`The picture has the ${MOST_PEOPLE} people with the strongest ties.`),
  ];
}
