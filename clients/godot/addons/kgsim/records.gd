# gdlint: disable=max-file-lines,max-line-length,max-public-methods
# scripts/write_reference.py writes this file from the OpenAPI file.
class_name KgsimRecords
## What the service answers. Text that it gives as null is empty here.


class About:
	var about: String

	func _init(json: Dictionary) -> void:
		if json["about"] != null:
			about = json["about"]


## A `Link`, with positions in place of words: `said` is a version, and `parent` an account. If it was `adopted`, its holder believed its `branch` from then on.
class Account:
	var at: int
	var holder: String
	var source: String
	var told_by: String
	var place: String
	var said: int
	var branch: int
	var parent: Variant
	var adopted: bool
	var changed: String
	var line: String
	var document: String
	var rest_from: String
	var confessed: bool
	var conclusion: String
	var stood: String
	var did_it: bool

	func _init(json: Dictionary) -> void:
		at = int(json["at"])
		holder = json["holder"]
		source = json["source"]
		if json["told_by"] != null:
			told_by = json["told_by"]
		if json["place"] != null:
			place = json["place"]
		said = int(json["said"])
		branch = int(json["branch"])
		if json["parent"] != null:
			parent = int(json["parent"])
		adopted = json["adopted"]
		if json["changed"] != null:
			changed = json["changed"]
		if json["line"] != null:
			line = json["line"]
		if json["document"] != null:
			document = json["document"]
		if json["rest_from"] != null:
			rest_from = json["rest_from"]
		confessed = json["confessed"]
		if json["conclusion"] != null:
			conclusion = json["conclusion"]
		if json["stood"] != null:
			stood = json["stood"]
		did_it = json["did_it"]


## If a `case` is about the claim, the `verdict` is `proved`, `unproved` or `wrong`.
class Accusation:
	var world: String
	var tick: int
	var time: int
	var ticks: int
	var events: Array[String]
	var witnessings: int
	var tellings: int
	var log: Array[LogEntry]
	var overhearings: int
	var contradictions: int
	var warnings: Array[String]
	var case: String
	var verdict: String
	var moves: Array[Move]

	func _init(json: Dictionary) -> void:
		world = json["world"]
		tick = int(json["tick"])
		time = int(json["time"])
		ticks = int(json["ticks"])
		for item: Variant in json["events"]:
			events.append(item)
		witnessings = int(json["witnessings"])
		tellings = int(json["tellings"])
		for item: Variant in json["log"]:
			log.append(LogEntry.new(item))
		overhearings = int(json["overhearings"])
		contradictions = int(json["contradictions"])
		for item: Variant in json["warnings"]:
			warnings.append(item)
		if json["case"] != null:
			case = json["case"]
		if json["verdict"] != null:
			verdict = json["verdict"]
		for item: Variant in json["moves"]:
			moves.append(Move.new(item))


## Trust runs from -100 to 100, and fear from 0 to 100.
class Attitude:
	var toward: String
	var trust: int
	var fear: int

	func _init(json: Dictionary) -> void:
		toward = json["toward"]
		trust = int(json["trust"])
		fear = int(json["fear"])


## They first learned of it at `since`, by `first_source` and from `first_told_by`. The version that they hold now came at `source_at`, by `source` and from `told_by`.
class Belief:
	var claim: String
	var text: String
	var slots: Dictionary
	var grade: String
	var confidence: float
	var stage: String
	var source: String
	var told_by: String
	var since: int
	var suspected: Array[String]
	var contradicted: bool
	var stale: bool
	var source_at: Variant
	var first_source: String
	var first_told_by: String
	var confessed_by: String
	var ruled_out: Array[String]
	var kind: String
	var culprits: Array[String]

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		text = json["text"]
		slots = json["slots"]
		grade = json["grade"]
		confidence = json["confidence"]
		stage = json["stage"]
		source = json["source"]
		if json["told_by"] != null:
			told_by = json["told_by"]
		since = int(json["since"])
		for item: Variant in json["suspected"]:
			suspected.append(item)
		contradicted = json["contradicted"]
		stale = json["stale"]
		if json["source_at"] != null:
			source_at = int(json["source_at"])
		if json["first_source"] != null:
			first_source = json["first_source"]
		if json["first_told_by"] != null:
			first_told_by = json["first_told_by"]
		if json["confessed_by"] != null:
			confessed_by = json["confessed_by"]
		for item: Variant in json["ruled_out"]:
			ruled_out.append(item)
		kind = json["kind"]
		for item: Variant in json["culprits"]:
			culprits.append(item)


class Blame:
	var claim: String
	var text: String
	var truth: Dictionary
	var falsehoods: Array[Falsehood]
	var consensus: Array[Consensus]

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		text = json["text"]
		truth = json["truth"]
		for item: Variant in json["falsehoods"]:
			falsehoods.append(Falsehood.new(item))
		for item: Variant in json["consensus"]:
			consensus.append(Consensus.new(item))


class Blocker:
	var reason: String
	var text: String

	func _init(json: Dictionary) -> void:
		reason = json["reason"]
		text = json["text"]


## A `Variant` in the tree of descent. `authorship` says who made the change, and how.
class Branch:
	var version: int
	var parent: Variant
	var changed: String
	var at: int
	var by: String
	var authorship: String

	func _init(json: Dictionary) -> void:
		version = int(json["version"])
		if json["parent"] != null:
			parent = int(json["parent"])
		if json["changed"] != null:
			changed = json["changed"]
		at = int(json["at"])
		if json["by"] != null:
			by = json["by"]
		if json["authorship"] != null:
			authorship = json["authorship"]


## The last four fields are those of the latest accusation or vote. A vote has no `by`.
class Case:
	var id: String
	var name: String
	var claim: String
	var slot: String
	var judge: String
	var closed: bool
	var verdict: String
	var accused: String
	var by: String
	var at: Variant

	func _init(json: Dictionary) -> void:
		id = json["id"]
		if json["name"] != null:
			name = json["name"]
		claim = json["claim"]
		slot = json["slot"]
		if json["judge"] != null:
			judge = json["judge"]
		closed = json["closed"]
		if json["verdict"] != null:
			verdict = json["verdict"]
		if json["accused"] != null:
			accused = json["accused"]
		if json["by"] != null:
			by = json["by"]
		if json["at"] != null:
			at = int(json["at"])


## `reasons` run back from the event. `chain` runs from `origin` to the belief behind them.
class Cause:
	var event: String
	var text: String
	var at: int
	var reasons: Array[Reason]
	var claim: String
	var chain: Array[Link]
	var origin: String
	var truth: Dictionary
	var story: Array[String]

	func _init(json: Dictionary) -> void:
		event = json["event"]
		text = json["text"]
		at = int(json["at"])
		for item: Variant in json["reasons"]:
			reasons.append(Reason.new(item))
		if json["claim"] != null:
			claim = json["claim"]
		for item: Variant in json["chain"]:
			chain.append(Link.new(item))
		if json["origin"] != null:
			origin = json["origin"]
		truth = json["truth"]
		for item: Variant in json["story"]:
			story.append(item)


