// Stories over their seeds, the least change that mends one, and whether a mystery can be solved.

import { address, go } from "../address.js";
import { isWaiting, latest } from "../answers.js";
import { h } from "../dom.js";
import { answered, chooser, hint } from "../parts/common.js";
import { get, post, service } from "../service.js";
import { errand, forgetPlayed } from "./tests/seeds.js";
import { solution } from "./tests/solution.js";
import { results, tuning } from "./tests/story.js";

/** @import {Experiments, Result} from "../experiments.js" */
/** @import {Child} from "../dom.js" */

let shown = "";
/** The form whose result has come, and is yet to be brought into sight. @type {Element | null} */
let finished = null;

export function tests() {
  const { task, experiments } = service;
  if (shown !== (shown = `${address.world} ${address.story} ${address.source}`))
    errand.failure = null;
  // A search may have been started before a reload, or in another tab.
  const stamp = `${errand.ended} ${!task} ${experiments}`;
  /** @type {import("../answers.js").Answer<Experiments>} */
  const answer = latest("experiments", stamp, () => get("/dashboard/experiments"));
  if (finished && !errand.isRunning && !isWaiting()) {
    setTimeout((/** @type {Element} */ form) => form.scrollIntoView(), 0, finished);
    finished = null;
  }
  const bar = h("progress", {
    "aria-label": "Progress",
    ...(task?.share ? { value: task.share } : {}),
  });
  const stop = h("button", { onclick: () => post("/dashboard/stop", {}) }, "Stop the search");
  return h(
    "article",
    null,
    h(
      "div.searching",
      null,
      (errand.isRunning || task) &&
        h("p", { role: "status" }, bar, " ", task?.name ?? "Starting…", " ", stop),
      errand.trouble(),
    ),
    answered(answer, (found) => h("div.columns", null, stories(found), mysteries(found))),
  );
}

/** @param {Experiments} found */
function stories({ stories: names, tested, tuned }) {
  const story = address.story ?? names.find((name) => name === address.world) ?? names[0];
  const levers = [
    field("Silence up to", "silence", "number", "", "people"),
    field("Tell up to", "tell", "number", "", "people"),
    field("Vary", "vary", "text", "talk_chance=0.1..0.6"),
    field("Seeds for each try", "seeds"),
  ];
  return h(
    "section",
    null,
    h("h2.overline", null, "Test a story"),
    form(
      "test",
      { story },
      "Run the tests",
      choice("Story", "story", story, names),
      field("Seeds", "seeds"),
    ),
    Object.hasOwn(tested, story)
      ? dated(tested[story], (found, isStale) => results(story, found, isStale))
      : hint("A story says what should happen in a world. Run it to see in which seeds it does."),
    h("h3", null, "Find the least change that makes it pass"),
    hint(
      "Fill in at least one of the first three. Silencing stops a leak, but spares whoever knows at first hand. ",
      "Telling starts news on its way, but skips whoever must hear it. Vary takes a rule and a range.",
    ),
    form("tune", { story }, "Tune", levers),
    Object.hasOwn(tuned, story) && dated(tuned[story], tuning),
  );
}

/** @param {Experiments} found */
function mysteries({ sources, solved }) {
  const source = address.source ?? sources[0];
  return h(
    "section",
    null,
    h("h2.overline", null, "Solve a mystery"),
    form(
      "solve",
      { source },
      "Solve",
      choice("Source", "source", source, sources),
      field("Case", "case", "text"),
      field("Seeds", "seeds"),
    ),
    Object.hasOwn(solved, source)
      ? dated(solved[source], (found, isStale) => solution(source, found, isStale))
      : hint("This searches each seed for a way in which the player can prove the case."),
  );
}

/** @template T @param {Result<T>} result @param {(found: T, isStale: boolean) => Child} show */
function dated({ found, is_stale: isStale }, show) {
  const note = "This result is out of date, since its files have been edited. Run it again.";
  return h(
    "div.result",
    { class: isStale && "stale" },
    isStale && h("p.note", null, note),
    show(found, isStale),
  );
}

/** @param {string} label @param {string} key @param {string} value @param {string[]} names */
function choice(label, key, value, names) {
  return chooser(
    label,
    value,
    names.map((name) => [name, name]),
    (name) => go({ [key]: name }),
  );
}

/** @param {string} label @param {string} name */
function field(label, name, type = "number", placeholder = "", unit = "") {
  return h(
    "label.field",
    null,
    h("span", null, label),
    h("input", { name, type, min: type === "number" && 1, placeholder }),
    unit && h("span", null, unit),
  );
}

/** @param {string} route @param {object} given @param {string} button @param {Child[]} fields */
function form(route, given, button, ...fields) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    forgetPlayed();
    const typed = [...new FormData(event.target)].filter(([, value]) => String(value).trim());
    errand.run(async () => {
      await post(`/dashboard/${route}`, { ...given, ...Object.fromEntries(typed) });
      finished = event.target;
    });
  };
  return h(
    "form.fields",
    { onsubmit },
    fields,
    h("button.primary", { disabled: errand.isRunning }, button),
  );
}
