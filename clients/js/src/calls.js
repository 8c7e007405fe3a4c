// scripts/write_reference.py writes this file from the OpenAPI file.

/** @import * as records from "./records.js" */

/** Each question, action and change that a world takes. */
export class Calls {
  #send;

  /** @param {(method: string, path: string, given: object, options?: object) => Promise<any>} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * Log entries and moves since a cursor, or else since the start, whoever caused them.
   * @param {object} [options]
   * @param {string | null} [options.after]
   * @param {number | null} [options.limit]
   * @param {string | null} [options.npc]
   * @param {string | null} [options.place]
   * @param {string | null} [options.claim]
   * @param {Array<string>} [options.kinds]
   * @param {number} [options.wait] Seconds to wait for an entry.
   * @returns {Promise<records.Changes>}
   */
  changes(options) {
    return this.#send("GET", "changes", {}, options);
  }

  /**
   * The clock, and the size of the world.
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Status>}
   */
  status(options) {
    return this.#send("GET", "status", {}, options);
  }

  /**
   * The display name of each person, persona and place.
   * @returns {Promise<records.Roster>}
   */
  roster() {
    return this.#send("GET", "roster", {});
  }

  /**
   * The few lines that its content gives on this world.
   * @returns {Promise<records.About>}
   */
  about() {
    return this.#send("GET", "about", {});
  }

  /**
   * The value of each variable now: a number, a bool or text.
   * @returns {Promise<Record<string, unknown>>}
   */
  variables() {
    return this.#send("GET", "variables", {});
  }

  /**
   * The seed configuration that this world was made from, as `kgsim.seed` gives it.
   * @returns {Promise<Record<string, unknown>>}
   */
  configuration() {
    return this.#send("GET", "configuration", {});
  }

  /**
   * All that one person has heard or seen, oldest first.
   * @param {string} npc
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @param {boolean} [options.as_known]
   * @returns {Promise<Array<records.Belief>>}
   */
  beliefs(npc, options) {
    return this.#send("GET", "beliefs", { npc }, options);
  }

  /**
   * Those that anyone has noticed, or one person has, whether open or settled.
   * @param {object} [options]
   * @param {string | null} [options.npc]
   * @param {number | string | null} [options.at]
   * @returns {Promise<Array<records.Contradiction>>}
   */
  contradictions(options) {
    return this.#send("GET", "contradictions", {}, options);
  }

  /**
   * Which lines someone can say to the player now, and what blocks the others.
   * @param {string} npc
   * @param {object} [options]
   * @param {string | null} [options.player]
   * @returns {Promise<Array<records.LineStatus>>}
   */
  lines(npc, options) {
    return this.#send("GET", "lines", { npc }, options);
  }

  /**
   * Each way in which someone would put each thing that they know to the player.
   * @param {string} npc
   * @param {object} [options]
   * @param {string | null} [options.player]
   * @returns {Promise<Array<records.Sample>>}
   */
  samples(npc, options) {
    return this.#send("GET", "samples", { npc }, options);
  }

  /**
   * All that someone, by default the player, perceives, knows and may do, and nothing else.
   * @param {object} [options]
   * @param {string | null} [options.who]
   * @param {string | null} [options.after]
   * @param {string | null} [options.to]
   * @returns {Promise<records.View>}
   */
  view(options) {
    return this.#send("GET", "view", {}, options);
  }

  /**
   * Who and what is before the player now, and where they can go.
   * @param {object} [options]
   * @param {string | null} [options.player]
   * @returns {Promise<records.Scene>}
   */
  scene(options) {
    return this.#send("GET", "scene", {}, options);
  }

  /**
   * All that a dialogue script reads of someone who speaks `to` another, or to the player.
   * @param {string} npc
   * @param {object} [options]
   * @param {string | null} [options.to]
   * @returns {Promise<records.Snapshot>}
   */
  snapshot(npc, options) {
    return this.#send("GET", "snapshot", { npc }, options);
  }

