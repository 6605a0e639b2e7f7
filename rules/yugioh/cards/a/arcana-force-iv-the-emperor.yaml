name: Arcana Force IV - The Emperor
effects:
  - use: arcana-force
  - {name: heads, if: {is: {noted: heads}}, continuous: {to: {side: you, kind: monster, archetype: Arcana Force}, gain: {atk: 500}}}
  - {name: tails, if: {is: {noted: tails}}, continuous: {to: {side: you, kind: monster, archetype: Arcana Force}, gain: {atk: -500}}}
