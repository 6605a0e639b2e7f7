name: A Hero Emerges
effects:
  - when: {attack-declared: opponent}
    if: [{room: monsters}, {exists: {from: hand, kind: monster, summonable: true}}]
    do: {reveal: {from: hand, random: true}, as: seen, and: {special-summon: {of: seen, kind: monster}, else: {send: seen}}}