class Chain:
	var kind: String
	var target: String
	var since: int
	var claim: String
	var steps: Array[Step]

	func _init(json: Dictionary) -> void:
		kind = json["kind"]
		target = json["target"]
		since = int(json["since"])
		if json["claim"] != null:
			claim = json["claim"]
		for item: Variant in json["steps"]:
			steps.append(Step.new(item))


## Give the `cursor` as `after` next time.
class Changes:
	var cursor: String
	var entries: Array[LogEntry]

	func _init(json: Dictionary) -> void:
		cursor = json["cursor"]
		for item: Variant in json["entries"]:
			entries.append(LogEntry.new(item))


## A wrong that some people lay at someone's door, truly or not.
class Charge:
	var claim: String
	var kind: String
	var harm: int
	var believers: Array[String]
	var share: float

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		kind = json["kind"]
		harm = int(json["harm"])
		for item: Variant in json["believers"]:
			believers.append(item)
		share = json["share"]


class Check:
	var name: String
	var text: String
	var passed: bool
	var failures: int
	var examples: Array[String]

	func _init(json: Dictionary) -> void:
		name = json["name"]
		text = json["text"]
		passed = json["passed"]
		failures = int(json["failures"])
		for item: Variant in json["examples"]:
			examples.append(item)


## One version: its `sources` are where it all started, and its `witnesses` saw just this.
class Consensus:
	var slots: Dictionary
	var text: String
	var is_true: bool
	var holders: Array[String]
	var sources: Array[String]
	var witnesses: Array[String]

	func _init(json: Dictionary) -> void:
		slots = json["slots"]
		text = json["text"]
		is_true = json["true"]
		for item: Variant in json["holders"]:
			holders.append(item)
		for item: Variant in json["sources"]:
			sources.append(item)
		for item: Variant in json["witnesses"]:
			witnesses.append(item)


## The doubted side comes first. The last four fields are set only if a teller is blamed.
class Contradiction:
	var id: String
	var holder: String
	var kind: String
	var subject: String
	var told_by: String
	var open: bool
	var at: int
	var slot: String
	var sides: Array[ContradictionSide]
	var settled_at: Variant
	var settled_by: String
	var anomaly: String
	var person_of_interest: String
	var trust_lost: int
	var monologue: String

	func _init(json: Dictionary) -> void:
		id = json["id"]
		holder = json["holder"]
		kind = json["kind"]
		subject = json["subject"]
		if json["told_by"] != null:
			told_by = json["told_by"]
		open = json["open"]
		at = int(json["at"])
		if json["slot"] != null:
			slot = json["slot"]
		for item: Variant in json["sides"]:
			sides.append(ContradictionSide.new(item))
		if json["settled_at"] != null:
			settled_at = int(json["settled_at"])
		if json["settled_by"] != null:
			settled_by = json["settled_by"]
		if json["anomaly"] != null:
			anomaly = json["anomaly"]
		if json["person_of_interest"] != null:
			person_of_interest = json["person_of_interest"]
		trust_lost = int(json["trust_lost"])
		if json["monologue"] != null:
			monologue = json["monologue"]


## `first` is what happened in just one of them, at the tick at which they part.
class Diff:
	var one: String
	var other: String
	var at: int
	var parts_at: Variant
	var parts_at_tick: Variant
	var first: Array[Difference]
	var beliefs: Array[Difference]
	var feelings: Array[Difference]
	var deeds: Array[Difference]

	func _init(json: Dictionary) -> void:
		one = json["one"]
		other = json["other"]
		at = int(json["at"])
		if json["parts_at"] != null:
			parts_at = int(json["parts_at"])
		if json["parts_at_tick"] != null:
			parts_at_tick = int(json["parts_at_tick"])
		for item: Variant in json["first"]:
			first.append(Difference.new(item))
		for item: Variant in json["beliefs"]:
			beliefs.append(Difference.new(item))
		for item: Variant in json["feelings"]:
			feelings.append(Difference.new(item))
		for item: Variant in json["deeds"]:
			deeds.append(Difference.new(item))


## What `npc` believes, feels or has done, in one world and in the other. None is nothing.
class Difference:
	var npc: String
	var about: String
	var one: String
	var other: String

	func _init(json: Dictionary) -> void:
		if json["npc"] != null:
			npc = json["npc"]
		about = json["about"]
		if json["one"] != null:
			one = json["one"]
		if json["other"] != null:
			other = json["other"]


class Digest:
	var digest: String

	func _init(json: Dictionary) -> void:
		digest = json["digest"]


## Two accounts that cannot both be so.
class Doubt:
	var doubted: Testimony
	var against: Testimony

	func _init(json: Dictionary) -> void:
		doubted = Testimony.new(json["doubted"])
		against = Testimony.new(json["against"])


class Dropped:
	var world: String
	var dropped: bool

	func _init(json: Dictionary) -> void:
		world = json["world"]
		dropped = json["dropped"]


## `kind` is `grudge` or `action`. An action's `event` can be given to `cause`.
class Effect:
	var kind: String
	var npc: String
	var text: String
	var at: int
	var event: String

	func _init(json: Dictionary) -> void:
		kind = json["kind"]
		npc = json["npc"]
		text = json["text"]
		at = int(json["at"])
		if json["event"] != null:
			event = json["event"]


## It has its `text` if it `holds`, and otherwise the `reason` why not, for a writer.
class Ending:
	var id: String
	var holds: bool
	var text: String
	var reason: String

	func _init(json: Dictionary) -> void:
		id = json["id"]
		holds = json["holds"]
		if json["text"] != null:
			text = json["text"]
		if json["reason"] != null:
			reason = json["reason"]


## `bystanders` are the witnesses other than the culprit.
class EventReport:
	var world: String
	var tick: int
	var time: int
	var ticks: int
	var events: Array[String]
	var witnessings: int
	var tellings: int
	var log: Array[LogEntry]
	var overhearings: int
	var contradictions: int
	var warnings: Array[String]
	var bystanders: Array[String]
	var moves: Array[Move]

	func _init(json: Dictionary) -> void:
		world = json["world"]
		tick = int(json["tick"])
		time = int(json["time"])
		ticks = int(json["ticks"])
		for item: Variant in json["events"]:
			events.append(item)
		witnessings = int(json["witnessings"])
		tellings = int(json["tellings"])
		for item: Variant in json["log"]:
			log.append(LogEntry.new(item))
		overhearings = int(json["overhearings"])
		contradictions = int(json["contradictions"])
		for item: Variant in json["warnings"]:
			warnings.append(item)
		for item: Variant in json["bystanders"]:
			bystanders.append(item)
		for item: Variant in json["moves"]:
			moves.append(Move.new(item))


