name: Supay
effects:
  - when: {sent-to-graveyard: self, from: field, cause: effect}
    from: graveyard
    optional: true
    do:
      special-summon: {from: deck, name: Oracle of the Sun}
      as: oracle
      and:
        - apply: {to: oracle, fix: {atk: {atk: oracle, times: 2}}, note: on-loan}
        - later: {when: end-phase, until: turn, do: {to-hand: {of: oracle, noted: on-loan}}}
