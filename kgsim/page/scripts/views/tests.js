// A story's expectations over its seeds. A failing seed opens at its failure.

import { address, go, written } from "../address.js";
import { latest } from "../answers.js";
import { h } from "../dom.js";
import { Errand } from "../errand.js";
import { answered, chooser, hint } from "../parts/common.js";
import { get, post, service } from "../service.js";
import { count, percent } from "../words.js";

/** @import {StoryTest, Verdict} from "../experiments.js" */

const MOST_SEEDS = 20;
const errand = new Errand();
/** The world in which each seed of the latest results has been played. @type {Map<string, string>} */
const played = new Map();

export function tests() {
  /** @type {import("../answers.js").Answer<Record<string, StoryTest | null>>} */
  const answer = latest("stories", String(errand.ended), () => get("/dashboard/stories"));
  return h("article", null, answered(answer, page));
}

/** @param {Record<string, StoryTest | null>} stories */
function page(stories) {
  const names = Object.keys(stories);
  const story = address.story ?? names.find((name) => name === address.world) ?? names[0];
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    played.clear();
    errand.run(() =>
      post("/dashboard/test", { story, seeds: Number(event.target.seeds.value) || null }),
    );
  };
  const { task } = service;
  const result = names.includes(story) && stories[story];
  return [
    h(
      "form.fields",
      { onsubmit },
      chooser(
        "Story",
        story,
        names.map((name) => [name, name]),
        (name) => go({ story: name }),
      ),
      h(
        "label.field",
        null,
        h("span", null, "Seeds"),
        h("input", { name: "seeds", type: "number", min: 1, placeholder: "the story's" }),
      ),
      h("button.primary", { disabled: errand.isRunning }, "Run the tests"),
    ),
    (errand.isRunning || task) &&
      h(
        "p",
        { role: "status" },
        h("progress", { "aria-label": "Progress", ...(task?.share ? { value: task.share } : {}) }),
        " ",
        task?.name ?? "Starting…",
      ),
    errand.trouble(),
    result
      ? results(story, result)
      : hint("A story says what should happen in a world. Run it to see in which seeds it does."),
  ];
}

/** @param {string} story @param {StoryTest} result */
function results(story, result) {
  const failed = result.expectations.filter((verdict) => !verdict.passed).length;
  const total = count(result.expectations.length, "expectation");
  return [
    h(
      "h2",
      null,
      `${failed ? `${failed} of ${total} failed` : `${total} passed`}, over ${count(result.seeds, "seed")}`,
    ),
    h(
      "ul.rows.verdicts",
      null,
      result.expectations.map((verdict) => h("li", null, row(story, verdict))),
    ),
    result.skipped
      .slice(0, MOST_SEEDS)
      .map((own) =>
        hint(`In seed ${own.seed}, the action '${own.action}' was skipped. ${own.reason}`),
      ),
  ];
}

/** @param {string} story @param {Verdict} verdict */
function row(story, verdict) {
  const { failing_seeds: seeds, required } = verdict;
  const needs = required === 0 ? "never" : required === 1 ? "always" : `in ${percent(required)}`;
  const button = (/** @type {number} */ seed) =>
    h(
      "button.seed",
      {
        disabled: errand.isRunning,
        "aria-label": `Open seed ${seed}`,
        onclick: () => errand.run(() => open(story, verdict, seed)),
      },
      seed,
    );
  return [
    h(
      "p",
      null,
      h("span.tag", { class: String(verdict.passed) }, verdict.passed ? "pass" : "FAIL"),
      " ",
      h("strong", null, verdict.text),
    ),
    h(
      "div.bar",
      { "aria-hidden": "true" },
      h("span", { style: `width: ${percent(verdict.share)}` }),
      h("i", { style: `left: ${percent(required)}` }),
    ),
    hint(
      `It held in ${percent(verdict.share)} of seeds (95% interval: ${verdict.interval.map(percent).join(" to ")}), and must hold ${needs}.`,
    ),
    seeds.length > 0 && [
      h("p", null, `In seed ${seeds[0]}: ${verdict.reason}`),
      h(
        "p",
        null,
        "Open a failing seed: ",
        seeds.slice(0, MOST_SEEDS).map(button),
        seeds.length > MOST_SEEDS && ` and ${seeds.length - MOST_SEEDS} more`,
      ),
    ],
  ];
}

/** @param {string} story @param {Verdict} verdict @param {number} seed */
async function open(story, verdict, seed) {
  let world = played.get(`${seed} ${story}`) ?? "";
  if (!service.worlds.includes(world))
    world = (await post("/dashboard/play", { story, seed })).world;
  played.set(`${seed} ${story}`, world);
  const person = seed === verdict.failing_seeds[0] ? verdict.npc : null;
  location.hash = written({ world, story, claim: verdict.claim, at: verdict.at, person });
}
