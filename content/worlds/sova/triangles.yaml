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

  worried-partner:
    members: {partner: transit:friend_smuggler, worried: naia, cause: ring.operative}
    start: late-nights
    states:
      late-nights:
        about: "{partner} comes home later each week, and {worried} blames {cause}."
        trusts:
          partner: {worried: {trust: 80, loyalty: 85}, cause: {trust: 40, fear: 30}}
          worried: {partner: {trust: 75, loyalty: 85}, cause: -45}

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
