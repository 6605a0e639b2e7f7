name: Adhesion Trap Hole
effects:
  - when: {summoned: {face: up}, by: opponent}
    do: {apply: {to: {of: subject, face: up}, halves: {atk: original}}}
errata:
  - from: unknown
    erratum: It halves the original ATK once, as it resolves, and later effects work from that.
    revise: {1: {do: {for-each: {of: subject, face: up}, do: {apply: {to: it, original: {atk: {atk: it, value: original, half: true}}}}}}}
