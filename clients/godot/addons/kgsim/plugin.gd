@tool
extends EditorPlugin


func _enable_plugin() -> void:
	add_autoload_singleton("Kgsim", "res://addons/kgsim/kgsim.gd")


func _disable_plugin() -> void:
	remove_autoload_singleton("Kgsim")