  /**
   * What someone would tell another, or the player, and nothing else: safe for a prompt.
   * @param {string} npc
   * @param {object} [options]
   * @param {string | null} [options.to]
   * @param {string | null} [options.about]
   * @param {number | null} [options.limit]
   * @returns {Promise<records.Perspective>}
   */
  perspective(npc, options) {
    return this.#send("GET", "perspective", { npc }, options);
  }

  /**
   * Their perspective, as a system prompt for a language model.
   * @param {string} npc
   * @param {object} [options]
   * @param {string | null} [options.to]
   * @param {string | null} [options.about]
   * @param {number | null} [options.limit]
   * @returns {Promise<records.Prompt>}
   */
  prompt(npc, options) {
    return this.#send("GET", "prompt", { npc }, options);
  }

  /**
   * Each case, with its latest verdict.
   * @returns {Promise<Array<records.Case>>}
   */
  cases() {
    return this.#send("GET", "cases", {});
  }

  /**
   * Each ending, in order. The first that holds is how the story ends.
   * @returns {Promise<Array<records.Ending>>}
   */
  endings() {
    return this.#send("GET", "endings", {});
  }

  /**
   * How one person came by their version of a claim.
   * @param {string} npc
   * @param {string} claim
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Why>}
   */
  why(npc, claim, options) {
    return this.#send("GET", "why", { npc, claim }, options);
  }

  /**
   * What the first of these people thinks that the next believes, or thinks, of a claim.
   * @param {Array<string>} people
   * @param {string} claim
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Thought>}
   */
  thinks(people, claim, options) {
    return this.#send("GET", "thinks", { people, claim }, options);
  }

  /**
   * Everyone who one person thinks has heard of a claim, each as `thinks` gives them.
   * @param {string} npc
   * @param {string} claim
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<Array<records.Thought>>}
   */
  thoughts(npc, claim, options) {
    return this.#send("GET", "thoughts", { npc, claim }, options);
  }

  /**
   * Claims, the most widely held first. `everything` adds those on people and places.
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @param {boolean} [options.everything]
   * @returns {Promise<Array<records.RumorSummary>>}
   */
  rumors(options) {
    return this.#send("GET", "rumors", {}, options);
  }

  /**
   * One claim's versions, and who holds which.
   * @param {string} claim
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Rumor>}
   */
  rumor(claim, options) {
    return this.#send("GET", "rumor", { claim }, options);
  }

  /**
   * One person: their stance `toward` someone, by default the player, and their goals.
   * @param {string} npc
   * @param {object} [options]
   * @param {string | null} [options.toward]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Person>}
   */
  npc(npc, options) {
    return this.#send("GET", "npc", { npc }, options);
  }

  /**
   * Everyone, as `npc` gives them.
   * @param {object} [options]
   * @param {string | null} [options.toward]
   * @param {number | string | null} [options.at]
   * @returns {Promise<Array<records.Person>>}
   */
  people(options) {
    return this.#send("GET", "people", {}, options);
  }

  /**
   * Those whose breakpoint has shifted, or who have an open obligation or a chain.
   * @param {object} [options]
   * @param {number | string | null} [options.since]
   * @param {string | null} [options.toward]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Recap>}
   */
  recap(options) {
    return this.#send("GET", "recap", {}, options);
  }

  /**
   * Each faction's alert, its pressures, and its standing `toward` someone.
   * @param {object} [options]
   * @param {string | null} [options.toward]
   * @param {number | string | null} [options.at]
   * @returns {Promise<Array<records.Faction>>}
   */
  factions(options) {
    return this.#send("GET", "factions", {}, options);
  }

  /**
   * The wrongs that a group, a person or else anyone blames on someone, the worst first.
   * @param {string} who
   * @param {object} [options]
   * @param {string | null} [options.by]
   * @param {number | string | null} [options.at]
   * @returns {Promise<Array<records.Charge>>}
   */
  wanted(who, options) {
    return this.#send("GET", "wanted", { who }, options);
  }

