name: Decoy Dragon
effects:
  - when: {attacked: self}
    target: {from: graveyard, race: Dragon, level: {min: 7}}
    do: {special-summon: target, as: guard, and: {redirect-attack: guard, at-once: true}}
