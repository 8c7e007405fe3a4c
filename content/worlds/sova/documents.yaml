# The detective can reach the ring and its cargo through the corridor, or through the inspector.
documents:
  rota:
    name: the shift rota
    place: terminal
    text: One name is down for second shift every day this month, in the scheduler's own hand.
    grants: [second-shift, transit:friend_smuggler.job]
  scanner-log:
    name: the scanner log
    place: commission-office
    access: authority
    text: Eleven crates were passed without a scan, all under one inspector's seal.
    grants: {inspector.paid: knows_of, manifests.short: knows_details}
  dock-plan:
    name: the evacuation plan
    place: dock-7
    text: The plan shows one more door than the wall does.
    grants: poi.corridor-b7
  crate:
    name: the unmarked crate
    place: corridor-b7
    text: Under a layer of packing foam there are {transit:primary_contraband}.
    grants: {ring.cargo: knows_details, ring.meeting: knows_details, smuggling: knows_details}
  tally-book:
    name: the tally book
    place: corridor-b7
    text: Two people have initialled every page.
    grants: {ring.members: knows_details, ring.contact.allegiance: knows_details}
  delivery-note:
    name: the delivery note
    place: clinic
    text: It is for "{transit:primary_contraband.codename}", and names no supplier.
    grants: {ring.cargo: suspects}