  /**
   * The whole ledger or one person's part of it, open and resolved.
   * @param {object} [options]
   * @param {string | null} [options.npc]
   * @param {number | string | null} [options.at]
   * @returns {Promise<Array<records.Obligation>>}
   */
  obligations(options) {
    return this.#send("GET", "obligations", {}, options);
  }

  /**
   * From what an NPC did, through its goal, belief and tellers, to the event behind it.
   * @param {string} event
   * @returns {Promise<records.Cause>}
   */
  cause(event) {
    return this.#send("GET", "cause", { event });
  }

  /**
   * Who put in each false detail, who holds it, and what stands behind each version.
   * @param {string} claim
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Blame>}
   */
  blame(claim, options) {
    return this.#send("GET", "blame", { claim }, options);
  }

  /**
   * Why someone has not heard, or no longer knows, with the nearest miss.
   * @param {string} npc
   * @param {string} claim
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.WhyNot>}
   */
  whyNot(npc, claim, options) {
    return this.#send("GET", "why_not", { npc, claim }, options);
  }

  /**
   * Each way in which news has travelled from one person to another, in order of arrival.
   * @param {string} start
   * @param {string} end
   * @param {object} [options]
   * @param {string | null} [options.claim]
   * @param {number | string | null} [options.at]
   * @returns {Promise<Array<records.Route>>}
   */
  path(start, end, options) {
    return this.#send("GET", "path", { start, end }, options);
  }

  /**
   * What has happened, in order. With a `limit`, only the latest entries that match.
   * @param {object} [options]
   * @param {number | null} [options.limit]
   * @param {number | string | null} [options.at]
   * @param {string | null} [options.npc]
   * @param {string | null} [options.place]
   * @param {string | null} [options.claim]
   * @param {Array<string>} [options.kinds]
   * @param {number | string | null} [options.since]
   * @returns {Promise<Array<records.LogEntry>>}
   */
  log(options) {
    return this.#send("GET", "log", {}, options);
  }

  /**
   * The map, the people, their groups and the claims, the most gripping first.
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Overview>}
   */
  overview(options) {
    return this.#send("GET", "overview", {}, options);
  }

  /**
   * Where each person has been, in order.
   * @param {object} [options]
   * @param {number | string | null} [options.since]
   * @param {number | string | null} [options.at]
   * @returns {Promise<Record<string, Array<records.Stop>>>}
   */
  movements(options) {
    return this.#send("GET", "movements", {}, options);
  }

  /**
   * Events, accusations, contradictions, shifts and grudges, in order.
   * @param {object} [options]
   * @param {number | string | null} [options.since]
   * @param {number | string | null} [options.at]
   * @returns {Promise<Array<records.Mark>>}
   */
  timeline(options) {
    return this.#send("GET", "timeline", {}, options);
  }

  /**
   * One claim's whole history: its versions, their descent, and who had which from whom.
   * @param {string} claim
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Spread>}
   */
  spread(claim, options) {
    return this.#send("GET", "spread", { claim }, options);
  }

  /**
   * One person's ties in both directions, those within a group, or else all.
   * @param {object} [options]
   * @param {string | null} [options.of]
   * @param {number | string | null} [options.at]
   * @returns {Promise<Array<records.Tie>>}
   */
  ties(options) {
    return this.#send("GET", "ties", {}, options);
  }

  /**
   * Run read-only Cypher, in which `$world` is this world's name.
   * @param {string} cypher
   * @param {object} [options]
   * @param {string | null} [options.parameters]
   * @param {number | null} [options.limit]
   * @param {number} [options.timeout]
   * @returns {Promise<Array<Record<string, unknown>>>}
   */
  query(cypher, options) {
    return this.#send("GET", "query", { cypher }, options);
  }

  /**
   * Where this world and another part, and how they differ.
   * @param {string} other
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Diff>}
   */
  diff(other, options) {
    return this.#send("GET", "diff", { other }, options);
  }

  /**
   * A hash of the whole state, which does not depend on the world's name.
   * @returns {Promise<records.Digest>}
   */
  digest() {
    return this.#send("GET", "digest", {});
  }

