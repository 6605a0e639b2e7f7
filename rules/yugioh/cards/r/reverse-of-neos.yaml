name: Reverse of Neos
effects:
  - when:
      - {destroyed: &neos {archetype: Neos, subtype: fusion}, from: monsters, was: face-up, player: you}
      - {destroyed-by-battle: *neos, player: you}
    do:
      special-summon: {from: deck, name: Elemental HERO Neos}
      position: attack
      with: {gain: {atk: 1000}}
      as: neos
      and: {later: {when: end-phase, do: {destroy: {of: neos, face: up}}}}
