# gdlint: disable=max-file-lines,max-line-length,max-public-methods
# scripts/write_reference.py writes this file from the OpenAPI file.
extends "connection.gd"
## Each question, action and change. One that fails gives null, or nothing.


## Log entries and moves since a cursor, or else since the start, whoever caused them.
## Options: after, limit, npc, place, claim, kinds, wait.
func changes(options: Dictionary = {}) -> KgsimRecords.Changes:
	var json: Variant = await _send("GET", "changes", options.merged({}, true))
	var answer: KgsimRecords.Changes
	if json != null:
		answer = KgsimRecords.Changes.new(json)
	return answer


## The clock, and the size of the world.
## Options: at.
func status(options: Dictionary = {}) -> KgsimRecords.Status:
	var json: Variant = await _send("GET", "status", options.merged({}, true))
	var answer: KgsimRecords.Status
	if json != null:
		answer = KgsimRecords.Status.new(json)
	return answer


## The display name of each person, persona and place.
func roster() -> KgsimRecords.Roster:
	var json: Variant = await _send("GET", "roster", {})
	var answer: KgsimRecords.Roster
	if json != null:
		answer = KgsimRecords.Roster.new(json)
	return answer


## The few lines that its content gives on this world.
func about() -> KgsimRecords.About:
	var json: Variant = await _send("GET", "about", {})
	var answer: KgsimRecords.About
	if json != null:
		answer = KgsimRecords.About.new(json)
	return answer


## The value of each variable now: a number, a bool or text.
func variables() -> Dictionary:
	var json: Variant = await _send("GET", "variables", {})
	var answer: Dictionary
	if json != null:
		answer = json
	return answer


## The seed configuration that this world was made from, as `kgsim.seed` gives it.
func configuration() -> Dictionary:
	var json: Variant = await _send("GET", "configuration", {})
	var answer: Dictionary
	if json != null:
		answer = json
	return answer


## All that one person has heard or seen, oldest first.
## Options: at, as_known.
func beliefs(npc: String, options: Dictionary = {}) -> Array[KgsimRecords.Belief]:
	var json: Variant = await _send("GET", "beliefs", options.merged({"npc": npc}, true))
	var answer: Array[KgsimRecords.Belief]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Belief.new(item))
	return answer


## Those that anyone has noticed, or one person has, whether open or settled.
## Options: npc, at.
func contradictions(options: Dictionary = {}) -> Array[KgsimRecords.Contradiction]:
	var json: Variant = await _send("GET", "contradictions", options.merged({}, true))
	var answer: Array[KgsimRecords.Contradiction]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Contradiction.new(item))
	return answer


## Which lines someone can say to the player now, and what blocks the others.
## Options: player.
func lines(npc: String, options: Dictionary = {}) -> Array[KgsimRecords.LineStatus]:
	var json: Variant = await _send("GET", "lines", options.merged({"npc": npc}, true))
	var answer: Array[KgsimRecords.LineStatus]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.LineStatus.new(item))
	return answer


## Each way in which someone would put each thing that they know to the player.
## Options: player.
func samples(npc: String, options: Dictionary = {}) -> Array[KgsimRecords.Sample]:
	var json: Variant = await _send("GET", "samples", options.merged({"npc": npc}, true))
	var answer: Array[KgsimRecords.Sample]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Sample.new(item))
	return answer


## All that someone, by default the player, perceives, knows and may do, and nothing else.
## Options: who, after, to.
func view(options: Dictionary = {}) -> KgsimRecords.View:
	var json: Variant = await _send("GET", "view", options.merged({}, true))
	var answer: KgsimRecords.View
	if json != null:
		answer = KgsimRecords.View.new(json)
	return answer


## Who and what is before the player now, and where they can go.
## Options: player.
func scene(options: Dictionary = {}) -> KgsimRecords.Scene:
	var json: Variant = await _send("GET", "scene", options.merged({}, true))
	var answer: KgsimRecords.Scene
	if json != null:
		answer = KgsimRecords.Scene.new(json)
	return answer


## All that a dialogue script reads of someone who speaks `to` another, or to the player.
## Options: to.
func snapshot(npc: String, options: Dictionary = {}) -> KgsimRecords.Snapshot:
	var json: Variant = await _send("GET", "snapshot", options.merged({"npc": npc}, true))
	var answer: KgsimRecords.Snapshot
	if json != null:
		answer = KgsimRecords.Snapshot.new(json)
	return answer


