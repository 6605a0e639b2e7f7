name: Vicious Claw
effects:
  - continuous:
      to: host
      gain: {atk: 300}
      instead:
        of: destruction
        cause: battle
        do:
          pick: victim
          as: foe
          and:
            later:
              when: battle-ends
              do:
                to-hand: self
                and:
                  apply: {player: you, to: {from: hand, name: Vicious Claw}, cannot: [activate, set-card, pay-with], until: turn}
                then:
                  destroy: {kind: monster, except: foe}
                  and: {damage: 600, then: {summon-token: Evil Token, onto: opponent}}
errata:
  - from: unknown
    erratum: 'It returns at once, and may then pay a cost.'
    revise:
      1:
        continuous:
          to: host
          gain: {atk: 300}
          instead:
            of: destruction
            cause: battle
            do:
              to-hand: self
              and: {apply: {player: you, to: {from: hand, name: Vicious Claw}, cannot: [activate, set-card], until: turn}}
              then:
                destroy: {kind: monster, except: victim}
                and: {damage: 600, then: {summon-token: Evil Token, onto: opponent}}
