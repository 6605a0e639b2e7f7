name: Spark Blaster
needs-history: how often it has been used
effects:
  - {use: equip-spell, to: {name: Elemental HERO Sparkman}}
  - from: spells
    target: {kind: monster, face: up}
    pledge: {apply: {note: {shots: {noted: shots, plus: 1}}}}
    do: {change-position: {of: target, face: up}}
  - {automatic: true, always: true, when: {resolved: self}, if: {compare: {noted: shots}, min: 3}, do: {destroy: self}}