## What someone would tell another, or the player, and nothing else: safe for a prompt.
## Options: to, about, limit.
func perspective(npc: String, options: Dictionary = {}) -> KgsimRecords.Perspective:
	var json: Variant = await _send("GET", "perspective", options.merged({"npc": npc}, true))
	var answer: KgsimRecords.Perspective
	if json != null:
		answer = KgsimRecords.Perspective.new(json)
	return answer


## Their perspective, as a system prompt for a language model.
## Options: to, about, limit.
func prompt(npc: String, options: Dictionary = {}) -> KgsimRecords.Prompt:
	var json: Variant = await _send("GET", "prompt", options.merged({"npc": npc}, true))
	var answer: KgsimRecords.Prompt
	if json != null:
		answer = KgsimRecords.Prompt.new(json)
	return answer


## Each case, with its latest verdict.
func cases() -> Array[KgsimRecords.Case]:
	var json: Variant = await _send("GET", "cases", {})
	var answer: Array[KgsimRecords.Case]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Case.new(item))
	return answer


## Each ending, in order. The first that holds is how the story ends.
func endings() -> Array[KgsimRecords.Ending]:
	var json: Variant = await _send("GET", "endings", {})
	var answer: Array[KgsimRecords.Ending]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Ending.new(item))
	return answer


## How one person came by their version of a claim.
## Options: at.
func why(npc: String, claim: String, options: Dictionary = {}) -> KgsimRecords.Why:
	var json: Variant = await _send("GET", "why", options.merged({"npc": npc, "claim": claim}, true))
	var answer: KgsimRecords.Why
	if json != null:
		answer = KgsimRecords.Why.new(json)
	return answer


## What the first of these people thinks that the next believes, or thinks, of a claim.
## Options: at.
func thinks(people: Array, claim: String, options: Dictionary = {}) -> KgsimRecords.Thought:
	var json: Variant = await _send("GET", "thinks", options.merged({"people": people, "claim": claim}, true))
	var answer: KgsimRecords.Thought
	if json != null:
		answer = KgsimRecords.Thought.new(json)
	return answer


## Everyone who one person thinks has heard of a claim, each as `thinks` gives them.
## Options: at.
func thoughts(npc: String, claim: String, options: Dictionary = {}) -> Array[KgsimRecords.Thought]:
	var json: Variant = await _send("GET", "thoughts", options.merged({"npc": npc, "claim": claim}, true))
	var answer: Array[KgsimRecords.Thought]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Thought.new(item))
	return answer


## Claims, the most widely held first. `everything` adds those on people and places.
## Options: at, everything.
func rumors(options: Dictionary = {}) -> Array[KgsimRecords.RumorSummary]:
	var json: Variant = await _send("GET", "rumors", options.merged({}, true))
	var answer: Array[KgsimRecords.RumorSummary]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.RumorSummary.new(item))
	return answer


## One claim's versions, and who holds which.
## Options: at.
func rumor(claim: String, options: Dictionary = {}) -> KgsimRecords.Rumor:
	var json: Variant = await _send("GET", "rumor", options.merged({"claim": claim}, true))
	var answer: KgsimRecords.Rumor
	if json != null:
		answer = KgsimRecords.Rumor.new(json)
	return answer


## One person: their stance `toward` someone, by default the player, and their goals.
## Options: toward, at.
func npc(npc: String, options: Dictionary = {}) -> KgsimRecords.Person:
	var json: Variant = await _send("GET", "npc", options.merged({"npc": npc}, true))
	var answer: KgsimRecords.Person
	if json != null:
		answer = KgsimRecords.Person.new(json)
	return answer


## Everyone, as `npc` gives them.
## Options: toward, at.
func people(options: Dictionary = {}) -> Array[KgsimRecords.Person]:
	var json: Variant = await _send("GET", "people", options.merged({}, true))
	var answer: Array[KgsimRecords.Person]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Person.new(item))
	return answer


## Those whose breakpoint has shifted, or who have an open obligation or a chain.
## Options: since, toward, at.
func recap(options: Dictionary = {}) -> KgsimRecords.Recap:
	var json: Variant = await _send("GET", "recap", options.merged({}, true))
	var answer: KgsimRecords.Recap
	if json != null:
		answer = KgsimRecords.Recap.new(json)
	return answer


