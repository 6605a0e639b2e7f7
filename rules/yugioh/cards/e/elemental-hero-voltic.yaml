name: Elemental HERO Voltic
effects:
  - when: {deals-battle-damage: self}
    optional: true
    target: {from: banished, kind: monster, archetype: Elemental HERO}
    do: {special-summon: target}