## `standing` is the mean reputation of `toward` among its living members.
class Faction:
	var id: String
	var name: String
	var members: Array[String]
	var alert: int
	var pressures: Array[Pressure]
	var toward: String
	var standing: float

	func _init(json: Dictionary) -> void:
		id = json["id"]
		name = json["name"]
		for item: Variant in json["members"]:
			members.append(item)
		alert = int(json["alert"])
		for item: Variant in json["pressures"]:
			pressures.append(Pressure.new(item))
		if json["toward"] != null:
			toward = json["toward"]
		standing = json["standing"]


## `code` never changes. `problems` are those of content, each with its place.
class Failure:
	var code: String
	var message: String
	var hint: String
	var problems: Array[Problem]

	func _init(json: Dictionary) -> void:
		code = json["code"]
		message = json["message"]
		hint = json["hint"]
		for item: Variant in json["problems"]:
			problems.append(Problem.new(item))


## One false detail, from where it came in. For a claim that is untrue as a whole, no slot. `how` is `mistake`, `lie`, `misperception`, `document` or `background`. `also_by` lists other witnesses who saw it the same way, and `effects` what turned on this very detail.
class Falsehood:
	var slot: String
	var value: String
	var by: String
	var to: String
	var how: String
	var at: int
	var place: String
	var holders: Array[String]
	var effects: Array[Effect]
	var also_by: Array[String]
	var document: String

	func _init(json: Dictionary) -> void:
		if json["slot"] != null:
			slot = json["slot"]
		if json["value"] != null:
			value = json["value"]
		by = json["by"]
		if json["to"] != null:
			to = json["to"]
		how = json["how"]
		at = int(json["at"])
		if json["place"] != null:
			place = json["place"]
		for item: Variant in json["holders"]:
			holders.append(item)
		for item: Variant in json["effects"]:
			effects.append(Effect.new(item))
		for item: Variant in json["also_by"]:
			also_by.append(item)
		if json["document"] != null:
			document = json["document"]


## `id` is whom they appear to be, or `unknown`. `state` is `awake`, `asleep` or `dead`.
class Figure:
	var ref: String
	var id: String
	var name: String
	var state: String
	var replies: Array[String]

	func _init(json: Dictionary) -> void:
		ref = json["ref"]
		id = json["id"]
		name = json["name"]
		state = json["state"]
		for item: Variant in json["replies"]:
			replies.append(item)


## `because` is the belief behind it, if it comes of one and not of the axes alone.
class Goal:
	var verb: String
	var priority: float
	var target: String
	var because: Belief

	func _init(json: Dictionary) -> void:
		verb = json["verb"]
		priority = json["priority"]
		target = json["target"]
		if json["because"] != null:
			because = Belief.new(json["because"])


## While it is `sore`, the holder avoids the culprit and wants to accuse them.
class Grudge:
	var against: String
	var victim: String
	var severity: float
	var sore: bool
	var because: Belief

	func _init(json: Dictionary) -> void:
		against = json["against"]
		victim = json["victim"]
		severity = json["severity"]
		sore = json["sore"]
		because = Belief.new(json["because"])


## `kind` is `came`, `left`, or as in the log. `by` and `to` are whom people appeared to be.
class Happening:
	var at: int
	var kind: String
	var text: String
	var by: String
	var to: String
	var in_own_words: bool

	func _init(json: Dictionary) -> void:
		at = int(json["at"])
		kind = json["kind"]
		text = json["text"]
		if json["by"] != null:
			by = json["by"]
		if json["to"] != null:
			to = json["to"]
		in_own_words = json["in_own_words"]


## A claim as it truly is. If an NPC `decided` on it, `cause` says why.
class Headline:
	var claim: String
	var text: String
	var at: int
	var decided: bool

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		text = json["text"]
		at = int(json["at"])
		decided = json["decided"]


class Health:
	var status: String
	var version: String
	var warm: float

	func _init(json: Dictionary) -> void:
		status = json["status"]
		version = json["version"]
		warm = json["warm"]


## `slots` are what the speaker believes, and `suspected` those of which they are not sure. `wording` is what they would say, and `passes` the claim that it gives the listener. For those two, a cover story stands in for the truth.
class HeldClaim:
	var slots: Dictionary
	var suspected: Array[String]
	var source: String
	var told_by: String
	var would_tell: bool
	var wording: String
	var passes: String

	func _init(json: Dictionary) -> void:
		slots = json["slots"]
		for item: Variant in json["suspected"]:
			suspected.append(item)
		source = json["source"]
		if json["told_by"] != null:
			told_by = json["told_by"]
		would_tell = json["would_tell"]
		wording = json["wording"]
		passes = json["passes"]


## The fields are those of a `Belief`. `hops` counts the tellings behind the version held.
class Holder:
	var npc: String
	var variant: String
	var slots: Dictionary
	var grade: String
	var confidence: float
	var stage: String
	var source: String
	var told_by: String
	var hops: int
	var since: int
	var suspected: Array[String]
	var source_at: Variant
	var first_source: String
	var first_told_by: String
	var did_it: bool

	func _init(json: Dictionary) -> void:
		npc = json["npc"]
		variant = json["variant"]
		slots = json["slots"]
		grade = json["grade"]
		confidence = json["confidence"]
		stage = json["stage"]
		source = json["source"]
		if json["told_by"] != null:
			told_by = json["told_by"]
		hops = int(json["hops"])
		since = int(json["since"])
		for item: Variant in json["suspected"]:
			suspected.append(item)
		if json["source_at"] != null:
			source_at = int(json["source_at"])
		if json["first_source"] != null:
			first_source = json["first_source"]
		if json["first_told_by"] != null:
			first_told_by = json["first_told_by"]
		did_it = json["did_it"]


## `source` is `interrupt`, `chain`, `goal` or `state`, in order of precedence. `destination` is where they wish to go, if it is the game that moves them, and `wish` says why.
class Intent:
	var verb: String
	var target: String
	var source: String
	var reason: String
	var destination: String
	var wish: Wish

	func _init(json: Dictionary) -> void:
		verb = json["verb"]
		if json["target"] != null:
			target = json["target"]
		source = json["source"]
		reason = json["reason"]
		if json["destination"] != null:
			destination = json["destination"]
		if json["wish"] != null:
			wish = Wish.new(json["wish"])


## Whom someone blames for a deed, and what bears on that.
class Judgement:
	var culprit: String
	var blame: float
	var unmasking: String
	var excuse: String
	var pardoned: bool
	var text: String

	func _init(json: Dictionary) -> void:
		culprit = json["culprit"]
		blame = json["blame"]
		if json["unmasking"] != null:
			unmasking = json["unmasking"]
		if json["excuse"] != null:
			excuse = json["excuse"]
		pardoned = json["pardoned"]
		text = json["text"]


