name: Arcane Apprentice
effects:
  - whenever: {used-as-material: self, how: synchro}
    from: graveyard
    optional: true
    do: {to-hand: {from: deck, name: Assault Mode Activate}}
