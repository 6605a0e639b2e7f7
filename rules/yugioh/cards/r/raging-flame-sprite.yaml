name: Raging Flame Sprite
effects:
  - continuous: {direct-attack: true}
  - {name: grow, automatic: true, when: {deals-battle-damage: self}, if: {attack: direct}, do: {apply: {gain: {atk: 1000}}}}
errata:
  - from: unknown
    erratum: Its gain is a trigger, which starts a chain.
    revise: {grow: {automatic: null}}