## The report of a bribe, threat, help or betrayal. The game charges the `cost`.
class Leverage:
	var world: String
	var tick: int
	var time: int
	var ticks: int
	var events: Array[String]
	var witnessings: int
	var tellings: int
	var log: Array[LogEntry]
	var overhearings: int
	var contradictions: int
	var warnings: Array[String]
	var npc: String
	var cost: float
	var modifiers: Modifiers
	var side_effect: bool
	var was: String
	var stance: String
	var axes: Dictionary
	var gains: Dictionary
	var moves: Array[Move]

	func _init(json: Dictionary) -> void:
		world = json["world"]
		tick = int(json["tick"])
		time = int(json["time"])
		ticks = int(json["ticks"])
		for item: Variant in json["events"]:
			events.append(item)
		witnessings = int(json["witnessings"])
		tellings = int(json["tellings"])
		for item: Variant in json["log"]:
			log.append(LogEntry.new(item))
		overhearings = int(json["overhearings"])
		contradictions = int(json["contradictions"])
		for item: Variant in json["warnings"]:
			warnings.append(item)
		npc = json["npc"]
		cost = json["cost"]
		modifiers = Modifiers.new(json["modifiers"])
		side_effect = json["side_effect"]
		was = json["was"]
		stance = json["breakpoint"]
		for id: String in json["axes"]:
			axes[id] = int(json["axes"][id])
		for id: String in json["gains"]:
			gains[id] = int(json["gains"][id])
		for item: Variant in json["moves"]:
			moves.append(Move.new(item))


## `skipped` holds the grants that the speaker could not make now, each with the reason.
class LineStatus:
	var line: String
	var text: String
	var available: bool
	var blocked_by: Array[Blocker]
	var grants: Array[String]
	var skipped: Dictionary
	var lie: bool
	var cue: Array[String]
	var about: Array[String]

	func _init(json: Dictionary) -> void:
		line = json["line"]
		text = json["text"]
		available = json["available"]
		for item: Variant in json["blocked_by"]:
			blocked_by.append(Blocker.new(item))
		for item: Variant in json["grants"]:
			grants.append(item)
		skipped = json["skipped"]
		lie = json["lie"]
		for item: Variant in json["cue"]:
			cue.append(item)
		for item: Variant in json["about"]:
			about.append(item)


## One piece of evidence. `changed` names the slot that was garbled or falsified here.
class Link:
	var holder: String
	var source: String
	var told_by: String
	var at: int
	var place: String
	var text: String
	var slots: Dictionary
	var changed: String
	var outcome: String
	var confidence: float
	var heard: Dictionary
	var line: String
	var document: String
	var rest_from: String
	var confessed: bool
	var conclusion: String
	var did_it: bool

	func _init(json: Dictionary) -> void:
		holder = json["holder"]
		source = json["source"]
		if json["told_by"] != null:
			told_by = json["told_by"]
		at = int(json["at"])
		if json["place"] != null:
			place = json["place"]
		text = json["text"]
		slots = json["slots"]
		if json["changed"] != null:
			changed = json["changed"]
		outcome = json["outcome"]
		confidence = json["confidence"]
		if json["heard"] != null:
			heard = json["heard"]
		if json["line"] != null:
			line = json["line"]
		if json["document"] != null:
			document = json["document"]
		if json["rest_from"] != null:
			rest_from = json["rest_from"]
		confessed = json["confessed"]
		if json["conclusion"] != null:
			conclusion = json["conclusion"]
		did_it = json["did_it"]


## `kind` is a sort of happening, such as `event`, or the source by which `npc` learned.
class LogEntry:
	var at: int
	var kind: String
	var text: String
	var claim: String
	var slots: Dictionary
	var place: String
	var npc: String
	var told_by: String
	var changed: String
	var outcome: String
	var said_to: String
	var line: String
	var document: String
	var bark: String
	var reason: String
	var target: String

	func _init(json: Dictionary) -> void:
		at = int(json["at"])
		kind = json["kind"]
		text = json["text"]
		if json["claim"] != null:
			claim = json["claim"]
		slots = json["slots"]
		if json["place"] != null:
			place = json["place"]
		if json["npc"] != null:
			npc = json["npc"]
		if json["told_by"] != null:
			told_by = json["told_by"]
		if json["changed"] != null:
			changed = json["changed"]
		if json["outcome"] != null:
			outcome = json["outcome"]
		if json["said_to"] != null:
			said_to = json["said_to"]
		if json["line"] != null:
			line = json["line"]
		if json["document"] != null:
			document = json["document"]
		if json["bark"] != null:
			bark = json["bark"]
		if json["reason"] != null:
			reason = json["reason"]
		if json["target"] != null:
			target = json["target"]


## `x` and `y` are None unless its content puts it on the map.
class MappedPlace:
	var id: String
	var name: String
	var about: String
	var adjacent: Array[String]
	var x: Variant
	var y: Variant

	func _init(json: Dictionary) -> void:
		id = json["id"]
		name = json["name"]
		if json["about"] != null:
			about = json["about"]
		for item: Variant in json["adjacent"]:
			adjacent.append(item)
		if json["x"] != null:
			x = int(json["x"])
		if json["y"] != null:
			y = int(json["y"])


## `kind` is `event`, `deed`, `accusation`, `contradiction`, `shift` or `grudge`. A contradiction's `id` is among its holder's contradictions. Any other can be given to `cause`.
class Mark:
	var at: int
	var kind: String
	var id: String
	var text: String
	var npc: String
	var claim: String
	var matter: String

	func _init(json: Dictionary) -> void:
		at = int(json["at"])
		kind = json["kind"]
		id = json["id"]
		text = json["text"]
		if json["npc"] != null:
			npc = json["npc"]
		if json["claim"] != null:
			claim = json["claim"]
		if json["matter"] != null:
			matter = json["matter"]


## A group, household or faction.
class Membership:
	var id: String
	var name: String
	var members: Array[String]

	func _init(json: Dictionary) -> void:
		id = json["id"]
		name = json["name"]
		for item: Variant in json["members"]:
			members.append(item)


## A time when the news could have been passed on, by `npc`, and was not.
class Miss:
	var reason: String
	var text: String
	var npc: String
	var at: int
	var place: String

	func _init(json: Dictionary) -> void:
		reason = json["reason"]
		text = json["text"]
		npc = json["npc"]
		at = int(json["at"])
		if json["place"] != null:
			place = json["place"]


class Modifiers:
	var cost: float
	var reputation: float
	var heat: float
	var side_effect: float

	func _init(json: Dictionary) -> void:
		cost = json["cost"]
		reputation = json["reputation"]
		heat = json["heat"]
		side_effect = json["side_effect"]


## kgsim has moved someone. A place is None for the dormant, and for whoever had none yet.
class Move:
	var at: int
	var npc: String
	var origin: String
	var place: String
	var asleep: bool

	func _init(json: Dictionary) -> void:
		at = int(json["at"])
		npc = json["npc"]
		if json["origin"] != null:
			origin = json["origin"]
		if json["place"] != null:
			place = json["place"]
		asleep = json["asleep"]


## `change` is what to add to which axes, and `distance` is its size.
class NextBreakpoint:
	var stance: String
	var distance: int
	var change: Dictionary

	func _init(json: Dictionary) -> void:
		stance = json["breakpoint"]
		distance = int(json["distance"])
		for id: String in json["change"]:
			change[id] = int(json["change"][id])


