name: Bubble Crash
effects:
  - if:
      any:
        - {compare: {count: &own {from: [hand, field], side: you, except: self}}, min: 6}
        - {compare: {count: {from: [hand, field], side: opponent}}, min: 6}
    do: {who: both, send: {<<: *own, count: {count: *own, minus: 5, at-least: 0}}}
errata:
  - until: 2005-08-31
    erratum: It counts itself among the six cards, though it cannot send itself.
    revise:
      1:
        if:
          any:
            - {compare: {count: &all {from: [hand, field], side: you}}, min: 6}
            - {compare: {count: {from: [hand, field], side: opponent}}, min: 6}
        do: {who: both, send: {<<: *own, count: {count: *all, minus: 5, at-least: 0}}}
  - from: unknown
    erratum: It counts itself among the cards of its controller.
    revise:
      1:
        if: {any: [{compare: {count: &all {from: [hand, field], side: you}}, min: 6}, {compare: {count: {from: [hand, field], side: opponent}}, min: 6}]}
        do: {who: both, send: {<<: *own, count: {count: *all, minus: 5, at-least: 0}}}
