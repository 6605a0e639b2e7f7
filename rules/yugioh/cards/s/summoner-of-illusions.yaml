name: Summoner of Illusions
effects:
  - when: {flipped: self}
    if: {exists: {from: extra, subtype: fusion}}
    cost: {tribute: {except: self}}
    do: &summon
      special-summon: {from: extra, subtype: fusion}
      with: {note: illusion}
      as: guest
      and: {later: {when: end-phase, until: turn, do: {destroy: {of: guest, noted: illusion}}}}
errata:
  - from: 2012-09-29
    erratum: The tribute is no cost, but a part of the effect.
    revise: {1: {if: null, cost: null, do: {tribute: {except: self}, and: *summon}}}
