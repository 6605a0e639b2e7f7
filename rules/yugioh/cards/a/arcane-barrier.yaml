name: Arcane Barrier
counter: spell
most-counters: 4
effects:
  - {automatic: true, when: {destroyed: any, race: Spellcaster, from: monsters, was: face-up}, do: {add-counter: spell}}
  - from: spells
    if: {is: {counters: spell}}
    cost: [{send: self}, {send: {side: you, kind: monster, race: Spellcaster, face: up}}]
    do: {draw: {counters: spell, value: last}}
