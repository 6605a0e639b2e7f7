name: Power Capsule
effects:
  - target: {side: you, kind: monster, name: Victory Viper XX03}
    do:
      if: {exists: {of: target, face: up}}
      choose:
        gain: &gain {apply: {to: target, gain: {atk: 400}}}
        destroy: &destroy {destroy: {kind: [spell, trap], face: up, except: self, count: 1}}
        token:
          summon-token: Option Token
          as: option
          and:
            - {bind: target, card: option}
            - apply:
                to: option
                effects:
                  - &follow
                    always: true
                    continuous:
                      last: {atk: {atk: host}, def: {def: host}, level: {level: host}}
                      becomes: {race: {of: host}, attribute: {of: host}}
                  - {automatic: true, always: true, if: {none: host}, do: {send: self}}
errata:
  - from: unknown
    erratum: Its token is destroyed when the monster goes, and does not merely vanish.
    revise:
      1:
        do:
          if: {exists: {of: target, face: up}}
          choose:
            gain: *gain
            destroy: *destroy
            token:
              summon-token: Option Token
              as: option
              and:
                - {bind: target, card: option}
                - apply: {to: option, effects: [*follow, {automatic: true, always: true, if: {none: host}, do: {destroy: self}}]}
