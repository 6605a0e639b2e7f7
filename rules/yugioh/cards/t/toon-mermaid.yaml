name: Toon Mermaid
limits: [no-normal-summon, own-way-first]
effects:
  - {use: first-toon}
errata:
  - from: unknown
    erratum: It may attack in the turn in which it is flip summoned.
    revise: {2: {if: {is: {past: {summoned: any, how: special, within: [turn, face-up]}}}}}
