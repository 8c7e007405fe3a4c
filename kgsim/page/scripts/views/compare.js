// Two worlds side by side, from where they part.

import { address, go, href } from "../address.js";
import { ask } from "../answers.js";
import { h, textOf } from "../dom.js";
import { townMap } from "../map/drawing.js";
import {
  answered,
  chooser,
  columnWidth,
  empty,
  hint,
  searchBox,
  section,
  table,
  withCode,
} from "../parts/common.js";
import { claim, person, prose, time } from "../parts/links.js";
import { badge, campsInOrder, figures } from "../parts/versions.js";
import { letterAlike, Scene } from "../scene.js";
import { service } from "../service.js";
import { count, moment } from "../words.js";

/** @import {Diff, Difference} from "#records" */
/** @import {Size} from "../map/layout.js" */

const MOST_ROWS = 40;
const MOST_VERSIONS = 5;

/** @param {Scene} scene @param {Size} room */
export function compare(scene, room) {
  const others = service.worlds.filter((name) => name !== scene.world);
  if (!others.length) {
    return empty(
      "There is no other world",
      hint("Press Fork, change something in the copy, and compare the two here."),
    );
  }
  const other = address.other ?? "";
  const options = [["", "Choose a world"], ...others.map((name) => [name, name])];
  return h(
    "article",
    null,
    h(
      "div.fields",
      null,
      chooser(`Compare ${scene.world} with`, other, options, (name) => go({ other: name })),
    ),
    other &&
      service.cursors[other] === null &&
      hint(`There is no world '${other}'. Choose one above.`),
    service.cursors[other] &&
      answered(ask(other, "overview"), (town) => {
        // Both are shown at one time, which neither has yet to reach.
        const own = new Scene(scene.world, scene.town, scene.claim, town.status.time);
        const theirs = new Scene(other, town, scene.claim, scene.now);
        if (!isAnotherEvent(own, theirs)) return both(own, theirs, room);
        const note = `In ${other}, the id '${scene.claim}' went to another event: ${theirs.spread?.text}.`;
        return [
          h("p.note", null, note),
          both(own, new Scene(other, town, undefined, scene.now), room),
        ];
      }),
  );
}

/** An id that nobody chose, such as theft/3, may go to different events. @param {Scene[]} scenes */
function isAnotherEvent(...scenes) {
  const [one, other] = scenes.map(({ spread }) => JSON.stringify(spread?.versions[0].slots));
  return Boolean(scenes[0].claim?.includes("/") && one && other && one !== other);
}

/** @param {Scene} one @param {Scene} other @param {Size} room */
function both(one, other, room) {
  letterAlike(one, other);
  const at = one.time;
  const answer = ask(one.world, "diff", {
    other: other.world,
    at: at < Math.min(one.now, other.now) ? at : undefined,
  });
  const width = columnWidth(room);
  return [
    answered(answer, (diff) => parting(one, other, diff)),
    h(
      "div.columns",
      null,
      [one, other].map((scene) => side(scene, { width, height: 420 }, one, other)),
    ),
    answer.value && [
      h("div.fields", null, searchBox("Only differences with", "only", address.only ?? "")),
      differences(one, other, answer.value),
    ],
  ];
}

/** @param {Scene} scene @param {Size} room @param {Scene} first Its map is the model for both. @param {Scene} second */
function side(scene, room, first, second) {
  const { error } = scene.asked;
  const isElsewhere = (first.spread || second.spread) && !scene.claims.has(scene.claim ?? "");
  const isSameTown = JSON.stringify(scene.town.places) === JSON.stringify(first.town.places);
  const versions = campsInOrder(scene)
    .slice(0, MOST_VERSIONS)
    .map(([version, holders]) =>
      h(
        "li.version",
        null,
        badge(scene, version),
        h(
          "span",
          null,
          prose(scene, scene.spread?.versions[version].text ?? ""),
          ` (${holders.length})`,
        ),
      ),
    );
  return section(
    `${scene.world}, on ${moment(scene.time)}`,
    error
      ? hint(isElsewhere ? `This has not happened in ${scene.world}.` : withCode(error.message))
      : figures(scene),
    scene.movements && townMap(scene, room, isSameTown ? first : scene),
    h("ul.rows", null, versions),
  );
}

/** @param {Scene} scene @param {Scene} other @param {Diff} diff */
function parting(scene, other, diff) {
  if (diff.parts_at === null)
    return h("h2", null, `They have the same history up to ${moment(diff.at)}.`);
  return [
    h("h2", null, "They part on ", time(scene, diff.parts_at), "."),
    rows(scene, other, diff, "At that moment", diff.first),
  ];
}

/** @param {Scene} scene @param {Scene} other @param {Diff} diff */
function differences(scene, other, diff) {
  return [
    rows(scene, other, diff, `Beliefs, on ${moment(diff.at)}`, diff.beliefs),
    rows(scene, other, diff, `Feelings, on ${moment(diff.at)}`, diff.feelings),
    rows(scene, other, diff, "Events and actions", diff.deeds),
  ];
}

/** @param {Scene} scene @param {Scene} other @param {Diff} diff @param {string} title @param {Difference[]} all */
function rows(scene, other, diff, title, all) {
  /** @param {Difference} difference */
  const subject = ({ about, one }) => {
    const [ours, theirs] = [scene, other].map(({ claims }) => claims.get(about)?.text);
    if (one === null && theirs && theirs !== ours) return theirs;
    return ours ? claim(about, ours) : about;
  };
  const row = (/** @type {Difference} */ own) => [
    [own.npc && [person(scene, own.npc), ": "], subject(own)],
    ...[own.one, own.other].map((text) =>
      text === null ? h("span.hint", null, "nothing") : prose(scene, text),
    ),
  ];
  const wanted = (address.only ?? "").toLowerCase();
  const skip = Number(all === diff.first); // those are whole sentences
  const found = all
    .map((own) => row(own).slice(skip))
    .filter((cells) => textOf(cells).toLowerCase().includes(wanted));
  const most = Math.max(MOST_ROWS, Number(address.rows) || 0);
  const more =
    found.length > most &&
    h(
      "p",
      null,
      h(
        "a",
        { href: href({ rows: found.length }) },
        `Show all ${count(found.length, "difference")}`,
      ),
    );
  return (
    found.length > 0 &&
    section(title, table(["About", diff.one, diff.other].slice(skip), found.slice(0, most)), more)
  );
}
