extends Node
## Plays the example as a player would, and prints what it shows.

const Village := preload("res://example/village.gd")
const Map := preload("res://example/map.gd")

var _village: Village = preload("res://example/village.tscn").instantiate()


func _ready() -> void:
	_village.shown.connect(func(text: String) -> void: print(text))
	add_child(_village)
	while not _village.is_ready:
		await get_tree().process_frame
	await _act_at(Map.STALL)
	Engine.time_scale = 3
	while not _village.people["odo"].has_heard:
		await get_tree().process_frame
	await _act_at(_village.people["odo"].position + Vector2(0, -30))
	_village.is_ready = false
	await Kgsim.status()  # so that no call is left under way
	await get_tree().create_timer(3).timeout
	get_tree().quit()


func _act_at(point: Vector2) -> void:
	var you := _village.people["you"]
	you.destination = point
	while you.position != point:
		await get_tree().process_frame
	var press := InputEventAction.new()
	press.action = "ui_accept"
	press.pressed = true
	Input.parse_input_event(press)
	await _village.shown
