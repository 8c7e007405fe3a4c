extends Node2D
## Where the places are. kgsim knows only their ids.

const SIZE := Vector2(960, 520)
const OUTDOORS := "green"
const BUILDINGS := {
	"market": Rect2(40, 60, 280, 190),
	"inn": Rect2(640, 60, 280, 190),
	"forge": Rect2(340, 330, 280, 170),
}
const STALL := Vector2(180, 112)


static func place_at(point: Vector2) -> String:
	for place: String in BUILDINGS:
		if BUILDINGS[place].has_point(point):
			return place
	return OUTDOORS


## Each person has a spot of their own.
static func spot(place: String, number: int) -> Vector2:
	var area: Rect2 = BUILDINGS.get(place, Rect2(340, 120, 280, 170))
	return Vector2(area.position.x + 36 + 52 * number, area.end.y - 50)


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, SIZE), Color("6f9457"))
	for area: Rect2 in BUILDINGS.values():
		draw_line(area.get_center(), Vector2(480, 220), Color("b9a77c"), 34)
	draw_circle(Vector2(480, 220), 46, Color("b9a77c"))
	for place: String in BUILDINGS:
		var area: Rect2 = BUILDINGS[place]
		draw_rect(area, Color("dcc9a0"))
		draw_rect(area, Color("6b4a2f"), false, 4)
		draw_rect(
			Rect2(area.position - Vector2(8, 26), Vector2(area.size.x + 16, 32)), Color("8c3f2e")
		)
		draw_string(ThemeDB.fallback_font, area.position + Vector2(6, -4), "The " + place)
	draw_rect(Rect2(STALL - Vector2(50, 16), Vector2(100, 32)), Color("6b4a2f"))
	for number in 5:
		draw_circle(STALL + Vector2(18 * number - 36, 0), 7, Color("d23b2b"))
