name: Ribbon of Rebirth
effects:
  - automatic: true
    always: true
    when: {destroyed: host, cause: battle, to: graveyard}
    do: {apply: {note: left-behind, anywhere: true, until: turn}, and: {apply: {to: subject, note: ribboned, until: turn}}}
  - when: end-phase
    from: [graveyard, banished]
    if: {is: {noted: left-behind}}
    do: {special-summon: {from: graveyard, side: both, noted: ribboned}}
