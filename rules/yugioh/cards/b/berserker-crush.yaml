name: Berserker Crush
effects:
  - cost: {banish: {from: graveyard, kind: monster}}
    target: {side: you, kind: monster, name: Winged Kuriboh}
    do: {apply: {to: {of: target, face: up}, fix: {atk: {atk: paid, value: printed}, def: {def: paid, value: printed}}, until: turn}}