## Each faction's alert, its pressures, and its standing `toward` someone.
## Options: toward, at.
func factions(options: Dictionary = {}) -> Array[KgsimRecords.Faction]:
	var json: Variant = await _send("GET", "factions", options.merged({}, true))
	var answer: Array[KgsimRecords.Faction]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Faction.new(item))
	return answer


## The wrongs that a group, a person or else anyone blames on someone, the worst first.
## Options: by, at.
func wanted(who: String, options: Dictionary = {}) -> Array[KgsimRecords.Charge]:
	var json: Variant = await _send("GET", "wanted", options.merged({"who": who}, true))
	var answer: Array[KgsimRecords.Charge]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Charge.new(item))
	return answer


## The whole ledger or one person's part of it, open and resolved.
## Options: npc, at.
func obligations(options: Dictionary = {}) -> Array[KgsimRecords.Obligation]:
	var json: Variant = await _send("GET", "obligations", options.merged({}, true))
	var answer: Array[KgsimRecords.Obligation]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Obligation.new(item))
	return answer


## From what an NPC did, through its goal, belief and tellers, to the event behind it.
func cause(event: String) -> KgsimRecords.Cause:
	var json: Variant = await _send("GET", "cause", {"event": event})
	var answer: KgsimRecords.Cause
	if json != null:
		answer = KgsimRecords.Cause.new(json)
	return answer


## Who put in each false detail, who holds it, and what stands behind each version.
## Options: at.
func blame(claim: String, options: Dictionary = {}) -> KgsimRecords.Blame:
	var json: Variant = await _send("GET", "blame", options.merged({"claim": claim}, true))
	var answer: KgsimRecords.Blame
	if json != null:
		answer = KgsimRecords.Blame.new(json)
	return answer


## Why someone has not heard, or no longer knows, with the nearest miss.
## Options: at.
func why_not(npc: String, claim: String, options: Dictionary = {}) -> KgsimRecords.WhyNot:
	var json: Variant = await _send("GET", "why_not", options.merged({"npc": npc, "claim": claim}, true))
	var answer: KgsimRecords.WhyNot
	if json != null:
		answer = KgsimRecords.WhyNot.new(json)
	return answer


## Each way in which news has travelled from one person to another, in order of arrival.
## Options: claim, at.
func path(its_start: String, end: String, options: Dictionary = {}) -> Array[KgsimRecords.Route]:
	var json: Variant = await _send("GET", "path", options.merged({"start": its_start, "end": end}, true))
	var answer: Array[KgsimRecords.Route]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Route.new(item))
	return answer


## What has happened, in order. With a `limit`, only the latest entries that match.
## Options: limit, at, npc, place, claim, kinds, since.
func log(options: Dictionary = {}) -> Array[KgsimRecords.LogEntry]:
	var json: Variant = await _send("GET", "log", options.merged({}, true))
	var answer: Array[KgsimRecords.LogEntry]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.LogEntry.new(item))
	return answer


## The map, the people, their groups and the claims, the most gripping first.
## Options: at.
func overview(options: Dictionary = {}) -> KgsimRecords.Overview:
	var json: Variant = await _send("GET", "overview", options.merged({}, true))
	var answer: KgsimRecords.Overview
	if json != null:
		answer = KgsimRecords.Overview.new(json)
	return answer


## Where each person has been, in order.
## Options: since, at.
func movements(options: Dictionary = {}) -> Dictionary:
	var json: Variant = await _send("GET", "movements", options.merged({}, true))
	var answer: Dictionary
	if json != null:
		answer = json
	return answer


## Events, accusations, contradictions, shifts and grudges, in order.
## Options: since, at.
func timeline(options: Dictionary = {}) -> Array[KgsimRecords.Mark]:
	var json: Variant = await _send("GET", "timeline", options.merged({}, true))
	var answer: Array[KgsimRecords.Mark]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Mark.new(item))
	return answer


## One claim's whole history: its versions, their descent, and who had which from whom.
## Options: at.
func spread(claim: String, options: Dictionary = {}) -> KgsimRecords.Spread:
	var json: Variant = await _send("GET", "spread", options.merged({"claim": claim}, true))
	var answer: KgsimRecords.Spread
	if json != null:
		answer = KgsimRecords.Spread.new(json)
	return answer


## One person's ties in both directions, those within a group, or else all.
## Options: of, at.
func ties(options: Dictionary = {}) -> Array[KgsimRecords.Tie]:
	var json: Variant = await _send("GET", "ties", options.merged({}, true))
	var answer: Array[KgsimRecords.Tie]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Tie.new(item))
	return answer


