name: Tuner's Scheme
effects:
  - when: {summoned: {subtype: synchro, yours: false}, how: special}
    if: {room: monsters}
    target: {of: subject, subtype: synchro, yours: false, count: 1}
    do: {bind: {of: target, face: up}}
  - continuous: {to: host, control: you, instead: {of: going-to-graveyard, how: destroyed, goes: banished}}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
