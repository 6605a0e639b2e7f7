name: Victory Viper XX03
effects:
  - when: {destroys-by-battle: self}
    one-of:
      - {name: gain, do: {apply: {gain: {atk: 400}}}}
      - {name: destroy, target: {kind: [spell, trap], face: up}, do: {destroy: target}}
      - name: token
        do:
          summon-token: Option Token
          if: {is: {face: up}}
          as: option
          and:
            - {bind: self, card: option}
            - apply:
                to: option
                effects:
                  - always: true
                    continuous:
                      last: {atk: {atk: host}, def: {def: host}, level: {level: host}}
                      becomes: {race: {of: host}, attribute: {of: host}}
                  - {automatic: true, always: true, if: {none: host}, do: {destroy: self}}
