name: Serial Spell
effects:
  - answers: {by: you, kind: spell, card-activation: true, card: {subtype: normal}}
    cost: {discard: {except: self, count: all}, to: graveyard}
    do: {perform: answered, required: false}
