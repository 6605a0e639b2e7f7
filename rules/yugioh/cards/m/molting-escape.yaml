name: Molting Escape
needs-history: how often it has saved its monster
effects:
  - {use: equip-spell, to: {race: Reptile}}
  - if: {none: {of: host, noted: molted}}
    continuous:
      to: host
      instead:
        of: destruction
        cause: battle
        do: [{apply: {to: host, note: molted, until: turn}}, {apply: {to: host, note: molting, until: damage-step}}]
  - when: {battle-ends: host}
    from: spells
    if: {exists: {of: host, noted: molting}}
    do: {apply: {note: {growth: {noted: growth, plus: 300}}}}
  - continuous: {to: host, gain: {atk: {noted: growth}}}
