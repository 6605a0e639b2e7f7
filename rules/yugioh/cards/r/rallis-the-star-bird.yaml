name: Rallis the Star Bird
effects:
  - {if: {during: damage-step}, continuous: {gain: {atk: {level: {of: opposing-battler, face: up}, times: 200}}}}
  - when: {battle-ends: self}
    if: {battling-as: attacker}
    do: {banish: self, as: away, and: {later: {when: {battle-phase-begins: you}, next: true, do: {bring-back: away}}}}
