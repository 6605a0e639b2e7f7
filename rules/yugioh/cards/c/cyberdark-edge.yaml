name: Cyberdark Edge
known-wrong: Its equipped monster is destroyed in its place at damage calculation here, though by its ruling that waits for the end of the damage step.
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
  - continuous: {instead: {of: destruction, cause: battle, do: {destroy: {attached-to: self, equipped-by: self}}}}