  /**
   * Check that the stored graph is sound.
   * @returns {Promise<records.Verification>}
   */
  verify() {
    return this.#send("GET", "verify", {});
  }

  /**
   * Advance by one tick, by several, for a `duration` such as "3d", or `until` a time.
   * @param {object} [options]
   * @param {number | null} [options.ticks]
   * @param {number | string | null} [options.duration]
   * @param {number | string | null} [options.until]
   * @param {boolean} [options.log]
   * @param {string | null} [options.key]
   * @returns {Promise<records.Report>}
   */
  step(options) {
    return this.#send("POST", "step", {}, options);
  }

  /**
   * Run every tick that has ended by `time`, and then apply the `places` and `variables`.
   * @param {number | string} time
   * @param {object} [options]
   * @param {Record<string, string | { sleep: string } | { awake: string }> | null} [options.places]
   * @param {Record<string, unknown> | null} [options.variables]
   * @returns {Promise<records.Report>}
   */
  sync(time, options) {
    return this.#send("POST", "sync", { time }, options);
  }

  /**
   * Do several actions in order, all or none. Each is `{verb: arguments}`, as in a story.
   * @param {Array<Record<string, unknown>>} actions
   * @param {object} [options]
   * @param {string | null} [options.key]
   * @returns {Promise<Array<records.Report>>}
   */
  doAll(actions, options) {
    return this.#send("POST", "do_all", { actions }, options);
  }

  /**
   * Bring this world up to edited content, from now on. The past stays as it was.
   * @param {unknown} source
   * @param {object} [options]
   * @param {boolean} [options.dry_run]
   * @returns {Promise<records.Patch>}
   */
  patch(source, options) {
    return this.#send("POST", "patch", { source }, options);
  }

  /**
   * An independent copy of this world, as it is now or as it was at a time or a cursor.
   * @param {string} name
   * @param {object} [options]
   * @param {number | string | null} [options.at]
   * @returns {Promise<records.Status>}
   */
  fork(name, options) {
    return this.#send("POST", "fork", { name }, options);
  }

  /**
   * Make a new world from edited content, with this one's seed and player actions.
   * @param {unknown} source
   * @param {string} name
   * @returns {Promise<records.Replay>}
   */
  replay(source, name) {
    return this.#send("POST", "replay", { source, name });
  }

  /**
   * Add people, places or other content, from now on.
   * @param {unknown} fragment A part of a world file: its path, YAML text, or a dict.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doAdd(fragment, options) {
    return this.#send("POST", "do/add", { fragment }, options);
  }

  /**
   * Bring the world up to edited content, from now on.
   * @param {unknown} source The whole of the edited world: a file, a folder, a shipped world, YAML text, or a dict.
   * @param {object} [options]
   * @param {boolean | null} [options.dry_run] Only say what would change.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Patch>}
   */
  doPatch(source, options) {
    return this.#send("POST", "do/patch", { source }, options);
  }

