traits:
  cautious: {min_grade: knows_details, tags: hedged}
  gossip: {min_grade: suspects, tags: eager}

lines:
  # Ways of volunteering whatever one has heard.
  guess-what: {cue: unprompted, tags: eager, text: "You didn't get this from me. {claim}."}
  word-is: {cue: unprompted, tags: eager, text: "{claim}. That's the word, anyway."}
  for-the-record: {cue: unprompted, tags: hedged, text: "I only say it because I am certain. {claim}."}

  # The detective's FRIEND.
  start-with-the-dock:
    speaker: transit:friend_detective
    to: detective
    priority: 10
    text: "The shortfall is always on second shift. {transit:friend_smuggler} signs for most of those crates."
    grants: [manifests.short, transit:friend_smuggler, transit:friend_smuggler.job]
  vouching:
    speaker: transit:friend_detective
    to: detective
    cue: ask
    priority: 5
    text: "{transit:friend_smuggler}? At Dock 7 for the whole of second shift, two until ten. I wouldn't waste a day on it."
    grants: second-shift
  coming-clean:
    speaker: transit:friend_detective
    to: detective
    priority: 20
    about: transit:friend_smuggler
    requires: {listener_knows: {ring.meeting: suspects}, trust_tier: secret}
    text: "I gave you the rota because it was easier. Look at who passes those crates unopened. And go gently, for Naia's sake."
    grants: inspector.paid

  # The inspector holds out until the detective has something on him.
  all-in-order:
    speaker: transit:compromised_inspector
    lie: true
    about: dock-7
    text: "I open every crate that crosses that dock. You're welcome to my paperwork."
    grants: inspections.thorough
  naming-names:
    speaker: transit:compromised_inspector
    priority: 20
    requires: {listener_knows: {inspector.paid: knows_of}, access: authority}
    text: "{ring.operative} runs it, and {ring.contact} does the lifting, through B-7. I never asked what was inside."
    grants: {ring.members: knows_details, ring.meeting: knows_details, poi.corridor-b7: knows_of}

  # Those on the edge of it.
  behind-the-dock:
    speaker: olin
    about: [corridors, dock-7]
    text: "There's a stretch back there that I never have to sweep. B-7. Somebody keeps it tidy."
    grants: poi.corridor-b7
  a-crate-short:
    speaker: [hub.scheduler, drin]
    text: "One crate, most weeks, always second shift. I've stopped writing it down."
    grants: {manifests.short: knows_details}
  it-keeps-the-lights-on:
    speaker: naia
    priority: 10
    requires: {listener_knows: {ring.members: knows_of}}
    text: "It's {transit:primary_contraband}. Some of it ends up here, and people live who otherwise wouldn't. Write that down too."
    grants: {ring.cargo: knows_details}
  i-sell-drinks:
    speaker: bar.owner
    requires: {access: insider}
    text: "What goes through Dock 7 is no affair of mine. I sell drinks."
    grants: smuggling

  # The ring.
  never-heard-of-it:
    speaker: ring
    to: detective
    about: [smuggling, ring.members]
    lie: true
    text: "A ring? On this dock? We can't even organise a tea break."
    grants: ring.myth
  next-run:
    speaker: ring.contact
    to: smuggler
    cue: [talk, unprompted]
    text: "B-7, half past three. More {transit:primary_contraband.codename}. Don't be early."
    grants: {ring.meeting: knows_details, ring.cargo: knows_details}
  our-man:
    speaker: ring.operative
    to: smuggler
    requires: {trust_tier: private}
    text: "Stop flinching at {transit:compromised_inspector}. That one is on our books."
    grants: {inspector.paid: knows_details, transit:compromised_inspector: knows_of}
