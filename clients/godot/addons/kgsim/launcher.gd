extends Node
## Keeps one `kgsim serve` running, which ends when the game does.

signal said(line: String)
signal settled

var program := "kgsim"
var flags: PackedStringArray = []

## What it printed before it ended, if it was never ready.
var _complaint := ""
var _child := {}
var _address := {}
var _unread := {"stdio": "", "stderr": ""}


## The url and the token, or nothing if it does not start.
func locate() -> Dictionary:
	if _child and not OS.is_process_running(_child["pid"]):
		_end()
	if not _child:
		var words := PackedStringArray(
			["serve", "--port", "0", "--parent", str(OS.get_process_id())]
		)
		_complaint = ""
		_child = OS.execute_with_pipe(program, words + flags, false)
	if _child and not _address:
		await settled
	return _address


## Why it may not have started.
func hint() -> String:
	var advice := "Give start() the full path of `%s`, since a game may not have your shell's PATH."
	return (_complaint + advice % program).strip_edges()


func _process(_delta: float) -> void:
	if not _child:
		return
	var is_running := OS.is_process_running(_child["pid"])
	for line in _lines("stderr"):
		if not _address:
			_complaint += line + " "
		said.emit(line)
	for line in _lines("stdio"):
		_address = JSON.parse_string(line)
		settled.emit()
	if not is_running:
		_end()


func _end() -> void:
	_child = {}
	_address = {}
	_unread = {"stdio": "", "stderr": ""}
	settled.emit()


func _lines(pipe: String) -> PackedStringArray:
	var file: FileAccess = _child[pipe]
	var text: String = _unread[pipe] + file.get_buffer(file.get_length()).get_string_from_utf8()
	_unread[pipe] = text.substr(text.rfind("\n") + 1)
	return text.left(text.rfind("\n") + 1).split("\n", false)