  /**
   * Take someone out of the world.
   * @param {string} who A person, by id or name.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doRemove(who, options) {
    return this.#send("POST", "do/remove", { who }, options);
  }

  /**
   * Bring back someone who was removed, active and with all their memories.
   * @param {string} who A person, by id or name.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doRestore(who, options) {
    return this.#send("POST", "do/restore", { who }, options);
  }

  /**
   * Bring someone back to life, where they died, even if they were removed.
   * @param {string} who A person, by id or name.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doRevive(who, options) {
    return this.#send("POST", "do/revive", { who }, options);
  }

  /**
   * Make someone a member of a group, with the ties and the knowledge that it gives.
   * @param {string} who A person, by id or name.
   * @param {string} group A faction, a group or a household.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doJoin(who, group, options) {
    return this.#send("POST", "do/join", { who, group }, options);
  }

  /**
   * Take someone out of a group. They keep what they know, and ties changed in play.
   * @param {string} who A person, by id or name.
   * @param {string} group A faction, a group or a household.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doLeave(who, group, options) {
    return this.#send("POST", "do/leave", { who, group }, options);
  }

  /**
   * Set how much of the tick runs for someone, however near a player is.
   * @param {string} npc The NPC, by id or name.
   * @param {string} tier active, background or dormant.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doTier(npc, tier, options) {
    return this.#send("POST", "do/tier", { npc, tier }, options);
  }

  /**
   * Set one of the world's variables. The value that it has already changes nothing.
   * @param {string} name One of those under `variables`.
   * @param {unknown} value A number, true, false or any text.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doSet(name, value, options) {
    return this.#send("POST", "do/set", { name, value }, options);
  }

  /**
   * Add to a variable that holds a number. A negative value takes away.
   * @param {string} name One of those under `variables`.
   * @param {unknown} value How much.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doAddTo(name, value, options) {
    return this.#send("POST", "do/add_to", { name, value }, options);
  }

  /**
   * Have a case's jury vote now, which closes it.
   * @param {string} id A case that has a `vote`.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doVote(id, options) {
    return this.#send("POST", "do/vote", { id }, options);
  }

  /**
   * Say where the game has people now.
   * @param {Record<string, string | { sleep: string } | { awake: string }>} places A place for each person. Write `sleep:PLACE` or `awake:PLACE` to say whether they sleep.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doArrive(places, options) {
    return this.#send("POST", "do/arrive", { places }, options);
  }

  /**
   * Change someone's senses, speech, disguise, memory, name, schedule or sleep.
   * @param {string} who A person, by id or name.
   * @param {Record<string, unknown>} changes Any of sees, hears, speaks, visible, appears_as, memory, name, schedule and asleep.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doAlter(who, changes, options) {
    return this.#send("POST", "do/alter", { who, changes }, options);
  }

  /**
   * Set how one person regards another.
   * @param {string} npc Whose tie it is.
   * @param {string} toward Whom it is toward.
   * @param {object} [options]
   * @param {number | null} [options.trust] From -100 to 100.
   * @param {number | null} [options.fear] From 0 to 100.
   * @param {number | null} [options.greed] From 0 to 100.
   * @param {number | null} [options.loyalty] From 0 to 100.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doAdjust(npc, toward, options) {
    return this.#send("POST", "do/adjust", { npc, toward }, options);
  }

  /**
   * Sound an alarm, or turn it off.
   * @param {string} place Where the trouble is.
   * @param {object} [options]
   * @param {number | string | null} [options.lasts] How long it sounds. Default: 15m.
   * @param {boolean | null} [options.everywhere] Be heard beyond next door.
   * @param {boolean | null} [options.lockdown] Let no NPC in or out.
   * @param {boolean | null} [options.off] Turn it off.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doAlarm(place, options) {
    return this.#send("POST", "do/alarm", { place }, options);
  }

  /**
   * Have people let a wrong rest, as when a fine is paid or an apology taken.
   * @param {string} who A person or a persona whom they blame.
   * @param {string} claim A claim's id.
   * @param {object} [options]
   * @param {Array<string> | null} [options.by] People or groups, even those who hear of it later. Default: everyone.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doPardon(who, claim, options) {
    return this.#send("POST", "do/pardon", { who, claim }, options);
  }

  /**
   * Book an obligation, of which both people know.
   * @param {string} debtor Who owes.
   * @param {string} creditor Whom they owe.
   * @param {object} [options]
   * @param {string | null} [options.kind] favor, debt, threat or betrayal.
   * @param {number | null} [options.magnitude] From 1 to 5.
   * @param {string | null} [options.description] How it came about.
   * @param {string | null} [options.id] An id for it, by which a story or an effect can settle it.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doOwe(debtor, creditor, options) {
    return this.#send("POST", "do/owe", { debtor, creditor }, options);
  }

  /**
   * Have the debtor fulfil an obligation, or break it.
   * @param {string} obligation Its id, as the list of obligations gives it.
   * @param {object} [options]
   * @param {boolean | null} [options.broken] Break it instead.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doSettle(obligation, options) {
    return this.#send("POST", "do/settle", { obligation }, options);
  }

  /**
   * Pick a document up, to carry it. An NPC also reads it. Taking another's is theft.
   * @param {string} document Which one.
   * @param {object} [options]
   * @param {string | null} [options.by] Who does it. Default: the player, who must be where it is. An NPC need not be.
   * @param {string | null} [options.id] An id for the event and its claim.
   * @param {Array<string> | null} [options.witnesses] Who else sees it. Default: all who are there.
   * @param {string | null} [options.spot] What they hide it in, such as "a pocket". Default: they carry it openly.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doTake(document, options) {
    return this.#send("POST", "do/take", { document }, options);
  }

  /**
   * Hand a document over. An NPC who gets it reads it.
   * @param {string} document Which one.
   * @param {string} to Who gets it.
   * @param {object} [options]
   * @param {string | null} [options.by] Who does it. Default: the player, who must be where it is. An NPC need not be.
   * @param {string | null} [options.id] An id for the event and its claim.
   * @param {Array<string> | null} [options.witnesses] Who else sees it. Default: all who are there.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doGive(document, to, options) {
    return this.#send("POST", "do/give", { document, to }, options);
  }

  /**
   * Leave a document at a place, or slip it to someone who does not notice.
   * @param {string} document Which one.
   * @param {object} [options]
   * @param {string | null} [options.by] Who does it. Default: the player, who must be where it is. An NPC need not be.
   * @param {string | null} [options.id] An id for the event and its claim.
   * @param {Array<string> | null} [options.witnesses] Who else sees it. Default: all who are there.
   * @param {string | null} [options.place] Where. A person stands for their home. Default: where the doer is.
   * @param {string | null} [options.on] Or else on whom.
   * @param {string | null} [options.spot] What it is put in, such as "the drawer". Default: it lies in the open.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doPlant(document, options) {
    return this.#send("POST", "do/plant", { document }, options);
  }

  /**
   * Destroy a document. Those who have read it still know what it said.
   * @param {string} document Which one.
   * @param {object} [options]
   * @param {string | null} [options.by] Who does it. Default: the player, who must be where it is. An NPC need not be.
   * @param {string | null} [options.id] An id for the event and its claim.
   * @param {Array<string> | null} [options.witnesses] Who else sees it. Default: all who are there.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doDestroy(document, options) {
    return this.#send("POST", "do/destroy", { document }, options);
  }

  /**
   * Buy some of an NPC's trust.
   * @param {string} npc The NPC, by id or name.
   * @param {object} [options]
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Leverage>}
   */
  doBribe(npc, options) {
    return this.#send("POST", "do/bribe", { npc }, options);
  }

