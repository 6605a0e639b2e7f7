name: Athena
effects:
  - {name: damage, when: {summoned: {race: Fairy, except: self}}, if: {none: {of: subject, not: {except: self}}}, do: {damage: 600}}
  - name: revive
    limit: turn
    cost: {send: {side: you, race: Fairy, face: up, not: {name: Athena}}}
    target: {from: graveyard, race: Fairy, not: {name: Athena}}
    do: {special-summon: target}
