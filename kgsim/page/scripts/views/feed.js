// The log, with filters and a search.

import { address, go, href } from "../address.js";
import { ask } from "../answers.js";
import { h, textOf } from "../dom.js";
import { answered, chooser, hint, searchBox } from "../parts/common.js";
import { entryList, told } from "../parts/entries.js";
import { isReport } from "../report.js";
import { count, moment } from "../words.js";

/** @import {LogEntry} from "#records" */
/** @import {Scene} from "../scene.js" */

const ORDERS = [
  ["", "Newest first"],
  ["oldest", "Oldest first"],
];
const PAGE = 100;
const MOST_SEARCHED = 3000;
/** @type {Record<string, string[]>} */
const KINDS = {
  Events: ["event"],
  "Actions and verdicts": ["action", "verdict"],
  "What was seen or read": ["witnessed", "discovered", "implied", "document", "read"],
  Tellings: ["told", "overheard"],
  Speech: ["said", "volunteered", "shout"],
  Doubts: ["contradiction", "monologue", "reasoned"],
  Feelings: ["grudge", "breakpoint", "chain", "scheme", "reaction", "state", "stress", "wish"],
};

/** @param {Scene} scene */
export function feed(scene) {
  const { who, where, about, kind = "", find = "" } = address;
  const shown = Math.max(PAGE, Number(address.rows) || 0);
  const limit = Math.max(shown + 1, find ? MOST_SEARCHED : 0);
  const kinds = Object.hasOwn(KINDS, kind) ? KINDS[kind] : undefined;
  const answer = ask(scene.world, "log", {
    npc: who,
    place: where,
    claim: about,
    kinds,
    at: scene.at,
    limit,
  });
  /** @type {(label: string, key: string, options: string[][]) => ReturnType<typeof chooser>} */
  const filter = (label, key, options) =>
    chooser(label, address[key] ?? "", [["", "Any"], ...options], (value) =>
      go({ [key]: value, rows: null }),
    );
  const list = (/** @type {LogEntry[]} */ entries) => {
    const found = matching(scene, entries, find);
    const last = found.slice(-shown);
    return [
      find && found.length > 0 && hint(`${count(found.length, "entry matches", "entries match")}.`),
      found.length
        ? entryList(scene, address.order === "oldest" ? last : last.reverse())
        : hint(`Nothing of the kind has happened by ${moment(scene.time)}.`),
      found.length > shown &&
        h("p", null, h("a", { href: href({ rows: shown + 2 * PAGE }) }, "Show earlier entries")),
      (isReport || (find && entries.length >= limit)) &&
        hint(
          `${isReport ? "A report holds at most" : "The search covers"} the latest ${count(MOST_SEARCHED, "entry", "entries")}.`,
        ),
    ];
  };
  return h(
    "article",
    null,
    h(
      "div.fields",
      null,
      searchBox("Search", "find", find),
      filter(
        "Kind",
        "kind",
        Object.keys(KINDS).map((name) => [name, name]),
      ),
      filter(
        "Who",
        "who",
        scene.town.people.map((own) => [own.id, own.name]),
      ),
      filter(
        "Where",
        "where",
        scene.town.places.map((own) => [own.id, own.name]),
      ),
      filter(
        "About",
        "about",
        scene.town.claims.map((own) => [own.claim, own.text]),
      ),
      chooser("Order", address.order ?? "", ORDERS, (order) => go({ order })),
    ),
    answered(answer, list),
  );
}

/** Those with the whole phrase, or else with all its words. @param {Scene} scene @param {LogEntry[]} entries @param {string} typed */
function matching(scene, entries, typed) {
  const words = typed.toLowerCase().match(/\S+/g);
  if (!words) return entries;
  const texts = entries.map((entry) => {
    const names = [entry.npc, entry.told_by, entry.said_to, entry.place].map((id) =>
      scene.name(id),
    );
    return [textOf(told(scene, entry)), ...names].join("\n").toLowerCase();
  });
  const whole = entries.filter((_, n) => texts[n].includes(words.join(" ")));
  return whole.length
    ? whole
    : entries.filter((_, n) => words.every((word) => texts[n].includes(word)));
}
