name: Debris Dragon
nicknames: debris
effects:
  - {always: true, continuous: {synchro-only: {for: {race: Dragon}, with: {not: {level: 4}}}}}
  - when: {summoned: self, how: normal}
    optional: true
    target: {from: graveyard, atk: {max: 500}}
    do: {special-summon: target, position: attack, with: {negated: true}}
