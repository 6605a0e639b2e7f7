name: Cyberdark Edge
effects:
  - when: {summoned: self, how: normal}
    target: {from: graveyard, race: Dragon, level: {max: 3}}
    do: {equip: target}
  - use: holds-a-monster
  - continuous: {direct-attack: true}
  - automatic: true
    when: {damage-calculation: self}
    if: [{attack: direct}, {exists: {side: opponent, kind: monster}}]
    do: {apply: {fix: {atk: {atk: self, half: true}}, until: damage-calculation}}
  - use: held-stand-in
