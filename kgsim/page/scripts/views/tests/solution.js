// The result of solving a mystery.

import { h } from "../../dom.js";
import { hint } from "../../parts/common.js";
import { count } from "../../words.js";
import { seedButtons } from "./seeds.js";

/** @import {Solution} from "../../experiments.js" */

/** @param {string} source @param {Solution} found */
export function solution(source, { seeds, shortest, fragile, warnings, stopped }) {
  const solved = seeds.filter((own) => own.solved).map((own) => own.seed);
  const unsolved = Map.groupBy(
    seeds.filter((own) => !own.solved),
    (own) => own.reason,
  );
  const best = seeds[shortest ?? -1];
  const steps = best?.words.map((text, n) =>
    h("li", null, h("span.when", null, best.actions[n].at), h("p", null, text)),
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
    fragile.length > 0 &&
      h(
        "p",
        null,
        `No route was found without any one of these fragile clues: ${fragile.join(", ")}.`,
      ),
    best && [
      hint(`This is the shortest walkthrough found, in seed ${shortest}.`),
      h("ol.entries", null, steps),
      h(
        "p",
        null,
        "Watch a seed being solved: ",
        seedButtons(solved, "walk", { source }, () => ({ view: "feed", kind: "Your actions" })),
      ),
    ],
  ];
}
