name: Fusion Recovery
effects:
  - targets:
      spell: {from: graveyard, name: Polymerization}
      material: {from: graveyard, kind: monster, past: {used-as-material: any, how: fusion, within: stay}}
    do: {to-hand: target}
