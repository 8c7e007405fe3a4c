// From a deed back through goal, grudge, belief and tellers to the event.

import { address, closed, href } from "../address.js";
import { ask } from "../answers.js";
import { h } from "../dom.js";
import { ACTS, chain, changes, isMissed, ownAct } from "../parts/chain.js";
import { answered, empty, hint, markList, section, withCode } from "../parts/common.js";
import { person, prose, time } from "../parts/links.js";
import { capital, moment } from "../words.js";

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
/** @type {Record<string, string>} */
const REASONS = { breakpoint: "Stance", chain: "Plan", judgement: "Blame" };

/** @param {Scene} scene */
export function cause(scene) {
  const deeds = scene.marks.filter(
    ({ kind, at }) => kind !== "event" && kind !== "contradiction" && at <= scene.time,
  );
  const isOf = (/** @type {(typeof deeds)[0]} */ mark, claim = scene.claim) =>
    [mark.claim, mark.matter].includes(claim ?? "");
  // The lists go with the story above them, which may be of another rumor than the chosen one.
  const shown = scene.marks.find((mark) => mark.id === address.cause && !isOf(mark));
  const [ofTheRumor, others] = [true, false].map((wanted) =>
    deeds.filter((mark) => isOf(mark, shown?.matter ?? shown?.claim ?? undefined) === wanted),
  );
  const chosen =
    ofTheRumor.find((mark) => mark.id === scene.claim) ??
    ofTheRumor.findLast((mark) => mark.kind === "accusation") ??
    ofTheRumor.at(-1);
  const id = address.cause ?? chosen?.id;
  if (!id && !deeds.length)
    return empty(
      `Nobody has acted by ${moment(scene.time)}`,
      hint("Accusations, grudges and other deeds are explained here."),
    );
  const latest = (/** @type {string} */ title, /** @type {typeof deeds} */ marks) =>
    marks.length > 0 && section(title, markList(scene, marks.slice(-MOST_LISTED).reverse()));
  return h(
    "article",
    null,
    id
      ? explanation(scene, id)
      : h("h2", null, `Nothing has come of this rumor by ${moment(scene.time)}`),
    h(
      "div.columns",
      null,
      latest("What came of this rumor", ofTheRumor),
      latest("What came of others", others),
    ),
  );
}

/** @param {Scene} scene @param {string} id */
function explanation(scene, id) {
  const answer = ask(scene.world, "cause", { event: id });
  if (answer.error)
    return [
      h("h2", null, `There is no cause to show for '${id}'`),
      hint(withCode(answer.error.message)),
    ];
  return answered(answer, (found) => [
    h("h2", null, prose(scene, found.text)),
    hint(
      found.at > scene.time ? "This is still to come, on " : "It happened on ",
      time(scene, found.at),
      ".",
    ),
    h("div.columns", null, inWords(scene, found)),
    found.reasons.length + found.chain.length > 0 &&
      section("From the event to the deed", graph(scene, found)),
  ]);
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
  const onTheMap =
    belief &&
    href({ claim: found.claim, person: belief.holder, at: found.at, view: null, cause: null });
  return [
    section(
      "Why it happened",
      h("p.story", null, prose(scene, found.story.join(" "))),
      onTheMap && h("p", null, h("a", { href: onTheMap }, "Follow it on the map")),
    ),
    belief &&
      section(
        `How it reached ${scene.name(belief.holder)}`,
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
          ? capital(ownAct(hop))
          : "Teller";
    return node(slots.length ? "changed" : "", WAYS[hop.source] ?? "known to", title, [
      person(scene, hop.holder),
      now,
    ]);
  });
  const reasons = found.reasons
    .toReversed()
    .map((reason, n) =>
      node(
        "reason",
        origin || n ? "led to" : "",
        REASONS[reason.kind] ?? capital(reason.kind),
        prose(scene, reason.text),
      ),
    );
  return h(
    "ol.graph",
    null,
    origin && node("origin", "", "Event", origin),
    tellers,
    reasons,
    node("outcome", "led to", "Outcome", prose(scene, found.text)),
  );
}
