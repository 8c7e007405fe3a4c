// From a deed back through goal, grudge, belief and tellers to the event.

import { address, closed, href } from "../address.js";
import { ask } from "../answers.js";
import { h } from "../dom.js";
import { ACTS, chain, changes, isMissed } from "../parts/chain.js";
import { answered, empty, hint, markList, section, withCode } from "../parts/common.js";
import { person, prose, time } from "../parts/links.js";
import { capital } from "../words.js";

/** @import {Cause} from "#records" */
/** @import {Child} from "../dom.js" */
/** @import {Scene} from "../scene.js" */

const MOST_LISTED = 60;
/** @type {Record<string, string>} */
const WAYS = {
  told: "told",
  overheard: "overheard by",
  witnessed: "seen by",
  document: "read by",
  reasoned: "rethought by",
};

/** @param {Scene} scene */
export function cause(scene) {
  const deeds = scene.marks.filter(({ kind }) => kind !== "event" && kind !== "contradiction");
  const accusations = deeds.filter((mark) => mark.kind === "accusation");
  const chosen = deeds.find((mark) => mark.id === scene.claim);
  const id = address.cause ?? (chosen ?? accusations[0] ?? deeds[0])?.id;
  if (!id)
    return empty(
      "Nobody has acted yet",
      hint("Accusations, grudges and other deeds are explained here."),
    );
  const answer = ask(scene.world, "cause", { event: id });
  const others = deeds.filter((mark) => mark.kind !== "accusation");
  const latest = (/** @type {string} */ title, /** @type {typeof deeds} */ marks) =>
    marks.length > 0 && section(title, markList(scene, marks.slice(-MOST_LISTED).reverse()));
  return h(
    "article",
    null,
    answer.error
      ? [
          h("h2", null, `There is no cause to show for '${id}'`),
          hint(withCode(answer.error.message)),
        ]
      : answered(answer, (found) => [
          h("h2", null, prose(scene, found.text)),
          h("p", null, "It happened on ", time(scene, found.at), "."),
          found.reasons.length + found.chain.length > 0 && graph(scene, found),
          h("div.columns", null, inWords(scene, found)),
        ]),
    h(
      "div.columns",
      null,
      latest("Accusations", accusations),
      latest("Other deeds, shifts and grudges", others),
    ),
  );
}

/** For a rumor about what an NPC did. @param {Scene} scene */
export function whyItHappened(scene) {
  if (!scene.claims.get(scene.claim ?? "")?.decided) return null;
  const link = h(
    "a",
    { href: href({ ...closed(), view: "cause", cause: scene.claim }) },
    "See this as a graph",
  );
  return answered(ask(scene.world, "cause", { event: scene.claim }), (found) => [
    inWords(scene, found),
    h("p", null, link),
  ]);
}

/** @param {Scene} scene @param {Cause} found */
function inWords(scene, found) {
  const belief = found.chain.at(-1);
  const reasons = found.reasons.map((reason) => h("li", null, prose(scene, reason.text), "."));
  if (!reasons.length && !belief)
    return hint("No NPC decided on this. It was written in the world, or done by a player.");
  const rumor =
    belief &&
    h(
      "a",
      { href: href({ claim: found.claim, person: belief.holder, at: found.at, view: null }) },
      belief.text,
    );
  return [
    section(
      "Why it happened",
      h(
        "ol.reasons",
        null,
        reasons,
        belief &&
          h("li", null, person(scene, belief.holder), " believed ", h("q", null, rumor), "."),
      ),
    ),
    belief &&
      section(
        `How ${scene.name(belief.holder)} came to believe it`,
        chain(scene, found.chain, found.truth),
      ),
  ];
}

/** @param {Scene} scene @param {Cause} found */
function graph(scene, found) {
  /** @type {(sort: string, edge: string, title: string, body: Child) => Child} */
  const node = (sort, edge, title, body) =>
    h(
      "li",
      { class: sort },
      edge && h("span.edge", null, edge),
      h("div.box", null, h("small", null, title), body),
    );
  const origin =
    found.claim &&
    h(
      "a",
      { href: href({ claim: found.claim, view: "rumor" }) },
      scene.claims.get(found.claim)?.text ?? found.claim,
    );
  const tellers = found.chain.map((hop, n) => {
    const slots = changes(hop, found.chain[n - 1], found.truth).filter(
      (slot) => !isMissed(hop, slot),
    );
    const now = slots.map((slot) =>
      h("p.change", null, `${slot}: ${scene.name((hop.heard ?? hop.slots)[slot])}`),
    );
    const title =
      n === found.chain.length - 1
        ? "Believer"
        : hop.source in ACTS
          ? capital(ACTS[hop.source])
          : "Teller";
    return node(slots.length ? "changed" : "", WAYS[hop.source] ?? "known to", title, [
      person(scene, hop.holder),
      now,
    ]);
  });
  const reasons = found.reasons
    .toReversed()
    .map((reason, n) =>
      node("reason", origin || n ? "led to" : "", capital(reason.kind), prose(scene, reason.text)),
    );
  return h(
    "ol.graph",
    { "aria-label": "From the event to the deed" },
    origin && node("origin", "", "Event", origin),
    tellers,
    reasons,
    node("outcome", "led to", "Outcome", prose(scene, found.text)),
  );
}
