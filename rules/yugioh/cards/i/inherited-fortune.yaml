name: Inherited Fortune
effects:
  - if: {happened: {destroyed: {archetype: Fortune Lady}, player: you, from: monsters, was: face-up}}
    do:
      later:
        when: {standby-phase: you}
        next: true
        chain: true
        do: {special-summon: {from: hand, archetype: Fortune Lady, count: {max: 2}}}
