name: Amplifier
effects:
  - {always: true, target: {kind: monster, face: up, name: Jinzo}, do: {equip: self, to: target}}
  - {always: true, continuous: {to: host, effects-of: {card: self, named: lock}}}
  - {automatic: true, always: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - name: lock
    from: monsters
    continuous:
      - {to: {from: spells, side: opponent, kind: trap}, cannot: activate}
      - {to: {from: hand, side: opponent, kind: trap}, cannot: activate-card}
      - {to: {side: opponent, kind: trap}, negated: true}
      - silence: {kind: trap, from: field, by: opponent}
