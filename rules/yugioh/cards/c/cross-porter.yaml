name: Cross Porter
effects:
  - name: swap
    target: {side: you, kind: monster}
    if: {exists: &spacian {from: hand, archetype: Neo-Spacian, summonable: true}}
    pledge: {pick: {of: target, face: down}, as: hidden, required: false}
    do: {send: {of: target, side: you, any: [{face: up}, {not: {except: [self, hidden]}}]}, required: false, then: {special-summon: *spacian}}
  - name: search
    when: {sent-to-graveyard: self}
    from: graveyard
    optional: true
    do: {to-hand: {from: deck, kind: monster, archetype: Neo-Spacian}}
errata:
  - from: unknown
    erratum: The sending and the summon happen at the same time.
    revise: {swap: {do: {send: {of: target, side: you}, and: {special-summon: *spacian}}}}
