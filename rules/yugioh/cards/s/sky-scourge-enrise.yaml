name: Sky Scourge Enrise
limits: [no-normal-summon, no-special-summon]
effects:
  - procedure: own
    cost:
      - banish: {from: graveyard, attribute: LIGHT, race: Fairy, count: 3}
      - banish: {from: graveyard, attribute: DARK, race: Fiend}
  - limit: turn
    cost: {forgo: attack, with: self}
    target: {kind: monster, face: up}
    do: {banish: {of: target, face: up}}
