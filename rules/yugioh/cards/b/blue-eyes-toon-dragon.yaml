name: Blue-Eyes Toon Dragon
limits: [no-normal-summon, own-way-first]
effects:
  - {use: first-toon, cost: {tribute: {count: 2}}}
errata:
  - from: unknown
    erratum: It may attack in the turn in which it is flip summoned.
    revise: {2: {if: {is: {past: {summoned: any, how: special, within: [turn, face-up]}}}}}
