name: Cybernetic Zone
effects:
  - target: {side: you, race: Machine, subtype: fusion, face: up}
    do:
      banish: {of: target, face: up}
      as: away
      and:
        later:
          when: end-phase
          do:
            bring-back: away
            as: back
            and:
              - apply: {to: back, fix: {atk: {atk: back, times: 2}}}
              - later: {when: {standby-phase: you}, do: {destroy: {of: back, face: up}}}
