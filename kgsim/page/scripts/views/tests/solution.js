// The result of solving a mystery.

import { address, go } from "../../address.js";
import { h } from "../../dom.js";
import { chooser, hint, list, section, steps } from "../../parts/common.js";
import { count } from "../../words.js";
import { seedButtons } from "./seeds.js";

/** @import {Solution} from "../../experiments.js" */

const WALK = { view: "feed", kind: "Actions and verdicts", order: "oldest" };
/** @type {Record<string, string>} */
const FAIRNESS = { deduced: "Deduced", in_prose: "Only in the prose", guess: "A guess" };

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
  const deduced = seeds.filter((own) => own.fair === "deduced");
  const unfair = Map.groupBy(
    seeds.filter((own) => own.fair && own.fair !== "deduced"),
    (own) => own.fair,
  );
  const shown = seeds.find((own) => String(own.seed) === address.seed) ?? seeds[shortest ?? 0];
  const options = seeds.map(({ seed }) => [String(seed), String(seed)]);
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
    [...unfair].map(([fair, own]) =>
      h(
        fair === "guess" ? "p.trouble" : "p",
        null,
        `${FAIRNESS[fair ?? ""]} in seed ${own.map(({ seed }) => seed).join(", ")}.`,
      ),
    ),
    h(
      "div.fields",
      null,
      chooser("Show seed", String(shown.seed), options, (seed) => go({ seed })),
    ),
    shown.fair &&
      section(
        `The reasoning in seed ${shown.seed}: ${FAIRNESS[shown.fair]}`,
        steps(shown.reasoning),
      ),
    shown.solved &&
      section(
        `${shown.seed === shortest ? "The shortest walkthrough found," : "A walkthrough"} in seed ${shown.seed}`,
        steps(shown.words),
        shown.words.some((step) => /\bnote \d/.test(step)) &&
          hint("A note is an entry in the player's notebook, by its number."),
      ),
    fragile.length > 0 &&
      section("Fragile clues", hint("No route was found without any one of these."), list(fragile)),
    solved.length > 0 &&
      !isStale &&
      h(
        "p",
        null,
        "Watch a seed being solved: ",
        seedButtons(solved, "walk", { source }, () => WALK),
      ),
  ];
}
