name: Arcana Force VI - The Lovers
effects:
  - use: arcana-force
  - {use: double-tribute, name: heads, of: {archetype: Arcana Force}, if: {is: {noted: heads}}}
  - name: tails
    if: {is: {noted: tails}}
    continuous:
      player: both
      cannot: normal-summon
      to: {from: hand, side: both, archetype: Arcana Force, where: {exists: {kind: monster, being-tributed: true}}}
