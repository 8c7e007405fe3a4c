# What `kgsim demo manor` plays: one way to solve it. A role stands for whoever has it in the seed.
world: manor
follow: killer-was
ending: contradiction
until: day 2 15:00
actions:
  - at: day 1 07:30
    say: You go to see for yourself.
    move: {who: you, place: study}
    examine: body
  - at: day 1 13:10
    say: At lunch, you ask the guests where they were.
    move: {who: you, place: dining-room}
    talk: plot.killer
  - {at: day 1 13:10, talk: plot.winner}
  - {at: day 1 13:10, talk: plot.scapegoat}
  - at: day 1 17:30
    say: The housemaid is jumpy, so you carry her coals.
    move: {who: you, place: kitchen}
    help: elsie
  - {at: day 1 17:30, talk: elsie}
  - at: day 2 07:30
    say: Next morning, you walk round the garden.
    move: {who: you, place: garden}
    examine: footprints
  - {at: day 2 07:40, move: {who: you, place: ice-house}, examine: glove}
  - at: day 2 13:10
    say: You wait until they are all at table.
    move: {who: you, place: dining-room}
    show: {npc: plot.killer, document: glove}
    confront: {npc: plot.killer, claim: murder}
    accuse: {who: plot.killer, claim: murder}
expect:
  - {who: pike, knows: murder, by: day 1 08:00, text: The butler has told the constable within the hour}
  - {who: you, doubts: killer-was, text: The glove gives the killer's alibi the lie}
  - text: The knife turns the constable's mind to the scapegoat
    that: {ever: {knows: {pike: {claim: murder, slots: {perpetrator: plot.scapegoat}}}}}
    by: day 2 13:00
    holds: 80%
  - text: The scapegoat never believes it
    that: {knows: {plot.scapegoat: {claim: murder, slots: {perpetrator: plot.scapegoat}}}}
    by: day 2 13:00
    holds: never
  - {that: {verdict: {who-did-it: proved}}, text: The case is proved}
