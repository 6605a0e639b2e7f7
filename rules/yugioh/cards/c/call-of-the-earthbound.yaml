name: Call of the Earthbound
effects:
  - when: {attack-declared: opponent}
    do:
      redirect-attack: direct
      if: &passes {exists: {of: attacker, granted: direct-attack}}
      optional: true
      else: {redirect-attack: {side: you, kind: monster}}
errata:
  - from: unknown
    erratum: It can be activated only if there is more than one target to pick from.
    revise: {1: {if: {any: [*passes, {compare: {count: {side: you, kind: monster}}, min: 2}]}}}
