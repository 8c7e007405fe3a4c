templates:
  hub:
    name: The logistics hub
    places: [terminal, dock-7]
    trust: 20
    knows: {manifests.short: suspects}
    roles:
      shift_supervisor:
        filled_by: voss
        attributes: {job: a shift supervisor}
        schedule: {"06:00": terminal, "14:00": dock-7, "15:00": terminal, "18:00": routine}
      dock_worker:
        filled_by: [transit:friend_smuggler, drin]
        attributes: {job: a dock worker}
        schedule: {"14:00": dock-7, "22:00": routine}
      new_hire:
        filled_by: renn
        attributes: {job: a trainee loader}
        schedule: {"07:00": terminal, "13:00": dock-7, "17:00": routine}
      scheduler:
        filled_by: maret-korr
        attributes: {job: a scheduler}
        schedule: {"06:00": terminal, "17:00": routine}
        knows: {manifests.short: knows_details}
      courier:
        filled_by: harek
        attributes: {job: a courier}
        schedule: {"07:00": terminal, "10:00": clinic, "11:00": commission-office, "12:00": terminal, "15:00": dock-7, "17:00": last-shift, "20:00": routine}

  bar:
    name: The Last Shift
    places: last-shift
    roles:
      owner:
        filled_by: lera-sessik
        attributes: {job: the owner of the Last Shift}
        schedule: {"11:00": last-shift, "00:30": routine}
        knows: {smuggling: knows_of, bar.debt: direct}
      bartender:
        filled_by: pell
        attributes: {job: a bartender}
        schedule: {"15:00": last-shift, "00:30": routine}
      regular:
        filled_by: resha
        schedule: {"13:00": last-shift, "23:30": routine}
      evening_guest:
        filled_by: transit:friend_detective
        guest: {reason: a drink after work, phases: evening}

  ring:
    name: The smuggling ring
    places: [corridors, corridor-b7]
    trust: 60
    roles:
      operative:
        filled_by: devra
        intrigue: true
        attributes: {allegiance: the ring}
        schedule: {"15:30": corridor-b7, "17:00": routine, "23:00": corridor-b7, "01:00": corridors, "02:00": routine}
        trusts: {smuggler: 50, detective: -40, transit:compromised_inspector: 10}
        traits: cautious
      contact:
        filled_by: transit:friend_smuggler
        intrigue: true
        guest: {reason: its contact on the docks, phases: night}
        schedule: {"15:30": corridor-b7, "16:30": routine, "23:00": corridor-b7, "01:00": routine}
        watched: true
        cover_story: {smuggling: ring.myth}
        attributes: {allegiance: the ring}
        trusts: {smuggler: {trust: 75, loyalty: 70}, detective: -10}

  commission:
    name: The Commission
    places: commission-office
    trust: 25
    roles:
      field_technician:
        filled_by: transit:friend_detective
        attributes: {job: a Commission field technician, allegiance: the Commission}
        schedule: {"07:00": commission-office, "11:00": terminal, "13:00": commission-office, "19:00": routine}
        knows: {manifests.short: knows_details, transit:friend_smuggler: knows_of}
        trusts: {detective: {trust: 75, loyalty: 70}, transit:friend_smuggler: 10}
      inspector:
        filled_by: transit:compromised_inspector
        attributes: {job: a cargo inspector}
        schedule: {"08:00": commission-office, "14:00": dock-7, "18:00": last-shift, "19:30": routine}
        knows: {poi.corridor-b7: knows_of, ring.meeting: knows_details}
        trusts: {detective: {trust: 5, fear: 45}}
