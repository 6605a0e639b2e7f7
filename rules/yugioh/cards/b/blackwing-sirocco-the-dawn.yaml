name: Blackwing - Sirocco the Dawn
nicknames: sirocco
effects:
  - from: hand
    if: [{none: {side: you, kind: monster}}, {exists: {side: opponent, kind: monster}}]
    continuous: {tributes: {count: 0, or-set: true}}
  - during: main
    limit: turn
    if: {any: [{compare: {count: {kind: monster, archetype: Blackwing}}, min: 2}, empty-gain=allowed]}
    target: {side: you, kind: monster, archetype: Blackwing}
    pledge:
      - apply: {to: target, note: chosen-to-attack, until: turn}
      - apply: {to: {side: you, not: {noted-here: chosen-to-attack}}, cannot: attack, until: turn}
    do: {apply: {to: target, gain: {atk: {atk: {kind: monster, archetype: Blackwing, except: target}}}, until: turn}}
