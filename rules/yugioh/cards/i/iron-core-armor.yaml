name: Iron Core Armor
effects:
  - {use: equip-spell, to: {archetype: Koa'ki Meiru}}
  - automatic: true
    when: {damage-calculation: host}
    do: {apply: {to: victim, gain: {atk: {level: host, times: -100}}, until: damage-calculation}}
  - {if: {during: end}, continuous: {to: host, instead: {of: destruction, optional: true, do: {send: self}}}}
