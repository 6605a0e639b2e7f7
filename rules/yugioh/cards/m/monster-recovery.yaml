name: Monster Recovery
effects:
  - if: [{exists: {from: hand, except: self}}, {none: {from: hand, owned-by: opponent}}]
    target: {side: you, kind: monster}
    do:
      to-deck: target
      and: {to-deck: {from: hand, count: all}, as: back, then: {draw: {count: back}}}
errata:
  - from: unknown
    erratum: Its target must be a monster that you own.
    revise: {1: {target: {side: you, kind: monster, owned-by: you}}}
