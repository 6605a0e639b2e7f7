name: D.D. Crazy Beast
effects:
  - continuous: {to: opposing-battler, instead: {of: going-to-graveyard, cause: battle, goes: banished}}
errata:
  - from: unknown
    erratum: It is a trigger, which banishes the monster after damage calculation.
    effects:
      - when: {battled: self}
        if: {exists: {of: opposing-battler, doomed: true}}
        do: {banish: opposing-battler}
