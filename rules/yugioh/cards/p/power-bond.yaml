name: Power Bond
effects:
  - do:
      fusion-summon: {race: Machine}
      materials: {from: [hand, monsters]}
      as: fused
      and:
        - apply: {to: fused, effects: {always: true, continuous: {base: {atk: {atk: self, value: original, times: 2}}}}}
        - &debt {apply: {player: you, note: {debt: {atk: fused, value: original}}, until: turn}}
        - &due {later: {when: end-phase, until: turn, do: {damage: {noted: debt, player: you, own: true}, player: you}}}
errata:
  - from: unknown
    erratum: The ATK that it gives is fixed at the summon.
    revise:
      1:
        do:
          fusion-summon: {race: Machine}
          materials: {from: [hand, monsters]}
          as: fused
          and: [{apply: {to: fused, gain: {atk: {atk: fused, value: original}}}}, *debt, *due]