## Run read-only Cypher, in which `$world` is this world's name.
## Options: parameters, limit, timeout.
func query(cypher: String, options: Dictionary = {}) -> Array[Dictionary]:
	var json: Variant = await _send("GET", "query", options.merged({"cypher": cypher}, true))
	var answer: Array[Dictionary]
	if json != null:
		for item: Variant in json:
			answer.append(item)
	return answer


## Where this world and another part, and how they differ.
## Options: at.
func diff(other: String, options: Dictionary = {}) -> KgsimRecords.Diff:
	var json: Variant = await _send("GET", "diff", options.merged({"other": other}, true))
	var answer: KgsimRecords.Diff
	if json != null:
		answer = KgsimRecords.Diff.new(json)
	return answer


## A hash of the whole state, which does not depend on the world's name.
func digest() -> KgsimRecords.Digest:
	var json: Variant = await _send("GET", "digest", {})
	var answer: KgsimRecords.Digest
	if json != null:
		answer = KgsimRecords.Digest.new(json)
	return answer


## Check that the stored graph is sound.
func verify() -> KgsimRecords.Verification:
	var json: Variant = await _send("GET", "verify", {})
	var answer: KgsimRecords.Verification
	if json != null:
		answer = KgsimRecords.Verification.new(json)
	return answer


