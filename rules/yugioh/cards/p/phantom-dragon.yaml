name: Phantom Dragon
effects:
  - {when: {summoned: any, how: special, by: opponent}, from: hand, optional: true, if: {not: {during: damage-step}}, do: {special-summon: self}}
  - continuous: {blocks: {zone: monsters, count: 2}}
  - from: [hand, graveyard, banished, deck]
    always: true
    if: {compare: {free-slots: monsters}, max: 2}
    continuous: {cannot: special-summon-face-up}
  - {from: hand, always: true, if: {not: {room: monsters}}, continuous: {cannot: normal-summon}}
