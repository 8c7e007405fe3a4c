// scripts/write_reference.py writes this file.

// Whether the speaker holds any version of a claim.
EXTERNAL knows(kgsim_claim)
// Whether the speaker's version has this detail, as more than a suspicion.
EXTERNAL believes(kgsim_claim, kgsim_slot, kgsim_value)
// The id of whoever told the speaker, or nothing if nobody did.
EXTERNAL told_by(kgsim_claim)
// Whether the speaker, if asked, would tell the listener.
EXTERNAL would_tell(kgsim_claim)
// The speaker's words for it, or for their cover story.
EXTERNAL wording(kgsim_claim)
// Whether the listener holds any version of a claim.
EXTERNAL listener_knows(kgsim_claim)
// The speaker's trust in the listener, from -100 to 100.
EXTERNAL trust()
// The speaker's breakpoint toward the listener.
EXTERNAL stance()
// The display name of any person or place.
EXTERNAL name_of(kgsim_id)
// The speaker tells the listener.
EXTERNAL tell(kgsim_claim)
// The listener tells the speaker.
EXTERNAL hear(kgsim_claim)
// The listener uses bribe, threaten, help or betray on the speaker.
EXTERNAL leverage(kgsim_verb)

// With these, an editor can play a script with no game, as if nobody knew anything.
=== function knows(kgsim_claim) ===
~ return false
=== function believes(kgsim_claim, kgsim_slot, kgsim_value) ===
~ return false
=== function told_by(kgsim_claim) ===
~ return ""
=== function would_tell(kgsim_claim) ===
~ return false
=== function wording(kgsim_claim) ===
~ return ""
=== function listener_knows(kgsim_claim) ===
~ return false
=== function trust() ===
~ return 0
=== function stance() ===
~ return ""
=== function name_of(kgsim_id) ===
~ return ""
=== function tell(kgsim_claim) ===
~ return
=== function hear(kgsim_claim) ===
~ return
=== function leverage(kgsim_verb) ===
~ return
