name: Dark Magician of Chaos
nicknames: dmoc
effects:
  - name: recover
    when: {summoned: self, how: [normal, special]}
    optional: true
    target: {from: graveyard, kind: spell}
    do: {to-hand: target}
  - name: banish
    automatic: true
    when: {loses-battle: any}
    if: {exists: {of: opposing-battler, doomed: true}}
    outlasts: after-battle-damage
    do: {apply: {to: opposing-battler, instead: {of: going-to-graveyard, cause: battle, goes: banished}, until: turn}}
  - {always: true, from: [monsters, spells], continuous: {instead: {of: leaving-the-field, goes: banished}}}
errata:
  - from: 2015-11-12
    erratum: The spell comes back in the end phase, once per turn by name, and a trigger banishes the beaten monster.
    revise:
      recover:
        when: end-phase
        if: {is: {past: {summoned: any, how: [normal, special], within: [turn, face-up]}}}
        limit: {per: turn, by-name: true}
      banish: {automatic: null, outlasts: null, when: {battled: self}, do: {banish: opposing-battler}}
