name: Battle-Scarred
effects:
  - {target: {side: you, kind: monster, archetype: Archfiend}, do: {bind: {of: target, face: up}}}
  - automatic: true
    from: field
    during: standby
    when: {pays-life: any, by-card: {card: {not: {except: host}}}}
    do: {who: opponent, pay-life: that-much, if: {compare: {life: you}, above: that-much}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
