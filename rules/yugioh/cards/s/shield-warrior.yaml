name: Shield Warrior
effects:
  - quick: true
    when: damage-calculation
    from: graveyard
    if: {exists: {side: you, would-lose-battle: true}}
    cost: {banish: self}
    do: {apply: {to: {side: you, kind: monster}, immune: {against: destruction, cause: battle}, until: damage-step}}
errata:
  - from: unknown
    erratum: It can be used even if no monster would be destroyed.
    revise: {1: {if: null}}