  /**
   * Frighten an NPC, at some cost in trust.
   * @param {string} npc The NPC, by id or name.
   * @param {object} [options]
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Leverage>}
   */
  doThreaten(npc, options) {
    return this.#send("POST", "do/threaten", { npc }, options);
  }

  /**
   * Put a secret to someone, and threaten to tell.
   * @param {string} npc The NPC, by id or name.
   * @param {string} claim A claim that the player holds.
   * @param {object} [options]
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Leverage>}
   */
  doBlackmail(npc, claim, options) {
    return this.#send("POST", "do/blackmail", { npc, claim }, options);
  }

  /**
   * Do an NPC a favor, which they then owe.
   * @param {string} npc The NPC, by id or name.
   * @param {object} [options]
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Leverage>}
   */
  doHelp(npc, options) {
    return this.#send("POST", "do/help", { npc }, options);
  }

  /**
   * Betray an NPC.
   * @param {string} npc The NPC, by id or name.
   * @param {object} [options]
   * @param {boolean | null} [options.secretly] Do it behind their back, before whoever is here. They change only once they hear of it.
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Leverage>}
   */
  doBetray(npc, options) {
    return this.#send("POST", "do/betray", { npc }, options);
  }

  /**
   * Put someone at a place, awake.
   * @param {string} who A person, by id or name.
   * @param {string} place A place, by id or name.
   * @param {object} [options]
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doMove(who, place, options) {
    return this.#send("POST", "do/move", { who, place }, options);
  }

  /**
   * Listen in on the talk here, secrets included, until the player moves.
   * @param {object} [options]
   * @param {boolean | null} [options.stop] Stop listening.
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doListen(options) {
    return this.#send("POST", "do/listen", {}, options);
  }

  /**
   * Hear what someone has to say to the player.
   * @param {string} npc The NPC, by id or name.
   * @param {object} [options]
   * @param {string | null} [options.line] A line's id. Default: their best.
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doTalk(npc, options) {
    return this.#send("POST", "do/talk", { npc }, options);
  }

  /**
   * Ask someone about a person, a place or a claim.
   * @param {string} npc The NPC, by id or name.
   * @param {string} topic A person, a place or a claim.
   * @param {object} [options]
   * @param {boolean | null} [options.where] Ask only where that person is or was. It may be when they last saw them.
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doAsk(npc, topic, options) {
    return this.#send("POST", "do/ask", { npc, topic }, options);
  }

  /**
   * Pick a reply to the line that someone has just said, and hear their answer.
   * @param {string} npc The NPC, by id or name.
   * @param {number} number Among those that the player's view offers, from 1.
   * @param {object} [options]
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doReply(npc, number, options) {
    return this.#send("POST", "do/reply", { npc, number }, options);
  }

  /**
   * Go after someone who has left within the last tick.
   * @param {string} who Whom they appeared to be.
   * @param {object} [options]
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doFollow(who, options) {
    return this.#send("POST", "do/follow", { who }, options);
  }

  /**
   * Make something up, and tell it. It is an untrue fact, which spreads like any other.
   * @param {string} words What they make up.
   * @param {object} [options]
   * @param {string | null} [options.to] Who is told. Default: all who are there.
   * @param {Array<string> | null} [options.about] The people whom it is about, who will not repeat it.
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doRumor(words, options) {
    return this.#send("POST", "do/rumor", { words }, options);
  }

  /**
   * Examine a document or an object where the player is.
   * @param {object} [options]
   * @param {string | null} [options.document] Which one. Default: all that is here.
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doExamine(options) {
    return this.#send("POST", "do/examine", {}, options);
  }

  /**
   * Show someone a document, so that they have it at first hand, and hear their reply.
   * @param {string} npc The NPC, by id or name.
   * @param {string} document One that the player has examined.
   * @param {object} [options]
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doShow(npc, document, options) {
    return this.#send("POST", "do/show", { npc, document }, options);
  }

  /**
   * Put what the player knows of a claim to someone, and hear their answer.
   * @param {string} npc The NPC, by id or name.
   * @param {string} claim A claim that the player holds.
   * @param {object} [options]
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doConfront(npc, claim, options) {
    return this.#send("POST", "do/confront", { npc, claim }, options);
  }

  /**
   * Accuse someone of a deed, before all who are there.
   * @param {string} who A person or a persona, by id or name. They need not be there.
   * @param {string} claim A claim that the accuser holds. To name someone else than they believe is a lie.
   * @param {object} [options]
   * @param {string | null} [options.by] An NPC who does it in place of the player. A case's judge closes it so.
   * @param {string | null} [options.player] Which player, if the world has several.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Accusation>}
   */
  doAccuse(who, claim, options) {
    return this.#send("POST", "do/accuse", { who, claim }, options);
  }

