name: Solar Recharge
nicknames: recharge
effects:
  - if: {compare: {count: {from: deck}}, min: 4}
    cost: {discard: {kind: monster, archetype: Lightsworn}}
    do: [{draw: 2}, then, {mill: 2}]
