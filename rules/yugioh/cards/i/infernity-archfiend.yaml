name: Infernity Archfiend
effects:
  - name: summon
    when: {drawn: you}
    from: hand
    optional: true
    if: [{none: {from: hand, except: subject}}, {room: monsters}, {is: {summonable: true}}]
    cost: {reveal: self}
    note: Once shown it is no hidden trigger, so two copies that are drawn together may both be chained.
    do: {do: {special-summon: self}}
  - name: search
    when: {summoned: self, how: special}
    optional: true
    if: &handless {none: {from: hand}}
    do: {to-hand: {from: deck, archetype: Infernity}, if: *handless, required: true}
