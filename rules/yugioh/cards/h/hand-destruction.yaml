name: Hand Destruction
effects:
  - if:
      - &yours {compare: {count: {from: hand, except: self}}, min: 2}
      - &theirs {compare: {count: {from: hand, side: opponent}}, min: 2}
      - {compare: {count: {from: deck}}, min: 2}
      - {compare: {count: {from: deck, side: opponent}}, min: 2}
      - may: draw
    do: {if: [*yours, *theirs], do: {who: both, send: {from: hand, count: 2}, and: {draw: 2}}}
errata:
  - from: unknown
    erratum: The draw comes after the cards are sent, so their "when" effects miss the timing.
    revise: {1: {do: {if: [*yours, *theirs], do: {who: both, send: {from: hand, count: 2}, then: {draw: 2}}}}}
