name: Cry Havoc!
effects:
  - name: activate
  - &cry
    name: summon
    turn: you
    during: [main, main2]
    cost: {banish: {from: graveyard, kind: monster}}
    do: {normal-summon: {from: hand, kind: monster, subtype: normal}}
    on-request: true
  - {<<: *cry, from: field, quick: true, on-request: false}
