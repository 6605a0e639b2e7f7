name: Manga Ryu-Ran
limits: [no-normal-summon, own-way-first]
effects:
  - {use: first-toon, cost: {tribute: {count: {number: {level: self, minus: 3}, over: 2, at-least: 0, at-most: 2}}}}
errata:
  - from: 2020-05-15
    erratum: It needs two tributes whatever its level in the hand.
    effects: [{use: first-toon, cost: {tribute: {count: 2}}}]
  - from: unknown
    erratum: It may attack in the turn in which it is flip summoned.
    revise: {2: {if: {is: {past: {summoned: any, how: special, within: [turn, face-up]}}}}}
