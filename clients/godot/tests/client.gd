extends Node
## scripts/test_clients.py runs this against a real service, through a proxy that loses answers.

const WORLD := "godot/tests é"

var _actions: Array[String] = []
var _codes: Array[String] = []


func _ready() -> void:
	Kgsim.failed.connect(func(failure: KgsimRecords.Failure) -> void: _codes.append(failure.code))
	Kgsim.happened.connect(_on_happened)
	_expect(await Kgsim.status(), null)
	_expect(await Kgsim.start(), true)
	var content: Dictionary = JSON.parse_string('{"extends": "village", "rules": {"max_items": 2}}')
	await Kgsim.open(WORLD, {"source": content, "seed": 7.0, "replace": true})
	await _calls()
	await _dialogue()
	await _saves()
	_expect(_codes, ["no_world", "not_together", "not_known"])
	print("passed")
	get_tree().quit()


func _calls() -> void:
	# None of these is awaited, and yet each happens once, and in its order.
	Kgsim.do_move("you", "market")
	Kgsim.do_owe("you", "odo")
	Kgsim.do_event("theft", "market", {"id": "apple", "slots": {"thief": "you"}})
	Kgsim.step({"ticks": 2})
	var status := await Kgsim.status()
	_expect([status.seed, status.tick, status.actions], [7, 2, 3])
	_expect((await Kgsim.log({"kinds": ["event", "action"], "since": 32400.5})).size() > 3, true)
	_expect((await Kgsim.why("pip", "apple")).belief.slots["thief"], "you")
	_expect(await Kgsim.do_ask("odo", "apple"), null)
	_expect(Kgsim.failure.code, "not_together")
	while _actions.size() < 3:
		await get_tree().process_frame
	_expect(_actions.size(), 3)


func _dialogue() -> void:
	var dialogue := KgsimDialogue.new(Kgsim)
	for function in OS.get_environment("SCRIPT_FUNCTIONS").split(" "):
		_expect([function, dialogue.has_method(function)], [function, true])
	Kgsim.do_move("you", "inn")
	await dialogue.begin("odo")
	_expect(dialogue.knows("apple"), false)
	dialogue.hear("apple")
	_expect([dialogue.knows("apple"), dialogue.told_by("apple")], [true, "you"])
	dialogue.leverage("help")
	_expect(await dialogue.settle(), null)
	_expect([dialogue.believes("apple", "thief", "you"), dialogue.trust() > 0], [true, true])
	dialogue.tell("poi.forge")
	_expect((await dialogue.settle()).code, "not_known")


func _saves() -> void:
	var bytes := await Kgsim.save()
	var digest := (await Kgsim.digest()).digest
	await Kgsim.step()
	await Kgsim.load_save(WORLD, bytes)
	await Kgsim.open(WORLD, {"source": "village"})
	_expect((await Kgsim.digest()).digest, digest)
	_expect(await Kgsim.drop(WORLD), true)


func _on_happened(entry: KgsimRecords.LogEntry) -> void:
	if entry.kind == "action":
		_actions.append(entry.text)


func _expect(found: Variant, wanted: Variant) -> void:
	if found != wanted:
		push_error("Expected %s, and found %s." % [wanted, found])
