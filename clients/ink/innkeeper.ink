INCLUDE kgsim.ink

// kgsim event apple theft
-> innkeeper

=== innkeeper ===
# npc: odo
Odo wipes a mug.
* Any news?
    { would_tell("apple"):
        "{wording("apple")} I had it from {name_of(told_by("apple"))}."
        ~ tell("apple")
    - else:
        "None that I would pass on."
    }
- * {knows("apple") and not believes("apple", "goods", "an apple")} It was one apple!
    ~ hear("apple")
    "So you say."
* Good day.
- * Let me carry those barrels.
    ~ temp before = trust()
    ~ leverage("help")
    You work for a while.
    {trust() > before: "Maybe people have you wrong."|"Hm."}
- -> END
