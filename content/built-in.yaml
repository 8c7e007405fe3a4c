# Every world starts with these. A world's own `claim_kinds` and `phrases` can change any key of them.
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
  poi:
    text: "There is a place called {poi}, off {near}"
    lasting: true
    slots:
      poi: {type: place, fixed: true}
      near: place
  lone_poi:
    text: "There is a place called {poi}"
    lasting: true
    slots:
      poi: {type: place, fixed: true}
  sighting:
    text: "{person} was at {place} on {when}"
    sensitivity: private
    slots:
      person: {type: npc, fixed: true}
      place: place
  whereabouts:
    text: "{person} is at {place} from {from} until {until}"
    first_person: "I am at {place} from {from} until {until}"
    sensitivity: private
    slots:
      person: {type: npc, fixed: true}
      place: place

phrases:
  witnessed: "I saw it myself: {claim}."
  told: "{teller} told me: {claim}."
  overheard: "I overheard {teller} say: {claim}."
  document: "I have it from {document}: {claim}."
  background: "{claim}."
  institutional: "I was briefed: {claim}."
  suspicion: "The part about {value} is only a guess."
  unsure: I am not sure of it.
  doubt: It does not fit with something else I know.
  answer: "{claim}."
  no_answer: I can't help you there.
  nothing_to_say: I have nothing more to say just now.
  disclosure: "Have you heard? {claim}."
  location: "{teller} said I would find {subject} at {told_value}. So why {seen_value}?"
  attribute: '{teller} told me "{told}". But what I found is "{seen}".'
  fact: '{teller} told me "{told}". But what I found is "{seen}". Both cannot be so.'
  version: '{teller} told me "{told}". But I know it was {seen_value}: "{seen}".'
  me: me
  i: I