## Advance by one tick, by several, for a `duration` such as "3d", or `until` a time.
## Options: ticks, duration, until, log, key.
func step(options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "step", options.merged({}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Run every tick that has ended by `time`, and then apply the `places` and `variables`.
## Options: places, variables.
func sync(time: Variant, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "sync", options.merged({"time": time}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Do several actions in order, all or none. Each is `{verb: arguments}`, as in a story.
## Options: key.
func do_all(actions: Array, options: Dictionary = {}) -> Array[KgsimRecords.Report]:
	var json: Variant = await _send("POST", "do_all", options.merged({"actions": actions}, true))
	var answer: Array[KgsimRecords.Report]
	if json != null:
		for item: Variant in json:
			answer.append(KgsimRecords.Report.new(item))
	return answer


## Bring this world up to edited content, from now on. The past stays as it was.
## Options: dry_run.
func patch(source: Variant, options: Dictionary = {}) -> KgsimRecords.Patch:
	var json: Variant = await _send("POST", "patch", options.merged({"source": source}, true))
	var answer: KgsimRecords.Patch
	if json != null:
		answer = KgsimRecords.Patch.new(json)
	return answer


## An independent copy of this world, as it is now or as it was at a time or a cursor.
## Options: at.
func fork(its_name: String, options: Dictionary = {}) -> KgsimRecords.Status:
	var json: Variant = await _send("POST", "fork", options.merged({"name": its_name}, true))
	var answer: KgsimRecords.Status
	if json != null:
		answer = KgsimRecords.Status.new(json)
	return answer


## Make a new world from edited content, with this one's seed and player actions.
func replay(source: Variant, its_name: String) -> KgsimRecords.Replay:
	var json: Variant = await _send("POST", "replay", {"source": source, "name": its_name})
	var answer: KgsimRecords.Replay
	if json != null:
		answer = KgsimRecords.Replay.new(json)
	return answer


## Add people, places or other content, from now on.
## Options: key.
func do_add(fragment: Variant, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/add", options.merged({"fragment": fragment}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Bring the world up to edited content, from now on.
## Options: dry_run, key.
func do_patch(source: Variant, options: Dictionary = {}) -> KgsimRecords.Patch:
	var json: Variant = await _send("POST", "do/patch", options.merged({"source": source}, true))
	var answer: KgsimRecords.Patch
	if json != null:
		answer = KgsimRecords.Patch.new(json)
	return answer


## Take someone out of the world.
## Options: key.
func do_remove(who: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/remove", options.merged({"who": who}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Bring back someone who was removed, active and with all their memories.
## Options: key.
func do_restore(who: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/restore", options.merged({"who": who}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Bring someone back to life, where they died, even if they were removed.
## Options: key.
func do_revive(who: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/revive", options.merged({"who": who}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Make someone a member of a group, with the ties and the knowledge that it gives.
## Options: key.
func do_join(who: String, group: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/join", options.merged({"who": who, "group": group}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Take someone out of a group. They keep what they know, and ties changed in play.
## Options: key.
func do_leave(who: String, group: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/leave", options.merged({"who": who, "group": group}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Set how much of the tick runs for someone, however near a player is.
## Options: key.
func do_tier(npc: String, tier: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/tier", options.merged({"npc": npc, "tier": tier}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Set one of the world's variables. The value that it has already changes nothing.
## Options: key.
func do_set(its_name: String, value: Variant, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/set", options.merged({"name": its_name, "value": value}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Add to a variable that holds a number. A negative value takes away.
## Options: key.
func do_add_to(its_name: String, value: Variant, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/add_to", options.merged({"name": its_name, "value": value}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Have a case's jury vote now, which closes it.
## Options: key.
func do_vote(id: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/vote", options.merged({"id": id}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Say where the game has people now.
## Options: key.
func do_arrive(places: Dictionary, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/arrive", options.merged({"places": places}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Change someone's senses, speech, disguise, memory, name, schedule or sleep.
## Options: key.
func do_alter(who: String, changes: Dictionary, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/alter", options.merged({"who": who, "changes": changes}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Set how one person regards another.
## Options: trust, fear, greed, loyalty, key.
func do_adjust(npc: String, toward: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/adjust", options.merged({"npc": npc, "toward": toward}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Sound an alarm, or turn it off.
## Options: lasts, everywhere, lockdown, off, key.
func do_alarm(place: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/alarm", options.merged({"place": place}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Have people let a wrong rest, as when a fine is paid or an apology taken.
## Options: by, key.
func do_pardon(who: String, claim: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/pardon", options.merged({"who": who, "claim": claim}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Book an obligation, of which both people know.
## Options: kind, magnitude, description, id, key.
func do_owe(debtor: String, creditor: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/owe", options.merged({"debtor": debtor, "creditor": creditor}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Have the debtor fulfil an obligation, or break it.
## Options: broken, key.
func do_settle(obligation: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/settle", options.merged({"obligation": obligation}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Pick a document up, to carry it. An NPC also reads it. Taking another's is theft.
## Options: by, id, witnesses, spot, key.
func do_take(document: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/take", options.merged({"document": document}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Hand a document over. An NPC who gets it reads it.
## Options: by, id, witnesses, key.
func do_give(document: String, to: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/give", options.merged({"document": document, "to": to}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Leave a document at a place, or slip it to someone who does not notice.
## Options: by, id, witnesses, place, on, spot, key.
func do_plant(document: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/plant", options.merged({"document": document}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Destroy a document. Those who have read it still know what it said.
## Options: by, id, witnesses, key.
func do_destroy(document: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/destroy", options.merged({"document": document}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Buy some of an NPC's trust.
## Options: player, key.
func do_bribe(npc: String, options: Dictionary = {}) -> KgsimRecords.Leverage:
	var json: Variant = await _send("POST", "do/bribe", options.merged({"npc": npc}, true))
	var answer: KgsimRecords.Leverage
	if json != null:
		answer = KgsimRecords.Leverage.new(json)
	return answer


## Frighten an NPC, at some cost in trust.
## Options: player, key.
func do_threaten(npc: String, options: Dictionary = {}) -> KgsimRecords.Leverage:
	var json: Variant = await _send("POST", "do/threaten", options.merged({"npc": npc}, true))
	var answer: KgsimRecords.Leverage
	if json != null:
		answer = KgsimRecords.Leverage.new(json)
	return answer


## Put a secret to someone, and threaten to tell.
## Options: player, key.
func do_blackmail(npc: String, claim: String, options: Dictionary = {}) -> KgsimRecords.Leverage:
	var json: Variant = await _send("POST", "do/blackmail", options.merged({"npc": npc, "claim": claim}, true))
	var answer: KgsimRecords.Leverage
	if json != null:
		answer = KgsimRecords.Leverage.new(json)
	return answer


## Do an NPC a favor, which they then owe.
## Options: player, key.
func do_help(npc: String, options: Dictionary = {}) -> KgsimRecords.Leverage:
	var json: Variant = await _send("POST", "do/help", options.merged({"npc": npc}, true))
	var answer: KgsimRecords.Leverage
	if json != null:
		answer = KgsimRecords.Leverage.new(json)
	return answer


## Betray an NPC.
## Options: secretly, player, key.
func do_betray(npc: String, options: Dictionary = {}) -> KgsimRecords.Leverage:
	var json: Variant = await _send("POST", "do/betray", options.merged({"npc": npc}, true))
	var answer: KgsimRecords.Leverage
	if json != null:
		answer = KgsimRecords.Leverage.new(json)
	return answer


## Put someone at a place, awake.
## Options: key.
func do_move(who: String, place: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/move", options.merged({"who": who, "place": place}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Listen in on the talk here, secrets included, until the player moves.
## Options: stop, player, key.
func do_listen(options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/listen", options.merged({}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Hear what someone has to say to the player.
## Options: line, player, key.
func do_talk(npc: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/talk", options.merged({"npc": npc}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Ask someone about a person, a place or a claim.
## Options: where, player, key.
func do_ask(npc: String, topic: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/ask", options.merged({"npc": npc, "topic": topic}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Pick a reply to the line that someone has just said, and hear their answer.
## Options: player, key.
func do_reply(npc: String, number: int, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/reply", options.merged({"npc": npc, "number": number}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Go after someone who has left within the last tick.
## Options: player, key.
func do_follow(who: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/follow", options.merged({"who": who}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Make something up, and tell it. It is an untrue fact, which spreads like any other.
## Options: to, about, player, key.
func do_rumor(words: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/rumor", options.merged({"words": words}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Examine a document or an object where the player is.
## Options: document, player, key.
func do_examine(options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/examine", options.merged({}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Show someone a document, so that they have it at first hand, and hear their reply.
## Options: player, key.
func do_show(npc: String, document: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/show", options.merged({"npc": npc, "document": document}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Put what the player knows of a claim to someone, and hear their answer.
## Options: player, key.
func do_confront(npc: String, claim: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/confront", options.merged({"npc": npc, "claim": claim}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Accuse someone of a deed, before all who are there.
## Options: by, player, key.
func do_accuse(who: String, claim: String, options: Dictionary = {}) -> KgsimRecords.Accusation:
	var json: Variant = await _send("POST", "do/accuse", options.merged({"who": who, "claim": claim}, true))
	var answer: KgsimRecords.Accusation
	if json != null:
		answer = KgsimRecords.Accusation.new(json)
	return answer


## Make an event happen now.
## Options: slots, witnesses, unseen, saw, id, lasts, key.
func do_event(kind: String, place: String, options: Dictionary = {}) -> KgsimRecords.EventReport:
	var json: Variant = await _send("POST", "do/event", options.merged({"kind": kind, "place": place}, true))
	var answer: KgsimRecords.EventReport
	if json != null:
		answer = KgsimRecords.EventReport.new(json)
	return answer


## Have someone see the truth of a claim now, but for any slots given.
## Options: slots, key.
func do_witness(npc: String, claim: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/witness", options.merged({"npc": npc, "claim": claim}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Give people the truth of a claim wherever they are, even asleep or dormant.
## Options: grade, key.
func do_brief(who: Array, claim: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/brief", options.merged({"who": who, "claim": claim}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Have people keep a claim to themselves.
## Options: who, lasts, off, firm, key.
func do_hush(claim: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/hush", options.merged({"claim": claim}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Make a claim fresh news again for those who hold it.
## Options: who, key.
func do_promote(claim: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/promote", options.merged({"claim": claim}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Have two people in one place gossip, by the usual rules.
## Options: private, key.
func do_converse(one: String, other: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/converse", options.merged({"one": one, "other": other}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Have someone tell their version of a claim to all who are there, whatever the trust.
## Options: to, slots, key.
func do_announce(speaker: String, claim: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/announce", options.merged({"speaker": speaker, "claim": claim}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Pass on one claim, whatever the trust.
## Options: slots, key.
func do_tell(speaker: String, listener: String, claim: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/tell", options.merged({"speaker": speaker, "listener": listener, "claim": claim}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Have someone take back what they told of a claim, or correct some of its slots.
## Options: slots, key.
func do_retract(speaker: String, listener: String, claim: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/retract", options.merged({"speaker": speaker, "listener": listener, "claim": claim}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer


## Record what someone has said from their perspective, in any words.
## Options: to, ref, text, key.
func do_say(npc: String, options: Dictionary = {}) -> KgsimRecords.Report:
	var json: Variant = await _send("POST", "do/say", options.merged({"npc": npc}, true))
	var answer: KgsimRecords.Report
	if json != null:
		answer = KgsimRecords.Report.new(json)
	return answer