  /**
   * Make an event happen now.
   * @param {string} kind death, crime, or a claim kind of the world's.
   * @param {string} place Where it happens.
   * @param {object} [options]
   * @param {Record<string, string> | null} [options.slots] The details, by the names of their slots.
   * @param {Array<string> | null} [options.witnesses] People or groups who see it. Default: all who are there.
   * @param {Array<string> | null} [options.unseen] Slots that the witnesses do not see.
   * @param {Record<string, Record<string, string>> | null} [options.saw] For single witnesses, the slots that they see otherwise.
   * @param {string | null} [options.id] An id for the event and its claim.
   * @param {number | string | null} [options.lasts] The span of an event of the kind whereabouts.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.EventReport>}
   */
  doEvent(kind, place, options) {
    return this.#send("POST", "do/event", { kind, place }, options);
  }

  /**
   * Have someone see the truth of a claim now, but for any slots given.
   * @param {string} npc Who sees it.
   * @param {string} claim A claim's id.
   * @param {object} [options]
   * @param {Record<string, string> | null} [options.slots] Details that they miss or mistake.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doWitness(npc, claim, options) {
    return this.#send("POST", "do/witness", { npc, claim }, options);
  }

  /**
   * Give people the truth of a claim wherever they are, even asleep or dormant.
   * @param {Array<string>} who People or groups.
   * @param {string} claim A claim's id.
   * @param {object} [options]
   * @param {string | null} [options.grade] suspects, knows_of, knows_details or direct.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doBrief(who, claim, options) {
    return this.#send("POST", "do/brief", { who, claim }, options);
  }

  /**
   * Have people keep a claim to themselves.
   * @param {string} claim A claim's id.
   * @param {object} [options]
   * @param {Array<string> | null} [options.who] People or groups. Default: everyone, even those who hear of it later.
   * @param {number | string | null} [options.lasts] For how long. Default: for good.
   * @param {boolean | null} [options.off] Let them speak of it again.
   * @param {boolean | null} [options.firm] They hold back even the lines that would give it away, and accuse nobody over it.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doHush(claim, options) {
    return this.#send("POST", "do/hush", { claim }, options);
  }

  /**
   * Make a claim fresh news again for those who hold it.
   * @param {string} claim A claim's id.
   * @param {object} [options]
   * @param {Array<string> | null} [options.who] People or groups. Default: all who hold it.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doPromote(claim, options) {
    return this.#send("POST", "do/promote", { claim }, options);
  }

  /**
   * Have two people in one place gossip, by the usual rules.
   * @param {string} one A person, by id or name.
   * @param {string} other Another person in the same place.
   * @param {object} [options]
   * @param {boolean | null} [options.private] Let nobody overhear.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doConverse(one, other, options) {
    return this.#send("POST", "do/converse", { one, other }, options);
  }

  /**
   * Have someone tell their version of a claim to all who are there, whatever the trust.
   * @param {string} speaker Who tells it.
   * @param {string} claim A claim that the speaker holds.
   * @param {object} [options]
   * @param {Array<string> | null} [options.to] Only these people, and those of these groups who are there.
   * @param {Record<string, string> | null} [options.slots] Details to give in place of those that the speaker believes, which is a lie.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doAnnounce(speaker, claim, options) {
    return this.#send("POST", "do/announce", { speaker, claim }, options);
  }

  /**
   * Pass on one claim, whatever the trust.
   * @param {string} speaker Who tells it.
   * @param {string} listener Another person in the same place.
   * @param {string} claim A claim that the speaker holds.
   * @param {object} [options]
   * @param {Record<string, string> | null} [options.slots] Details to give in place of those that the speaker believes.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doTell(speaker, listener, claim, options) {
    return this.#send("POST", "do/tell", { speaker, listener, claim }, options);
  }

  /**
   * Have someone take back what they told of a claim, or correct some of its slots.
   * @param {string} speaker Who takes it back.
   * @param {string} listener Another person in the same place.
   * @param {string} claim What they told.
   * @param {object} [options]
   * @param {Record<string, string> | null} [options.slots] What they now say. Default: they withdraw it all.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doRetract(speaker, listener, claim, options) {
    return this.#send("POST", "do/retract", { speaker, listener, claim }, options);
  }

  /**
   * Record what someone has said from their perspective, in any words.
   * @param {string} npc Who spoke.
   * @param {object} [options]
   * @param {string | null} [options.to] Who was spoken to. Default: the player.
   * @param {Array<string> | null} [options.ref] The entries of the perspective that were passed on.
   * @param {string | null} [options.text] The words. They pass nothing on by themselves. Default: those of the entries.
   * @param {string | null} [options.key] The same key again gives the first result, and changes nothing.
   * @returns {Promise<records.Report>}
   */
  doSay(npc, options) {
    return this.#send("POST", "do/say", { npc }, options);
  }
}
