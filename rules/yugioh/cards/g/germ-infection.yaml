name: Germ Infection
needs-history: how many standby phases it has stayed for
effects:
  - {use: equip-spell, to: {not: {race: Machine}}}
  - automatic: true
    when: standby-phase
    from: spells
    if: {turn: {controller: host}}
    do: {apply: {note: {infection: {noted: infection, plus: 300}}}}
  - continuous: {to: host, gain: {atk: {noted: infection, times: -1}}}
