# Every world starts with these. A world's own `claim_kinds` can change any key of them.
claim_kinds:
  death:
    text: "{perpetrator} killed {victim} with {cause} at {place}"
    kills: victim
    culprit: perpetrator
    slots:
      victim: {type: npc, fixed: true}
      perpetrator: npc
      place: place
      cause:
        distortions: {a blade: 1, a blow: 1, poison: 1}
  crime:
    text: "{perpetrator} committed {offence} against {victim} at {place}"
    culprit: perpetrator
    slots:
      victim: npc
      perpetrator: npc
      place: place
      offence: text
  acquaintance:
    text: "There is someone called {person}"
    sensitivity: gated
    lasting: true
    slots:
      person: {type: npc, fixed: true}
