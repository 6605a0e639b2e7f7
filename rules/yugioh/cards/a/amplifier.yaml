name: Amplifier
known-wrong:
  with: Royal Decree
  says: Against Skill Drain and a Jinzo equipped with it, Royal Decree may be activated here, though by its ruling that would start a loop and is illegal.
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
