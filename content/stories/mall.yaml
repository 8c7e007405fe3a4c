# What `kgsim demo mall` plays: a robbery, and what it does to everyone near it.
world: mall
ending: incident
follow: breach/priya
until: day 1 13:30
actions:
  - at: day 1 12:00
    say: It is lunchtime at Fernhill Mall. You are in the food court.
  - at: day 1 12:12
    say: You push through to the jeweller's, and ask the woman by the counter what happened.
    move: {who: you, place: jeweller}
    ask: {npc: noor, topic: robbery}
  - at: day 1 12:13
    move: {who: you, place: food-court}
  - at: day 1 13:00
    say: She has found her friend, and a cup of tea. You try again.
    ask: {npc: noor, topic: robbery}
expect:
  - {who: you, knows: robbery, holds: 80%}
  - {who: [lena, sam, walter], knows: cameras.dummies, share: 60%, holds: 80%}
  - {who: vince, never_hears: cameras.dummies, by: day 1 12:04}
