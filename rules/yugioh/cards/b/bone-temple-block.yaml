name: Bone Temple Block
effects:
  - if: {exists: {from: hand}}
    targets:
      theirs: {from: graveyard, side: opponent, level: {max: 4}, summonable: true}
      yours: {from: graveyard, level: {max: 4}, summonable: true, chooser: opponent}
    do:
      discard: {count: 1}
      then:
        - special-summon: theirs
          as: risen
          required: true
          and: &doom {later: {when: end-phase, next: true, do: {destroy: {of: risen, face: up}}}}
        - {who: opponent, special-summon: yours, as: risen, and: *doom}
