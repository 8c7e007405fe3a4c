triangles:
  hub-power:
    members: {authority: hub.shift_supervisor, subordinate: transit:friend_smuggler, caught_between: hub.scheduler}
    start: simmering
    states:
      simmering:
        about: "{authority} wants {subordinate} off the docks, and {caught_between} keeps fixing the rota."
        trusts:
          authority: {subordinate: -25, caught_between: 40}
          subordinate: {authority: {trust: -30, fear: 35}, caught_between: 45}
          caught_between: {authority: {trust: 30, fear: 25}, subordinate: 50}
        events:
          - id: rota-threat
            when: {after: dock-quarrel, delay: 20h, present: [authority, caught_between]}
            kind: browbeating
            place: terminal
            slots: {bully: authority, victim: caught_between, matter: the rota}
        reactions:
          taking-sides:
            to: rota-threat
            who: subordinate
            text: "{who} takes it personally"
            shifts: {authority: -20, caught_between: {loyalty: 20}}

  worried-knowledge:
    members: {holder: transit:friend_detective, subject: transit:compromised_inspector, protected: naia}
    start: keeping-quiet
    states:
      keeping-quiet:
        about: "{holder} could expose {subject}, but the trail ends at the clinic where {protected} works."
        trusts:
          holder: {subject: -20, protected: {trust: 70, loyalty: 80}}
          subject: {holder: {trust: 0, fear: 40}}
          protected: {holder: 65}
        events:
          - id: veiled-threat
            at: day 2 08:00
            when: {present: [holder, subject]}
            kind: browbeating
            place: commission-office
            slots: {bully: subject, victim: holder, matter: asking questions}

  bar-tensions:
    members: {owner: bar.owner, regular: bar.regular, bartender: bar.bartender}
    start: running-a-tab
    states:
      running-a-tab:
        about: "{bartender} pours on credit for {regular}, which {owner} cannot afford."
        trusts:
          owner: {regular: -10, bartender: 35}
          bartender: {regular: 55, owner: 40}
          regular: {bartender: 60, owner: 10}
        obligations: {kind: debt, debtor: regular, creditor: owner, magnitude: 2}
        events:
          - id: tab-row
            at: day 1 20:00
            when: {present: [owner, regular]}
            every: 2d
            times: 3
            kind: quarrel
            place: last-shift
            slots: {one: owner, other: regular, matter: a debt}

  worried-partner:
    members: {partner: transit:friend_smuggler, worried: naia, cause: ring.operative}
    start: late-nights
    states:
      late-nights:
        about: "{partner} comes home later each week, and {worried} blames {cause}."
        trusts:
          partner: {worried: {trust: 80, loyalty: 85}, cause: {trust: 40, fear: 30}}
          worried: {partner: {trust: 75, loyalty: 85}, cause: -45}
        reactions:
          waiting-up:
            to: dock-quarrel
            who: worried
            text: "{who} starts meeting the second shift at the dock"
            schedule: {"21:00": dock-7, "22:30": routine}
            lasts: 3d

  informant-question:
    members: {inspector: transit:compromised_inspector, worker: drin, bystander: olin}
    mode: passive
    start: sounding-out
    states:
      sounding-out:
        about: "{inspector} wants to know what {worker} has seen, and {bystander} has heard them talk."
        trusts:
          inspector: {worker: 15}
          worker: {inspector: {trust: -15, fear: 30}, bystander: 35}
          bystander: {worker: 40, inspector: -20}
        events:
          - id: sounding-out
            at: day 2 14:00
            when: {present: [inspector, worker]}
            kind: browbeating
            place: dock-7
            slots: {bully: inspector, victim: worker, matter: a missing crate}
