name: Gladiator Beast Darius
nicknames: darius
effects:
  - use: tagged-in
    optional: true
    target: {from: graveyard, kind: monster, archetype: Gladiator Beast}
    do:
      special-summon: target
      with: {note: warmed-up, lost-if-negated: true}
      as: revived
      and:
        - bind: revived
          if: {is: {face: up}}
          and: {apply: {to: revived, note: held-down, negated: true, until: {no-longer: {is: {face: up, negated: false}}}}}
        - apply: {to: revived, negated: true}
          if: {happened: {banished: self, by-card: {card: {name: Bottomless Trap Hole}}, within: phase}}
  - continuous: {to: {of: host, noted: held-down}, negated: true}  # amendments of format 1 count on its place
  - {automatic: true, when: {leaves-field: self}, do: {to-deck: host}}
  - {use: tag-out}
errata:
  - from: unknown
    erratum: What it revives stays negated, whatever becomes of Darius.
    revise:
      arrival:
        do:
          special-summon: target
          with: {negated: true}
          as: revived
          and: {bind: revived, if: {is: {face: up}}}
      2: null
