name: Crystal Beast Topaz Tiger
being: {kind: spell, subtype: continuous}
effects:
  - {if: [{during: damage-step}, {battling-as: attacker}, {attack: on-a-card}], continuous: {gain: {atk: 400}}}
  - use: crystal-beast
