// A form for any verb, made from the verb's own description.

import { adjust } from "../address.js";
import { latest } from "../answers.js";
import { h } from "../dom.js";
import { Errand } from "../errand.js";
import { answered, hint, withCode } from "../parts/common.js";
import { entryList } from "../parts/entries.js";
import { redraw } from "../redraw.js";
import { get, post, Refusal, route } from "../service.js";
import { capital, moment } from "../words.js";
import { kindsOf, slotsOf, slotsOfClaim } from "./event-kinds.js";
import { canReplay, replayButton } from "./replaying.js";

/** @import {Leverage, Patch, Report} from "#records" */
/** @import {Scene} from "../scene.js" */
/** @import {Kinds} from "./event-kinds.js" */
/** @typedef {{name: string, sort: string, help: string, is_required: boolean, default: any, names: string | null}} Parameter */
/** @typedef {{name: string, job: string, help: string, parameters: Parameter[]}} Verb */

/** @type {Record<string, string>} */
const FORMS = {
  list: "one, another",
  map: "name=value, one on each line",
  keys: "key=value, one on each line",
  positions: "person=place or person=sleep:place, one on each line",
  "map of maps": "person.slot=value, one on each line",
  source: "a file's path, or YAML",
  duration: "such as 30m or 2h",
};
const LONG = ["map", "keys", "positions", "map of maps", "source"];
let chosen = "tell";
/** @type {(one: Verb, other: Verb) => number} */
const byJobAndName = (one, other) =>
  one.job.localeCompare(other.job) || one.name.localeCompare(other.name);

const newKey = () => `page-${crypto.getRandomValues(new Uint32Array(3)).join("-")}`;
/** The second half of a double click is no second action. @param {MouseEvent} event */
const onclick = (event) => event.detail < 2;

export function verbForm() {
  const errand = new Errand();
  /** @type {(Report & Partial<Patch>) | null} */
  let report = null;
  // The key lasts until the action is known to be done, so a retry cannot do it twice.
  let key = newKey();
  let [kind, claim, source] = ["", "", ""];
  const oninput = (/** @type {any} */ { target }) => {
    key = newKey();
    if (target.name === "kind") kind = target.value.trim().toLowerCase();
    if (target.name === "claim") claim = target.value.trim();
    redraw();
  };
  /** @type {(scene: Scene, verbs: Verb[]) => ReturnType<typeof h>} */
  const form = (scene, verbs) => {
    const verb = verbs.find((own) => own.name === chosen) ?? verbs[0];
    const parameters = verb.parameters.filter((own) => own.name !== "key");
    const onchange = (/** @type {any} */ event) => {
      [chosen, report, errand.failure, key] = [event.target.value, null, null, newKey()];
      kind = claim = source = "";
      redraw();
    };
    const onsubmit = (/** @type {any} */ event) => {
      event.preventDefault();
      const typed = new FormData(event.target);
      errand.run(async () => {
        report = null;
        const given = parameters.map((own) => [
          own.name,
          read(own, String(typed.get(own.name) ?? "")),
        ]);
        source = verb.name === "patch" ? Object.fromEntries(given).source : "";
        report = await post(
          route(scene.world, `do/${verb.name}`),
          { ...Object.fromEntries(given), key },
          scene.identity,
        );
        key = newKey();
        adjust({ at: null });
      });
    };
    const jobs = [...Map.groupBy(verbs.toSorted(byJobAndName), (own) => own.job)].map(
      ([label, own]) =>
        h(
          "optgroup",
          { label },
          own.map(({ name }) => h("option", { value: name }, name)),
        ),
    );
    const kinds = verb.name === "event" ? kindsOf(scene) : null;
    const isLeftOut = Object.keys(report?.left_out ?? {}).length > 0;
    const isRefused = errand.failure && canReplay(errand.failure);
    return h(
      "form",
      { onsubmit, oninput },
      h(
        "label.field",
        null,
        h("span", null, "Verb"),
        h("select", { value: verb.name, onchange }, jobs),
      ),
      hint(withCode(verb.help)),
      h(
        "div",
        { key: verb.name },
        parameters.map((one) => [
          field(scene, one, kinds ?? {}),
          kinds && one.name === "kind" && h("div.slots", null, slotsOf(kinds, kind)),
          one.name === "slots" && claim && h("div.slots", null, slotsOfClaim(scene, claim)),
        ]),
      ),
      h(
        "div.outcome-of-form",
        { onclick },
        errand.trouble(),
        h("button.primary", { disabled: errand.isRunning }, `Do it on ${moment(scene.now)}`),
        source &&
          (isLeftOut || isRefused) && [
            " ",
            replayButton(scene, errand, route(scene.world, "replay"), { source }),
          ],
        h("div", { role: "status" }, report && outcome(scene, report)),
      ),
    );
  };
  return (/** @type {Scene} */ scene) =>
    answered(
      latest("verbs", "", () => get("/dashboard/verbs")),
      (verbs) => form(scene, verbs),
    );
}

