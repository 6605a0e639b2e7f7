name: Spirit of the Pharaoh
limits: no-normal-summon
summoned-only: {by: {name: The First Sarcophagus}}
effects:
  - when: {summoned: self, how: special}
    optional: true
    target: {from: graveyard, race: Zombie, subtype: normal, level: {max: 2}, count: {max: 4}}
    do: {special-summon: target}
