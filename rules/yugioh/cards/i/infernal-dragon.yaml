name: Infernal Dragon
effects:
  - name: destroy
    when: end-phase
    if: {is: {past: {attack-declared: any, within: [turn, face-up]}}}
    do: {destroy: {of: self, face: up}}
  - name: return
    when: {sent-to-graveyard: self, how: destroyed, from: field}
    from: graveyard
    optional: true
    cost: {tribute: {kind: monster}}
    do: {special-summon: self}