/** @param {Scene} scene @param {Report & Partial<Patch & Leverage>} report */
function outcome(scene, report) {
  const { added = [], changed = [], removed = [], left_out: leftOut = {}, cost } = report;
  const edits = Object.entries({ Adds: added, Changes: changed, Removes: removed })
    .filter(([, paths]) => paths.length)
    .map(([how, paths]) => `${how} ${paths.join(", ")}.`);
  const notes = [
    ...edits,
    ...Object.entries(leftOut).map(([path, reason]) => `Leaves out ${path}. ${reason}`),
    ...(cost ? [`It costs ${cost}.`] : []),
  ];
  return [
    report.warnings.map((text) => h("p.note", null, text)),
    notes.map((text) => h("p", null, text)),
    report.log.length ? entryList(scene, report.log) : !notes.length && hint("Nothing changed."),
  ];
}

/** @param {Scene} scene @param {Parameter} own @param {Kinds} kinds */
function field(scene, own, kinds) {
  const { name, sort } = own;
  const [list, help] = [`${name}-choices`, `${name}-help`];
  const props = {
    name,
    required: own.is_required,
    "aria-describedby": help,
    placeholder: FORMS[sort] ?? own.default,
  };
  const type = { flag: "checkbox", number: "number" }[sort] ?? "text";
  const input = LONG.includes(sort)
    ? h("textarea", { ...props, rows: 3 })
    : h("input", { ...props, type, list, autocomplete: "off" });
  const label =
    capital(name.replaceAll("_", " ").replace("npc", "NPC")) +
    (own.is_required || sort === "flag" ? "" : " (optional)");
  return [
    h("label.field", null, h("span", null, label), input),
    h("p.hint", { id: help }, withCode(own.help)),
    h(
      "datalist",
      { id: list },
      choices(scene, own.names, kinds).map(([value, text]) => h("option", { value }, text)),
    ),
  ];
}

/** @param {Scene} scene @param {string | null} sort @param {Kinds} kinds */
function choices({ town, personas }, sort, kinds) {
  const named = (/** @type {{id: string, name: string}[]} */ all) =>
    all.map((own) => [own.id, own.name]);
  const [people, places, claims] = [
    named(town.people),
    named(town.places),
    town.claims.map((own) => [own.claim, own.text]),
  ];
  /** @type {Record<string, string[][]>} */
  const known = {
    person: people,
    identity: [...people, ...named([...personas.values()])],
    people: [...people, ...named(town.groups)],
    place: places,
    kind: Object.entries(kinds).map(([id, { text }]) => [id, text]),
    spot: [...places, ...people],
    "named claim": claims,
    topic: [...claims, ...people, ...places],
  };
  return known[sort ?? ""] ?? [];
}

/** Null leaves an argument out. @param {Parameter} own @param {string} typed */
function read({ sort }, typed) {
  if (sort === "flag") return Boolean(typed);
  if (!typed.trim()) return null;
  if (sort === "list")
    return typed
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean);
  if (["map", "keys", "positions"].includes(sort)) return pairs(typed.split("\n"), "=");
  if (sort !== "map of maps")
    return sort === "source" && typed.trim().includes("\n") ? typed : typed.trim();
  const lines = typed
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => split(line, "."));
  const byPerson = [...Map.groupBy(lines, ([who]) => who)];
  return Object.fromEntries(
    byPerson.map(([who, own]) => [
      who,
      pairs(
        own.map(([, rest]) => rest),
        "=",
      ),
    ]),
  );
}

/** @param {string[]} lines @param {string} sign */
function pairs(lines, sign) {
  const found = lines.filter((line) => line.trim()).map((line) => split(line, sign));
  const twice = found.find(([name], n) => found.findIndex(([other]) => other === name) < n);
  if (twice) throw Refusal.of("refused", `'${twice[0]}' is given twice.`);
  return Object.fromEntries(found);
}

/** @param {string} line @param {string} sign */
function split(line, sign) {
  const at = line.indexOf(sign);
  if (at < 0) throw Refusal.of("refused", `'${line.trim()}' has no '${sign}'.`);
  return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
}
