name: Elemental HERO Knospe
effects:
  - {when: {deals-battle-damage: self}, do: {apply: {gain: {atk: 100, def: -100}}}}
  - if: {exists: {side: you, kind: monster, archetype: Elemental HERO, except: self}}
    continuous: {cannot: be-attacked, direct-attack: true}
