name: Backup Soldier
effects:
  - if: {compare: {count: {from: graveyard, kind: monster}}, min: 5}
    target: {from: graveyard, kind: monster, subtype: [normal, non-effect], atk: {max: 1500}, count: {max: 3}}
    do: {to-hand: target}
