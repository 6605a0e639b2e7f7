name: Colosseum - Cage of the Gladiator Beasts
counter: colosseum
effects:
  - {when: {summoned: any, how: special, from: deck}, from: spells, do: {add-counter: colosseum}}
  - continuous: {to: {kind: monster, archetype: Gladiator Beast}, gain: {atk: &each {counters: colosseum, times: 100}, def: *each}}
  - continuous:
      instead: {of: destruction, cause: effect, optional: true, do: {discard: {name: Colosseum - Cage of the Gladiator Beasts}}}