## A belief in its holder's words. It keeps its ref, even once it is no longer `held`.
class Note:
	var ref: String
	var text: String
	var slots: Dictionary
	var grade: String
	var since: int
	var held: bool
	var slot_types: Dictionary
	var of_open_case: bool
	var accounts: Array[Testimony]
	var case: String
	var about: Array[String]
	var shows: Dictionary

	func _init(json: Dictionary) -> void:
		ref = json["ref"]
		text = json["text"]
		slots = json["slots"]
		grade = json["grade"]
		since = int(json["since"])
		held = json["held"]
		slot_types = json["slot_types"]
		of_open_case = json["of_open_case"]
		for item: Variant in json["accounts"]:
			accounts.append(Testimony.new(item))
		if json["case"] != null:
			case = json["case"]
		for item: Variant in json["about"]:
			about.append(item)
		shows = json["shows"]


## `outcome` is `fulfilled` or `broken` once it is resolved. `claim` is what it came of.
class Obligation:
	var id: String
	var kind: String
	var debtor: String
	var creditor: String
	var magnitude: int
	var description: String
	var made_at: int
	var resolved_at: Variant
	var outcome: String
	var claim: String

	func _init(json: Dictionary) -> void:
		id = json["id"]
		kind = json["kind"]
		debtor = json["debtor"]
		creditor = json["creditor"]
		magnitude = int(json["magnitude"])
		description = json["description"]
		made_at = int(json["made_at"])
		if json["resolved_at"] != null:
			resolved_at = int(json["resolved_at"])
		if json["outcome"] != null:
			outcome = json["outcome"]
		if json["claim"] != null:
			claim = json["claim"]


## `claims` begin with any killing that someone knows of, and then the most told and garbled.
class Overview:
	var status: Status
	var start: int
	var places: Array[MappedPlace]
	var people: Array[Resident]
	var groups: Array[Membership]
	var claims: Array[Headline]
	var personas: Dictionary

	func _init(json: Dictionary) -> void:
		status = Status.new(json["status"])
		start = int(json["start"])
		for item: Variant in json["places"]:
			places.append(MappedPlace.new(item))
		for item: Variant in json["people"]:
			people.append(Resident.new(item))
		for item: Variant in json["groups"]:
			groups.append(Membership.new(item))
		for item: Variant in json["claims"]:
			claims.append(Headline.new(item))
		personas = json["personas"]


## Each is a path such as `npcs.ada`. `left_out` gives the reason for each edit not followed.
class Patch:
	var world: String
	var tick: int
	var time: int
	var ticks: int
	var events: Array[String]
	var witnessings: int
	var tellings: int
	var log: Array[LogEntry]
	var overhearings: int
	var contradictions: int
	var warnings: Array[String]
	var added: Array[String]
	var changed: Array[String]
	var removed: Array[String]
	var left_out: Dictionary
	var moves: Array[Move]

	func _init(json: Dictionary) -> void:
		world = json["world"]
		tick = int(json["tick"])
		time = int(json["time"])
		ticks = int(json["ticks"])
		for item: Variant in json["events"]:
			events.append(item)
		witnessings = int(json["witnessings"])
		tellings = int(json["tellings"])
		for item: Variant in json["log"]:
			log.append(LogEntry.new(item))
		overhearings = int(json["overhearings"])
		contradictions = int(json["contradictions"])
		for item: Variant in json["warnings"]:
			warnings.append(item)
		for item: Variant in json["added"]:
			added.append(item)
		for item: Variant in json["changed"]:
			changed.append(item)
		for item: Variant in json["removed"]:
			removed.append(item)
		left_out = json["left_out"]
		for item: Variant in json["moves"]:
			moves.append(Move.new(item))


## One person, and their stance `toward` another, or toward a stranger if that is None. `condition` holds the limits that gave the breakpoint. `rumors` are their beliefs that name the other, and `obligations` all their open ones.
class Person:
	var id: String
	var name: String
	var about: String
	var player: bool
	var alive: bool
	var asleep: bool
	var place: String
	var roles: Array[String]
	var factions: Array[String]
	var offices: Array[String]
	var toward: String
	var axes: Dictionary
	var net: int
	var basis: String
	var closeness: float
	var stance: String
	var condition: Dictionary
	var nearest: Array[NextBreakpoint]
	var dominant_axis: String
	var hint: String
	var modifiers: Modifiers
	var goals: Array[Goal]
	var chain: Chain
	var grudges: Array[Grudge]
	var obligations: Array[Obligation]
	var reputations: Array[Reputation]
	var rumors: Array[Belief]
	var tier: String
	var archetype: String
	var profile: String
	var state: String
	var intent: Intent
	var temperament: Dictionary
	var stamina: float
	var stress: float
	var band: String
	var nuance: float
	var fights: String
	var mood: String
	var pressure: int
	var threshold: int
	var never: Dictionary
	var present: bool

	func _init(json: Dictionary) -> void:
		id = json["id"]
		name = json["name"]
		if json["about"] != null:
			about = json["about"]
		player = json["player"]
		alive = json["alive"]
		asleep = json["asleep"]
		if json["place"] != null:
			place = json["place"]
		for item: Variant in json["roles"]:
			roles.append(item)
		for item: Variant in json["factions"]:
			factions.append(item)
		for item: Variant in json["offices"]:
			offices.append(item)
		if json["toward"] != null:
			toward = json["toward"]
		for id: String in json["axes"]:
			axes[id] = int(json["axes"][id])
		net = int(json["net"])
		if json["basis"] != null:
			basis = json["basis"]
		closeness = json["closeness"]
		stance = json["breakpoint"]
		condition = json["condition"]
		for item: Variant in json["nearest"]:
			nearest.append(NextBreakpoint.new(item))
		dominant_axis = json["dominant_axis"]
		hint = json["hint"]
		modifiers = Modifiers.new(json["modifiers"])
		for item: Variant in json["goals"]:
			goals.append(Goal.new(item))
		if json["chain"] != null:
			chain = Chain.new(json["chain"])
		for item: Variant in json["grudges"]:
			grudges.append(Grudge.new(item))
		for item: Variant in json["obligations"]:
			obligations.append(Obligation.new(item))
		for item: Variant in json["reputations"]:
			reputations.append(Reputation.new(item))
		for item: Variant in json["rumors"]:
			rumors.append(Belief.new(item))
		tier = json["tier"]
		if json["archetype"] != null:
			archetype = json["archetype"]
		if json["profile"] != null:
			profile = json["profile"]
		state = json["state"]
		intent = Intent.new(json["intent"])
		temperament = json["temperament"]
		stamina = json["stamina"]
		stress = json["stress"]
		band = json["band"]
		nuance = json["nuance"]
		fights = json["fights"]
		mood = json["mood"]
		pressure = int(json["pressure"])
		threshold = int(json["threshold"])
		never = json["never"]
		present = json["present"]


class Persona:
	var name: String
	var voice: String

	func _init(json: Dictionary) -> void:
		name = json["name"]
		if json["voice"] != null:
			voice = json["voice"]


