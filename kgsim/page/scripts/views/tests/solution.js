// The result of solving a mystery.

import { h } from "../../dom.js";
import { hint, list, section } from "../../parts/common.js";
import { count } from "../../words.js";
import { seedButtons } from "./seeds.js";

/** @import {Solution} from "../../experiments.js" */

/** @type {Record<string, string>} */
const FAIRNESS = { deduced: "Deduced", in_prose: "Only in the prose", guess: "A guess" };

/** @param {string[]} texts */
const steps = (texts) =>
  h(
    "ol.steps",
    null,
    texts.map((text) => h("li", null, text)),
  );

/** @param {string} source @param {Solution} found @param {boolean} isStale */
export function solution(
  source,
  { seeds, shortest, fragile_texts: fragile, warnings, stopped },
  isStale,
) {
  const solved = seeds.filter((own) => own.solved).map((own) => own.seed);
  const unsolved = Map.groupBy(
    seeds.filter((own) => !own.solved),
    (own) => own.reason,
  );
  const best = seeds[shortest ?? -1];
  const deduced = seeds.filter((own) => own.fair === "deduced");
  const example = best?.fair === "deduced" ? best : deduced[0];
  const judged = Map.groupBy(
    seeds.filter((own) => own === example || (own.fair && own.fair !== "deduced")),
    (own) => own.reasoning.join(),
  );
  return [
    h("h2", null, `Solved ${solved.length} of ${count(seeds.length, "seed")}`),
    [...warnings, stopped && "The search ran out of time, so this is its best so far."].map(
      (text) => text && h("p.note", null, text),
    ),
    [...unsolved].map(([reason, own]) =>
      h(
        "p.trouble",
        null,
        `Not solved in seed ${own.map(({ seed }) => seed).join(", ")}. ${reason}`,
      ),
    ),
    h("h2", null, `Fair in ${deduced.length} of ${count(seeds.length, "seed")}`),
    [...judged.values()].map((own) => [
      h(
        own[0].fair === "guess" ? "p.trouble" : "p",
        null,
        `${FAIRNESS[own[0].fair ?? ""]} in seed ${own.map(({ seed }) => seed).join(", ")}.`,
      ),
      steps(own[0].reasoning),
    ]),
    fragile.length > 0 &&
      section("Fragile clues", hint("No route was found without any one of these."), list(fragile)),
    best && [
      h("h3", null, `The shortest walkthrough found, in seed ${shortest}`),
      steps(best.words),
      !isStale &&
        h(
          "p",
          null,
          "Watch a seed being solved: ",
          seedButtons(solved, "walk", { source }, () => ({ view: "feed", kind: "Your actions" })),
        ),
    ],
  ];
}
