name: Silent Magician LV4
counter: spell
most-counters: 5
effects:
  - {automatic: true, when: {drawn: opponent}, do: {add-counter: spell}}
  - continuous: {gain: {atk: {counters: spell, times: 500}}}
  - use: level-up
    into: Silent Magician LV8
    if: [&full {compare: {counters: spell}, min: 5}, &earlier {not: {happened: {counter-added: self}}}, {is: {not: {noted: too-late}}}]
  - {automatic: true, always: true, when: {turn-ends: you}, if: [*full, *earlier], do: {apply: {note: too-late, until: {no-longer: *full}}}}