## `says` is what they would tell this listener now, the most relevant first.
class Perspective:
	var persona: Persona
	var scene: Setting
	var stance: Attitude
	var says: Array[Saying]

	func _init(json: Dictionary) -> void:
		persona = Persona.new(json["persona"])
		scene = Setting.new(json["scene"])
		stance = Attitude.new(json["stance"])
		for item: Variant in json["says"]:
			says.append(Saying.new(item))


## How many had heard by a time.
class Point:
	var at: int
	var heard: int

	func _init(json: Dictionary) -> void:
		at = int(json["at"])
		heard = int(json["heard"])


## `by` is whom the members in `known_to` put it down to.
class Pressure:
	var claim: String
	var by: String
	var amount: int
	var known_to: Array[String]

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		if json["by"] != null:
			by = json["by"]
		amount = int(json["amount"])
		for item: Variant in json["known_to"]:
			known_to.append(item)


## One fault in a content file. Lines and columns count from 1.
class Problem:
	var file: String
	var line: int
	var column: int
	var message: String
	var fix: String
	var text: String

	func _init(json: Dictionary) -> void:
		file = json["file"]
		line = int(json["line"])
		column = int(json["column"])
		message = json["message"]
		fix = json["fix"]
		text = json["text"]


class Prompt:
	var prompt: String

	func _init(json: Dictionary) -> void:
		prompt = json["prompt"]


## The figures that `rumor` and `rumors` give, from a time on.
class Reach:
	var at: int
	var heard: int
	var people: int
	var versions: int
	var mistaken: int

	func _init(json: Dictionary) -> void:
		at = int(json["at"])
		heard = int(json["heard"])
		people = int(json["people"])
		versions = int(json["versions"])
		mistaken = int(json["mistaken"])


## One record behind an action, such as a goal, a chain, a grudge or a feeling.
class Reason:
	var kind: String
	var text: String
	var at: Variant

	func _init(json: Dictionary) -> void:
		kind = json["kind"]
		text = json["text"]
		if json["at"] != null:
			at = int(json["at"])


class Recap:
	var since: int
	var until: int
	var toward: String
	var people: Array[RecapEntry]

	func _init(json: Dictionary) -> void:
		since = int(json["since"])
		until = int(json["until"])
		if json["toward"] != null:
			toward = json["toward"]
		for item: Variant in json["people"]:
			people.append(RecapEntry.new(item))


## `was` is the earlier breakpoint, if it shifted.
class RecapEntry:
	var npc: String
	var stance: String
	var was: String
	var obligations: Array[Obligation]
	var chain: Chain

	func _init(json: Dictionary) -> void:
		npc = json["npc"]
		stance = json["breakpoint"]
		if json["was"] != null:
			was = json["was"]
		for item: Variant in json["obligations"]:
			obligations.append(Obligation.new(item))
		if json["chain"] != null:
			chain = Chain.new(json["chain"])


class Replay:
	var world: String
	var skipped: Array[Skipped]
	var diff: Diff

	func _init(json: Dictionary) -> void:
		world = json["world"]
		for item: Variant in json["skipped"]:
			skipped.append(Skipped.new(item))
		diff = Diff.new(json["diff"])


## What a step or an action brought about, and where it left the clock.
class Report:
	var world: String
	var tick: int
	var time: int
	var ticks: int
	var events: Array[String]
	var witnessings: int
	var tellings: int
	var log: Array[LogEntry]
	var overhearings: int
	var contradictions: int
	var warnings: Array[String]
	var moves: Array[Move]

	func _init(json: Dictionary) -> void:
		world = json["world"]
		tick = int(json["tick"])
		time = int(json["time"])
		ticks = int(json["ticks"])
		for item: Variant in json["events"]:
			events.append(item)
		witnessings = int(json["witnessings"])
		tellings = int(json["tellings"])
		for item: Variant in json["log"]:
			log.append(LogEntry.new(item))
		overhearings = int(json["overhearings"])
		contradictions = int(json["contradictions"])
		for item: Variant in json["warnings"]:
			warnings.append(item)
		for item: Variant in json["moves"]:
			moves.append(Move.new(item))


## What one observer makes of one subject, in one context.
class Reputation:
	var subject: String
	var context: String
	var points: int

	func _init(json: Dictionary) -> void:
		subject = json["subject"]
		context = json["context"]
		points = int(json["points"])


## `was_dead` has the times at which they died and were revived, in turn.
class Resident:
	var id: String
	var name: String
	var player: bool
	var died_at: Variant
	var was_dead: Array[int]

	func _init(json: Dictionary) -> void:
		id = json["id"]
		name = json["name"]
		player = json["player"]
		if json["died_at"] != null:
			died_at = int(json["died_at"])
		for item: Variant in json["was_dead"]:
			was_dead.append(int(item))


## Display names, by id.
class Roster:
	var people: Dictionary
	var places: Dictionary
	var personas: Dictionary

	func _init(json: Dictionary) -> void:
		people = json["people"]
		places = json["places"]
		personas = json["personas"]


## One account's way from one person to another.
class Route:
	var claim: String
	var hops: Array[Link]

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		for item: Variant in json["hops"]:
			hops.append(Link.new(item))


## `unheard` lists the living who have not heard, and `died_unheard` says when others died. `people` counts the holders and the unheard, and `versions` the different wordings held.
class Rumor:
	var claim: String
	var text: String
	var at: int
	var truth: Dictionary
	var variants: Array[RumorVariant]
	var holders: Array[Holder]
	var unheard: Array[String]
	var untrue: bool
	var curve: Array[Point]
	var spreaders: Array[Spreader]
	var people: int
	var versions: int
	var died_unheard: Dictionary

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		text = json["text"]
		at = int(json["at"])
		truth = json["truth"]
		for item: Variant in json["variants"]:
			variants.append(RumorVariant.new(item))
		for item: Variant in json["holders"]:
			holders.append(Holder.new(item))
		for item: Variant in json["unheard"]:
			unheard.append(item)
		untrue = json["untrue"]
		for item: Variant in json["curve"]:
			curve.append(Point.new(item))
		for item: Variant in json["spreaders"]:
			spreaders.append(Spreader.new(item))
		people = int(json["people"])
		versions = int(json["versions"])
		for id: String in json["died_unheard"]:
			died_unheard[id] = int(json["died_unheard"][id])


## `mistaken` counts the holders who have a detail wrong, and not merely unknown.
class RumorSummary:
	var claim: String
	var kind: String
	var text: String
	var at: int
	var holders: int
	var versions: int
	var mistaken: int
	var untrue: bool

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		kind = json["kind"]
		text = json["text"]
		at = int(json["at"])
		holders = int(json["holders"])
		versions = int(json["versions"])
		mistaken = int(json["mistaken"])
		untrue = json["untrue"]


