name: Witch Doctor of Sparta
effects:
  - {when: {summoned: {except: self}, how: special, from: deck}, do: {damage: 500}}
errata:
  - from: unknown
    erratum: It must still be face-up as its effect resolves.
    revise: {1: {do: {damage: 500, if: {is: {face: up}}}}}
