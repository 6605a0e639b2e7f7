name: Power Capsule
effects:
  - target: {side: you, kind: monster, name: Victory Viper XX03}
    do:
      if: {exists: {of: target, face: up}}
      required: true
      choose:
        gain: {apply: {to: target, gain: {atk: 400}}}
        destroy: {destroy: {kind: [spell, trap], face: up, except: self}}
        token:
          summon-token: Option Token
          as: option
          and:
            - {bind: target, card: option}
            - apply:
                to: option
                effects:
                  - always: true
                    continuous:
                      last: {atk: {atk: host}, def: {def: host}, level: {level: host}}
                      becomes: {race: {of: host}, attribute: {of: host}}
                  - {automatic: true, always: true, if: {none: host}, do: {destroy: self}}
