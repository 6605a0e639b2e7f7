name: Yubel - The Ultimate Nightmare
limits: no-normal-summon
summoned-only: {by: {name: Yubel - Terror Incarnate}}
effects:
  - continuous: {immune: {against: destruction, cause: battle}, instead: {of: damage, cause: battle}}
  - when: {battle-ends: self}
    if: [{attack: on-a-card}, {is: {position: attack}}]
    do: [{damage: {atk: victim, value: last}}, {destroy: {of: opposing-battler, from: monsters}}]
