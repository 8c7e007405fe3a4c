// The results of testing a story, and of tuning it.

import { h } from "../../dom.js";
import { actBy } from "../../parts/chain.js";
import { hint, steps } from "../../parts/common.js";
import { count, moment, percent } from "../../words.js";
import { seedButtons } from "./seeds.js";

/** @import {StoryTest, Tuning, Verdict} from "../../experiments.js" */

const MOST_SKIPPED = 20;

/** @param {string} story @param {StoryTest} result @param {boolean} isStale A seed would then play out otherwise. */
export function results(story, result, isStale) {
  const failed = result.expectations.filter((verdict) => !verdict.passed).length;
  const total = count(result.expectations.length, "expectation");
  const unused = Object.entries(result.unused).filter(([, ids]) => ids.length);
  return [
    h(
      "h2",
      null,
      `${failed ? `${failed} of ${total} failed` : `${total} passed`}, over ${count(result.seeds, "seed")}`,
    ),
    h(
      "ul.rows",
      null,
      result.expectations.map((one, n) =>
        h("li", null, outcome(one), failures(story, one, n, result.names, isStale)),
      ),
    ),
    result.skipped
      .slice(0, MOST_SKIPPED)
      .map((own) =>
        hint(`In seed ${own.seed}, the action '${own.action}' was skipped. ${own.reason}`),
      ),
    unused.map(([sort, ids]) => hint(`These ${sort} came up in no seed: ${ids.join(", ")}.`)),
  ];
}

/** @param {Verdict} verdict */
function outcome({ text, passed, share, interval, required }) {
  const needs = { 0: "never hold", 1: "always hold" }[required] ?? `hold in ${percent(required)}`;
  return [
    h(
      "p",
      null,
      h("span.tag", { class: String(passed) }, passed ? "pass" : "FAIL"),
      " ",
      h("strong", null, text),
    ),
    h(
      "div.bar",
      { "aria-hidden": "true" },
      h("span", { style: `width: ${percent(share)}` }),
      h("i", { style: `left: ${percent(required)}` }),
    ),
    hint(
      `It held in ${percent(share)} of seeds (95% interval: ${interval.map(percent).join(" to ")}), and must ${needs}.`,
    ),
  ];
}

/** @param {string} story @param {Verdict} verdict @param {number} position @param {Record<string, string>} names @param {boolean} isStale */
function failures(story, { failing_seeds: seeds, reason, chain }, position, names, isStale) {
  // With no links, since that seed is not the world that is open.
  const path = chain.map((hop, n) => [
    h("span.when", null, moment(hop.at)),
    " ",
    hop.conclusion ? `${hop.conclusion}.` : actBy((id) => names[id ?? ""] ?? id, hop),
    hop.text !== chain[n - 1]?.text && [" ", h("q", null, hop.text)],
  ]);
  const buttons = seedButtons(seeds, "play", { story }, ({ expectations }) => {
    const there = expectations?.[position];
    return { claim: there?.claim, at: there?.leaked_at ?? there?.at, person: there?.npc };
  });
  return (
    seeds.length > 0 && [
      h("p", null, `In seed ${seeds[0]}: ${reason}`),
      path.length > 0 && steps(path),
      !isStale && h("p", null, "Open a failing seed: ", buttons),
    ]
  );
}

/** @param {Tuning} found */
export function tuning({
  found,
  summary,
  world_edit,
  story_edit,
  still_failing,
  confirmed,
  stopped,
  notes,
}) {
  const edits = Object.entries({ world: world_edit, story: story_edit }).filter(([, edit]) => edit);
  return [
    h("h2", null, summary),
    stopped && h("p.note", null, "The search ran out of time, so this is its best so far."),
    notes.map((text) => h("p", null, text)),
    edits.map(([file, edit]) => [
      h("p", null, `${found ? "Make this edit" : "The best that was tried,"} in the ${file}:`),
      h("pre", null, edit),
    ]),
    still_failing.map((text) => hint(text)),
    confirmed && [
      h("p", null, `On ${count(confirmed.seeds, "seed")} that the search did not use:`),
      h(
        "ul.rows",
        null,
        confirmed.expectations.map((own) => h("li", null, outcome(own))),
      ),
    ],
  ];
}
