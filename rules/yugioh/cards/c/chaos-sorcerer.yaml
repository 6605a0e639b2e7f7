name: Chaos Sorcerer
nicknames: [sorc, chaos sorc, sorcerer]
limits: [no-normal-summon, own-way-first]
effects:
  - procedure: own
    cost: [{banish: {from: graveyard, attribute: LIGHT}}, {banish: {from: graveyard, attribute: DARK}}]
  - limit: turn
    if: {is: {not: {past: [attack-declared, attack-undone]}}}
    target: {kind: monster, face: up}
    pledge: {apply: {cannot: attack, until: turn}}
    do: {banish: {of: target, face: up}}
