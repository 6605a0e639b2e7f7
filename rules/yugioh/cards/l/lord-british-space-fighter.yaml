name: Lord British Space Fighter
effects:
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    one-of:
      - {name: attack, if: [{battling-as: attacker}, {is: {from: monsters}}], do: {attack-again: self}}
      - {name: destroy, if: {exists: {face: down}}, target: {face: down}, do: {destroy: {of: target, face: down}}}
      - {name: token, do: {summon-token: Multi Token}}
errata:
  - from: unknown
    erratum: Only its first attack can earn another.
    effects:
      - when: {destroys-by-battle: self}
        from: [field, graveyard, banished]
        one-of:
          - name: attack
            if:
              - {battling-as: attacker}
              - {is: {from: monsters}}
              - {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}
            do: {attack-again: self}
          - {name: destroy, if: {exists: {face: down}}, target: {face: down}, do: {destroy: {of: target, face: down}}}
          - {name: token, do: {summon-token: Multi Token}}
  - from: unknown
    erratum: It must survive the battle for its effect to activate.
    revise: {1: {from: field}}
