name: Alien Mother
needs-history: which monsters it has summoned
effects:
  - automatic: true
    when: {destroys-by-battle: self, to: graveyard}
    if: {compare: {counters: A, on: victim, value: last}, min: 1}
    do: {apply: {to: victim, note: infested, until: turn}}
  - when: battle-phase-ends
    if: {exists: &slain {from: graveyard, side: both, noted-here: infested}}
    do:
      special-summon: {<<: *slain, count: as-many}
      with: {note: brood}
      as: raised
      and:
        later:
          when: {leaves-field: self, was: active}
          until: {no-longer: {is: {face: up}}}
          do: {destroy: {of: raised, noted: brood}}