## Each way in which someone would put a claim, when they are asked and unprompted.
class Sample:
	var claim: String
	var would_tell: bool
	var answers: Array[String]
	var disclosures: Array[String]

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		would_tell = json["would_tell"]
		for item: Variant in json["answers"]:
			answers.append(item)
		for item: Variant in json["disclosures"]:
			disclosures.append(item)


## `ref` is for `do say`. `source` is `own`, `heard` or `read`. `shared` is `from_listener` if the listener told them this, or `to_listener` for the reverse.
class Saying:
	var ref: String
	var text: String
	var source: String
	var sure: bool
	var shared: String

	func _init(json: Dictionary) -> void:
		ref = json["ref"]
		text = json["text"]
		source = json["source"]
		sure = json["sure"]
		if json["shared"] != null:
			shared = json["shared"]


## Only what the player can tell. Someone in disguise is listed as whom they appear to be.
class Scene:
	var player: String
	var time: int
	var alive: bool
	var place: String
	var about: String
	var people: Array[String]
	var sleepers: Array[String]
	var bodies: Array[String]
	var exits: Array[String]
	var places: Array[String]
	var documents: Dictionary
	var carried: Dictionary
	var examined: Dictionary
	var gone: Dictionary

	func _init(json: Dictionary) -> void:
		player = json["player"]
		time = int(json["time"])
		alive = json["alive"]
		if json["place"] != null:
			place = json["place"]
		if json["about"] != null:
			about = json["about"]
		for item: Variant in json["people"]:
			people.append(item)
		for item: Variant in json["sleepers"]:
			sleepers.append(item)
		for item: Variant in json["bodies"]:
			bodies.append(item)
		for item: Variant in json["exits"]:
			exits.append(item)
		for item: Variant in json["places"]:
			places.append(item)
		documents = json["documents"]
		carried = json["carried"]
		examined = json["examined"]
		gone = json["gone"]


class Setting:
	var place: String
	var time: String
	var present: Array[String]

	func _init(json: Dictionary) -> void:
		if json["place"] != null:
			place = json["place"]
		time = json["time"]
		for item: Variant in json["present"]:
			present.append(item)


## One account in a contradiction, with its path from an event.
class ContradictionSide:
	var claim: String
	var text: String
	var slots: Dictionary
	var source: String
	var told_by: String
	var at: int
	var chain: Array[Link]

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		text = json["text"]
		slots = json["slots"]
		source = json["source"]
		if json["told_by"] != null:
			told_by = json["told_by"]
		at = int(json["at"])
		for item: Variant in json["chain"]:
			chain.append(Link.new(item))


## An action that could not be done in one seed, and why.
class Skipped:
	var seed: int
	var at: int
	var action: String
	var reason: String

	func _init(json: Dictionary) -> void:
		seed = int(json["seed"])
		at = int(json["at"])
		action = json["action"]
		reason = json["reason"]


## All that a dialogue script reads. `trust` and `stance` are the speaker's, to the listener.
class Snapshot:
	var speaker: String
	var listener: String
	var time: int
	var can_talk: bool
	var trust: int
	var stance: String
	var claims: Dictionary
	var listener_knows: Array[String]
	var names: Dictionary
	var roster_mark: int
	var taken_for: String
	var blames: Array[Charge]

	func _init(json: Dictionary) -> void:
		speaker = json["speaker"]
		listener = json["listener"]
		time = int(json["time"])
		can_talk = json["can_talk"]
		trust = int(json["trust"])
		stance = json["stance"]
		for id: String in json["claims"]:
			claims[id] = HeldClaim.new(json["claims"][id])
		for item: Variant in json["listener_knows"]:
			listener_knows.append(item)
		names = json["names"]
		roster_mark = int(json["roster_mark"])
		taken_for = json["taken_for"]
		for item: Variant in json["blames"]:
			blames.append(Charge.new(item))


## A sighting lasts no time. A `daily` span starts at a time of day.
class Span:
	var starts: int
	var lasts: int
	var daily: bool

	func _init(json: Dictionary) -> void:
		starts = int(json["starts"])
		lasts = int(json["lasts"])
		daily = json["daily"]


## A claim's whole history. Its first version and its first branch are as it was written.
class Spread:
	var claim: String
	var text: String
	var at: int
	var untrue: bool
	var versions: Array[Version]
	var branches: Array[Branch]
	var accounts: Array[Account]
	var reach: Array[Reach]

	func _init(json: Dictionary) -> void:
		claim = json["claim"]
		text = json["text"]
		at = int(json["at"])
		untrue = json["untrue"]
		for item: Variant in json["versions"]:
			versions.append(Version.new(item))
		for item: Variant in json["branches"]:
			branches.append(Branch.new(item))
		for item: Variant in json["accounts"]:
			accounts.append(Account.new(item))
		for item: Variant in json["reach"]:
			reach.append(Reach.new(item))


## `informed` first heard it from them, and `reach` from them or further down the line.
class Spreader:
	var npc: String
	var tellings: int
	var informed: int
	var reach: int

	func _init(json: Dictionary) -> void:
		npc = json["npc"]
		tellings = int(json["tellings"])
		informed = int(json["informed"])
		reach = int(json["reach"])


class Status:
	var world: String
	var title: String
	var seed: int
	var tick: int
	var time: int
	var tick_length: int
	var people: int
	var dead: int
	var places: int
	var claims: int
	var beliefs: int
	var actions: int
	var character: String
	var cursor: String
	var identity: String

	func _init(json: Dictionary) -> void:
		world = json["world"]
		title = json["title"]
		seed = int(json["seed"])
		tick = int(json["tick"])
		time = int(json["time"])
		tick_length = int(json["tick_length"])
		people = int(json["people"])
		dead = int(json["dead"])
		places = int(json["places"])
		claims = int(json["claims"])
		beliefs = int(json["beliefs"])
		actions = int(json["actions"])
		if json["character"] != null:
			character = json["character"]
		cursor = json["cursor"]
		identity = json["identity"]


class Step:
	var verb: String
	var at: int
	var done: bool

	func _init(json: Dictionary) -> void:
		verb = json["verb"]
		at = int(json["at"])
		done = json["done"]


## Where someone was from a time on. With no `place`, they were not in the world.
class Stop:
	var at: int
	var place: String
	var asleep: bool

	func _init(json: Dictionary) -> void:
		at = int(json["at"])
		if json["place"] != null:
			place = json["place"]
		asleep = json["asleep"]


## One account as it was given, or else the `conclusion` that they drew.
class Testimony:
	var at: int
	var source: String
	var told_by: String
	var text: String
	var conclusion: String
	var words: String
	var in_own_words: bool
	var document: String
	var slots: Dictionary
	var guessed: Array[String]
	var span: Span

	func _init(json: Dictionary) -> void:
		at = int(json["at"])
		source = json["source"]
		if json["told_by"] != null:
			told_by = json["told_by"]
		text = json["text"]
		if json["conclusion"] != null:
			conclusion = json["conclusion"]
		if json["words"] != null:
			words = json["words"]
		in_own_words = json["in_own_words"]
		if json["document"] != null:
			document = json["document"]
		slots = json["slots"]
		for item: Variant in json["guessed"]:
			guessed.append(item)
		if json["span"] != null:
			span = Span.new(json["span"])


