triangles:
  hub-power:
    start: {simmering: 2, open-feud: 1}
    states:
      open-feud:
        about: "{authority} has filed a complaint, and {caught_between} must testify."
        trusts:
          authority: {subordinate: -60, caught_between: 15}
          subordinate: {authority: -70, caught_between: 35}
          caught_between: {authority: {trust: 10, fear: 50}, subordinate: 45}
  worried-partner:
    start: [late-nights, ultimatum]
    states:
      ultimatum:
        about: "{worried} has told {partner} to choose between home and {cause}."
        trusts:
          partner: {worried: 70, cause: {trust: 20, fear: 55}}
          worried: {partner: 45, cause: -80}
        obligations: {kind: threat, debtor: partner, creditor: cause, magnitude: 3}
  bar-tensions:
    start: {running-a-tab: 3, cut-off: 1}
    states:
      cut-off:
        about: "{owner} has stopped the tab, and {bartender} had to tell {regular}."
        ties: {between: [owner, regular], trust: -35}
        trusts: {bartender: {regular: 45, owner: 15}}

  # Each seed takes as many of these as its share of mundane people calls for.
  short-weight:
    optional: true
    members: {seller: sess, customer: harek, gossip: tav}
    states: &grievance
      grievance:
        about: "{customer} feels cheated by {seller}, and {gossip} keeps it warm."
        trusts: {customer: {seller: -30, gossip: 40}, seller: {gossip: -15}}
  bad-batch:
    optional: true
    members: {seller: sabel, customer: renn, gossip: bar.regular}
    states: *grievance
  second-hand-tug:
    optional: true
    members: {seller: iska-rho, customer: corvin, gossip: drin}
    states: *grievance
  passed-over:
    optional: true
    members: {winner: halden-roe, loser: zuri-mal, judge: hub.shift_supervisor}
    states: &rivalry
      rivalry:
        about: "{judge} favours {winner}, and {loser} has noticed."
        trusts: {loser: {winner: -35, judge: -15}, judge: {winner: 45}}
  best-bench:
    optional: true
    members: {winner: emmet-sarn, loser: yara-quill, judge: hub.scheduler}
    states: *rivalry
  kitchen-rights:
    optional: true
    members: {winner: bodhan, loser: bar.bartender, judge: bar.owner}
    states: *rivalry
  spare-room:
    optional: true
    members: {winner: corvin, loser: olin, judge: naia}
    states: *rivalry
  easy-rounds:
    optional: true
    members: {winner: harek, loser: drin, judge: hub.scheduler}
    states: *rivalry
  first-week:
    optional: true
    members: {winner: renn, loser: drin, judge: hub.shift_supervisor}
    states: *rivalry
