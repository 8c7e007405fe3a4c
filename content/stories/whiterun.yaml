# What `kgsim demo` plays. The killing itself is among the world's own events.
world: whiterun
seed: 9
follow: jarl-death
until: day 4 06:00
actions:
  - at: day 1 07:30
    say: You climb to Dragonsreach to ask the Jarl for work. A sellsword is ahead of you.
    move: {who: you, place: dragonsreach}
  - at: day 1 12:00
    say: Nobody is hiring now. You go down to the inn.
    move: {who: you, place: bannered-mare}
  - at: day 1 12:00
    say: Hulda asks why you look so pale, and you tell her.
    tell: {speaker: you, listener: hulda, claim: jarl-death}
  - at: day 2 20:00
    say: The next evening, you ask Belethor what people are saying.
    converse: {one: you, other: belethor}
  - at: day 2 20:30
    say: You have run short of coin, so you spend the evening hauling casks for Hulda.
    help: hulda
  - at: day 3 21:30
    say: The night after, you sweep up for her too.
    help: hulda
expect:
  - {knows: jarl-death, share: 70%, holds: 90%}
  - {who: [hrongar, irileth], believes: jarl-death, slots: {perpetrator: ketil}}
  - {who: hulda, knows: jarl-death, by: day 1 12:00}
  - {who: caius, knows: jarl-death, by: day 1 10:00}
  - {that: {at: {ketil: tundra}}, by: day 1 09:00, text: The killer has fled within the hour}
  - {happens: arrest, by: day 1 18:00}
  - {happens: feud, holds: 80%}
  - {does: accuse, toward: ketil, by: day 2 06:00}
  - {who: hulda, turns: allied, holds: 80%}
  - {who: ketil, never_hears: jon.olfina}
