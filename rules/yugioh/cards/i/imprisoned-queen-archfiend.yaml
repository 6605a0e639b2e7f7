name: Imprisoned Queen Archfiend
effects:
  - {automatic: true, always: true, when: {standby-phase: you}, do: {upkeep: {pay-life: 1000}, forced: true}}
  - when: {standby-phase: you}
    from: graveyard
    if: &home {exists: {name: Pandemonium}}
    target: {kind: monster, race: Fiend, level: {max: 4}}
    do: {apply: {to: target, gain: {atk: 1000}, until: turn}, if: [*home, {exists: self}]}
