name: Phoenix Gearfried
gemini: true
effects:
  - name: revive
    answers: {kind: spell, card-activation: true, by: opponent}
    if: &awake {is: {gemini-status: true}}
    target: {from: graveyard, subtype: gemini}
    do: {special-summon: target}
  - name: negate
    answers: {kind: [spell, trap], card-activation: true, targets: {from: monsters, kind: monster}}
    if: *awake
    cost: {send: {side: you, from: spells, face: up, any: [{equipped: true}, {subtype: equip}]}}
    do: {negate-activation: true, and: {destroy: answered}}
errata:
  - from: unknown
    erratum: Its summon is a trigger, which waits until the spell's chain has resolved.
    revise: {revive: {answers: null, whenever: {activated: {kind: spell}, how: activation, player: opponent}, optional: true}}
