name: Beast of the Pharaoh
effects:
  - whenever: {used-as-material: self, how: synchro}
    from: graveyard
    optional: true
    target: {from: graveyard, race: Zombie, level: {max: 4}}
    do: {special-summon: target}
