name: Guardian Elma
effects:
  - from: anywhere
    always: true
    even-face-down: true
    if: {none: {side: you, name: Butterfly Dagger - Elma, not: {attached-to: {being-tributed: true}}}}
    continuous: {cannot: [normal-summon, flip-summon, special-summon]}
  - when: {summoned: self, how: [normal, special]}
    optional: true
    target: {from: graveyard, subtype: equip, could-equip: self}
    do: {equip: target, if: {is: {face: up}}, required: true}
