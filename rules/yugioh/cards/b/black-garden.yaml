name: Black Garden
effects:
  - name: token
    when:
      summoned: &others {not: {past: {summoned: any, by-card: {card: {name: Black Garden}}}}}
      how: [normal, special]
    from: field
    do:
      - &halve {for-each: {of: subject, face: up}, do: {apply: {to: it, fix: {atk: {atk: it, half: true}}}}}
      - {summon-token: Rose Token, onto: opponent, position: attack, if: {exists: {of: subject, side: you}}}
      - {summon-token: Rose Token, position: attack, owner: opponent, if: {exists: {of: subject, side: opponent}}}
  - name: revive
    from: field
    if: [{exists: &plants {kind: monster, race: Plant}}, {none: {name: Field Barrier, negated: false}}]
    target: {from: graveyard, kind: monster, summonable: true, atk: {atk: *plants}}
    do:
      - {pick: {of: target, atk: {atk: *plants}}, as: equal, required: false}
      - destroy: {any: [*plants, {not: {except: self}}], count: all}
        then: {special-summon: target, if: [{none: *plants}, {none: self}, {any: [{exists: equal}, changed-total=summons]}]}
errata:
  - from: unknown
    erratum: It needs a face-up monster to halve, and that monster's controller summons the token.
    revise:
      token:
        when: {summoned: {<<: *others, face: up}, how: [normal, special]}
        do:
          <<: *halve
          then: {who: {controller: subject}, summon-token: Rose Token, onto: opponent, position: attack}
