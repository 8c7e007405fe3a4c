# What `kgsim demo sova` plays: the detective catches out a FRIEND.
world: sova
character: detective
follow: second-shift
ending: contradiction
until: day 1 16:00
actions:
  - at: day 1 09:00
    say: A crate goes missing from Dock 7 every week. Sera Venn is the one colleague you trust.
    talk: sera-venn
  - at: day 1 09:00
    say: You ask her about the docker.
    ask: {npc: sera-venn, topic: kael-davan}
  - at: day 1 12:30
    say: At the Terminal, you ask the sweeper what lies behind Dock 7.
    move: {who: detective, place: terminal}
    ask: {npc: olin, topic: corridors}
  - at: day 1 15:00
    say: You find the door, and wait behind the ducting.
    move: {who: detective, place: corridor-b7}
  - at: day 1 15:15
    say: Somewhere behind Dock 7, a hatch opens.
expect:
  - {who: detective, knows: poi.corridor-b7, by: day 1 13:00}
  - {who: detective, doubts: second-shift}
  - {who: detective, doubts: second-shift, by: day 1 15:15, holds: never}
  - {who: ring, never_hears: commission.inquiry}