## A document. `where` is `here` or `carried`, or `elsewhere` or `gone` once it is examined.
class Thing:
	var ref: String
	var name: String
	var where: String
	var examined: bool
	var text: String

	func _init(json: Dictionary) -> void:
		ref = json["ref"]
		name = json["name"]
		where = json["where"]
		examined = json["examined"]
		if json["text"] != null:
			text = json["text"]


## What the first of some `people` thinks that the next thinks, and so on, of a claim. If the last of them `knows` of it, as far as the first can tell, `slots` is their version.
class Thought:
	var people: Array[String]
	var claim: String
	var knows: bool
	var slots: Dictionary
	var text: String
	var because: String

	func _init(json: Dictionary) -> void:
		for item: Variant in json["people"]:
			people.append(item)
		claim = json["claim"]
		knows = json["knows"]
		slots = json["slots"]
		if json["text"] != null:
			text = json["text"]
		because = json["because"]


## How `npc` regards `other`.
class Tie:
	var npc: String
	var other: String
	var trust: int
	var fear: int
	var greed: int
	var loyalty: int
	var basis: String

	func _init(json: Dictionary) -> void:
		npc = json["npc"]
		other = json["other"]
		trust = int(json["trust"])
		fear = int(json["fear"])
		greed = int(json["greed"])
		loyalty = int(json["loyalty"])
		basis = json["basis"]


## The truth, or one change to its `parent`. Several variants may have the same wording. `how` is as for a `Falsehood`, `reasoned` where `by` ruled a name out, or `adopted` where `by` took this one detail from an account of the variant `taken_from`. `also_by` lists other witnesses who saw it the same way.
class RumorVariant:
	var id: String
	var parent: String
	var changed: String
	var slots: Dictionary
	var text: String
	var at: int
	var by: String
	var how: String
	var also_by: Array[String]
	var taken_from: String

	func _init(json: Dictionary) -> void:
		id = json["id"]
		if json["parent"] != null:
			parent = json["parent"]
		if json["changed"] != null:
			changed = json["changed"]
		slots = json["slots"]
		text = json["text"]
		at = int(json["at"])
		if json["by"] != null:
			by = json["by"]
		if json["how"] != null:
			how = json["how"]
		for item: Variant in json["also_by"]:
			also_by.append(item)
		if json["taken_from"] != null:
			taken_from = json["taken_from"]


class Verification:
	var passed: bool
	var checks: Array[Check]

	func _init(json: Dictionary) -> void:
		passed = json["passed"]
		for item: Variant in json["checks"]:
			checks.append(Check.new(item))


## One wording of a claim. It is `false` if a detail is wrong, and not merely unknown.
class Version:
	var text: String
	var slots: Dictionary
	var is_false: bool

	func _init(json: Dictionary) -> void:
		text = json["text"]
		slots = json["slots"]
		is_false = json["false"]


## Give the `cursor` as `after` next time. Each of the `moves` is an action for `do_all`.
class View:
	var who: String
	var time: int
	var cursor: String
	var alive: bool
	var asleep: bool
	var sees: bool
	var state: Dictionary
	var appears_as: String
	var personas: Array[String]
	var place: String
	var about: String
	var people: Array[Figure]
	var things: Array[Thing]
	var exits: Array[String]
	var places: Array[String]
	var names: Dictionary
	var happened: Array[Happening]
	var notes: Array[Note]
	var asides: Array[Note]
	var doubts: Array[Doubt]
	var says: Array[Saying]
	var moves: Array[Dictionary]

	func _init(json: Dictionary) -> void:
		who = json["who"]
		time = int(json["time"])
		cursor = json["cursor"]
		alive = json["alive"]
		asleep = json["asleep"]
		sees = json["sees"]
		state = json["state"]
		if json["appears_as"] != null:
			appears_as = json["appears_as"]
		for item: Variant in json["personas"]:
			personas.append(item)
		if json["place"] != null:
			place = json["place"]
		if json["about"] != null:
			about = json["about"]
		for item: Variant in json["people"]:
			people.append(Figure.new(item))
		for item: Variant in json["things"]:
			things.append(Thing.new(item))
		for item: Variant in json["exits"]:
			exits.append(item)
		for item: Variant in json["places"]:
			places.append(item)
		names = json["names"]
		for item: Variant in json["happened"]:
			happened.append(Happening.new(item))
		for item: Variant in json["notes"]:
			notes.append(Note.new(item))
		for item: Variant in json["asides"]:
			asides.append(Note.new(item))
		for item: Variant in json["doubts"]:
			doubts.append(Doubt.new(item))
		for item: Variant in json["says"]:
			says.append(Saying.new(item))
		for item: Variant in json["moves"]:
			moves.append(item)


## `chain` runs from the event to the belief. It is empty if the person has not heard.
class Why:
	var npc: String
	var claim: String
	var event: String
	var chain: Array[Link]
	var stage: String
	var belief: Belief
	var other_evidence: Array[Link]
	var truth: Dictionary
	var untrue: bool
	var contradictions: Array[Contradiction]
	var judgements: Array[Judgement]

	func _init(json: Dictionary) -> void:
		npc = json["npc"]
		claim = json["claim"]
		if json["event"] != null:
			event = json["event"]
		for item: Variant in json["chain"]:
			chain.append(Link.new(item))
		stage = json["stage"]
		if json["belief"] != null:
			belief = Belief.new(json["belief"])
		for item: Variant in json["other_evidence"]:
			other_evidence.append(Link.new(item))
		truth = json["truth"]
		untrue = json["untrue"]
		for item: Variant in json["contradictions"]:
			contradictions.append(Contradiction.new(item))
		for item: Variant in json["judgements"]:
			judgements.append(Judgement.new(item))


## `reason` is that of the nearest miss, if there is one. `misses` counts each reason.
class WhyNot:
	var npc: String
	var claim: String
	var reason: String
	var text: String
	var nearest: Miss
	var misses: Dictionary
	var tally: String

	func _init(json: Dictionary) -> void:
		npc = json["npc"]
		claim = json["claim"]
		reason = json["reason"]
		text = json["text"]
		if json["nearest"] != null:
			nearest = Miss.new(json["nearest"])
		for id: String in json["misses"]:
			misses[id] = int(json["misses"][id])
		tally = json["tally"]


## Why someone whom the game moves would go to a `place`. `reason` is `schedule`, `report`, `flee`, `investigate`, `chase`, `patrol`, `event`, another of their states, or a scheme. `claim` is the news or the event behind it. `target` is whom they would report to, flee from or go after.
class Wish:
	var place: String
	var reason: String
	var claim: String
	var target: String

	func _init(json: Dictionary) -> void:
		place = json["place"]
		if json["reason"] != null:
			reason = json["reason"]
		if json["claim"] != null:
			claim = json["claim"]
		if json["target"] != null:
			target = json["target"]
