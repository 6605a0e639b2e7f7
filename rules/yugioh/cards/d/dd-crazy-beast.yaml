name: D.D. Crazy Beast
effects:
  - continuous: {to: opposing-battler, instead: {of: going-to-graveyard, cause: battle, goes: banished}}
errata:
  - until: 2005-08-31
    erratum: It is a trigger, which banishes the monster if this card is still face-up.
    effects:
      - when: {battled: self}
        if: {exists: {of: opposing-battler, doomed: true}}
        do: {banish: opposing-battler, if: {is: {face: up}}}
  - from: unknown
    erratum: It is a trigger, which banishes the monster after damage calculation.
    effects:
      - when: {battled: self}
        if: {exists: {of: opposing-battler, doomed: true}}
        do: {banish: opposing-battler}
