// detour_was(npc)
// For the journal, before `back_on_schedule`. Null for someone who has never left their schedule.
[last IN @last_detour(@npc) | last {label: 'WENT', id: @npc.id + '/' + last.number, .until}][0]
