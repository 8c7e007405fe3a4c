// speech(speech)
// Words that were spoken to a player, as the log shows them.
@speech {.at, .kind, .text, .place, .line, .claims, npc: @speech.listener, told_by: @speech.speaker}
