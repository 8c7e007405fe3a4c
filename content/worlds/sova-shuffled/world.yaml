# Sova with wider draws: each seed gives other friends, another inspector and other goods.
extends: sova
name: Sova, shuffled
about: The same district and the same secrets, in different hands each time.

entanglement:
  patterns:
    close-knit: {entangled: 20-25}
    scattered: {entangled: 15-21}

contraband:
  gene-stock: {name: unlicensed gene stock, codename: seedlings, moral_weight: sympathetic}
  pulse-cells: {name: weapon-grade pulse cells, codename: lamp oil, moral_weight: clear}

pools:
  transit:friend_smuggler:
    candidates: {kael-davan: 3, iska-rho: 2, bodhan: 1}
  transit:friend_detective:
    candidates: {sera-venn: 2, emmet-sarn: 1, yara-quill: 1}
  transit:compromised_inspector:
    candidates: {torek-lintar: 2, halden-roe: 2, zuri-mal: 1}
  transit:bar_regulars:
    candidates: [sera-venn, resha, bodhan, tav]
    count: 2
  transit:primary_contraband:
    candidates: {lattice-components: 2, gene-stock: 1, pulse-cells: 1}
  transit:secondary_contraband:
    kind: contraband
    secondary: true
    candidates: [lattice-components, gene-stock, pulse-cells]
  transit:entanglement: {kind: entanglement, candidates: [close-knit, scattered]}
  transit:trouble: {kind: story, candidates: {walkout: 1, break-in: 2}}

groups:
  hangers-on: [sess, tav, sabel, corvin]

templates:
  hub:
    variants:
      lean: {weight: 1}
      busy:
        weight: 2
        roles:
          tally_clerk:
            candidates: {corvin: 3, mirel: 1}
            attributes: {job: a tally clerk}
            schedule: {"13:00": dock-7, "20:00": routine}
  bar:
    roles:
      regulars:
        filled_by: transit:bar_regulars
        optional: true
        chance: 1
        guest: {reason: the usual table, phases: evening}
      fence:
        candidates: {hangers-on: 1, sess: 3}
        optional: true
        intrigue: true
        guest: {reason: selling on the ring's sideline, phases: night}
        knows: {ring.sideline: direct, smuggling: knows_details}
        trusts: {bar.owner: 35}
  commission:
    roles:
      informant:
        candidates: {hangers-on: 1, tav: 3}
        optional: true
        intrigue: true
        guest: paid for tips
        schedule: {"09:00": commission-office, "10:00": routine}
  ring:
    roles:
      operative:
        filled_by: []
        candidates: {devra: 3, mirel: 1}

facts:
  ring.sideline:
    text: The ring also deals in {transit:secondary_contraband}
    sensitivity: gated
    known_by: {ring: direct}

modules:
  walkout:
    about: The second shift has had enough.
    events:
      - id: walkout
        at: day 2 14:30
        kind: quarrel
        place: dock-7
        slots: {one: drin, other: hub.shift_supervisor, matter: the rota}
  break-in:
    about: Someone wants the scanner logs gone.
    events:
      - id: break-in
        at: day 2 11:30
        kind: crime
        place: commission-office
        slots: {perpetrator: ring.operative, victim: transit:friend_detective, offence: a burglary}
        unseen: perpetrator
