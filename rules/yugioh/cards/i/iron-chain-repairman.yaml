name: Iron Chain Repairman
effects:
  - {name: damage, when: {destroys-by-battle: self, to: graveyard}, do: {damage: 300}}
  - name: revive
    limit: turn
    cost: {forgo: attack, with: self}
    target: {from: graveyard, archetype: Iron Chain, level: {max: 4}, not: {name: Iron Chain Repairman}}
    do: {special-summon: target}
