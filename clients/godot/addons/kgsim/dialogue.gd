class_name KgsimDialogue
extends RefCounted
## What a dialogue script can call. Its functions read one snapshot, and so never wait.

const Service := preload("kgsim.gd")

var snapshot: KgsimRecords.Snapshot

var _kgsim: Service
var _queued := 0
var _refusal: KgsimRecords.Failure


func _init(kgsim: Service) -> void:
	_kgsim = kgsim


## `to` is who listens, and by default the player.
func begin(npc: String, to := "") -> bool:
	var found := await _kgsim.snapshot(npc, {"to": to} if to else {})
	snapshot = found if found else snapshot
	return found != null


## Wait for the queued actions, and read what came of them. It gives the first refusal, or null.
func settle() -> KgsimRecords.Failure:
	while _queued:
		_queued = 0
		await begin(snapshot.speaker, snapshot.listener)  # which takes its turn after them
	var refusal := _refusal
	_refusal = null
	return refusal


func knows(claim: String) -> bool:
	return snapshot.claims.has(claim)


func believes(claim: String, slot: String, value: String) -> bool:
	var held := _held(claim)
	return held.slots.get(slot) == value and slot not in held.suspected


func told_by(claim: String) -> String:
	return _held(claim).told_by


func would_tell(claim: String) -> bool:
	return _held(claim).would_tell


func wording(claim: String) -> String:
	return _held(claim).wording


func listener_knows(claim: String) -> bool:
	return claim in snapshot.listener_knows


func trust() -> int:
	return snapshot.trust


func stance() -> String:
	return snapshot.stance


func name_of(id: String) -> String:
	return snapshot.names.get(id, id)


func tell(claim: String) -> void:
	if knows(claim):
		snapshot.listener_knows.append(_held(claim).passes)
	_queue(_kgsim.do_tell.bind(snapshot.speaker, snapshot.listener, claim))


func hear(claim: String) -> void:
	if listener_knows(claim) and not knows(claim):
		var heard := _held(claim)
		heard.told_by = snapshot.listener
		snapshot.claims[claim] = heard
	_queue(_kgsim.do_tell.bind(snapshot.listener, snapshot.speaker, claim))


func leverage(verb: String) -> void:
	assert(verb in ["bribe", "threaten", "help", "betray"], "There is no such leverage: " + verb)
	_queue(Callable(_kgsim, "do_" + verb).bind(snapshot.speaker, {"player": snapshot.listener}))


func _queue(action: Callable) -> void:
	_queued += 1
	if await action.call() == null and not _refusal:
		_refusal = _kgsim.failure


func _held(claim: String) -> KgsimRecords.HeldClaim:
	if knows(claim):
		return snapshot.claims[claim]
	var nothing := {"slots": {}, "suspected": [], "source": "told", "told_by": null}
	nothing.merge({"would_tell": false, "wording": "", "passes": claim})
	return KgsimRecords.HeldClaim.new(nothing)
