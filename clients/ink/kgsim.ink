// scripts/write_reference.py writes this file.

// Whether the speaker holds any version of a claim.
EXTERNAL knows(claim)
// Whether the speaker's version has this detail, as more than a suspicion.
EXTERNAL believes(claim, slot, value)
// The id of whoever told the speaker, or nothing if nobody did.
EXTERNAL told_by(claim)
// Whether the speaker, if asked, would tell the listener.
EXTERNAL would_tell(claim)
// The speaker's words for it, or for their cover story.
EXTERNAL wording(claim)
// Whether the listener holds any version of a claim.
EXTERNAL listener_knows(claim)
// The speaker's trust in the listener, from -100 to 100.
EXTERNAL trust()
// The speaker's breakpoint toward the listener.
EXTERNAL stance()
// The display name of any person or place.
EXTERNAL name_of(id)
// The speaker tells the listener.
EXTERNAL tell(claim)
// The listener tells the speaker.
EXTERNAL hear(claim)
// The listener uses bribe, threaten, help or betray on the speaker.
EXTERNAL leverage(verb)

// With these, an editor can play a script with no game, as if nobody knew anything.
=== function knows(claim) ===
~ return false
=== function believes(claim, slot, value) ===
~ return false
=== function told_by(claim) ===
~ return ""
=== function would_tell(claim) ===
~ return false
=== function wording(claim) ===
~ return ""
=== function listener_knows(claim) ===
~ return false
=== function trust() ===
~ return 0
=== function stance() ===
~ return ""
=== function name_of(id) ===
~ return ""
=== function tell(claim) ===
~ return
=== function hear(claim) ===
~ return
=== function leverage(verb) ===
~ return
