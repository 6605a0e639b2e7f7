name: Diabolos, King of the Abyss
limits: no-special-summon
effects:
  - {from: hand, always: true, continuous: {tributes: {each: {attribute: DARK}, or-set: true, only: true}}}
  - continuous: {cannot: tribute-by-effect}
  - when: {about-to-draw: opponent}
    limit: turn
    do: {look: {top: 1, side: opponent}, as: seen, and: {to-deck: seen, place: either}}
