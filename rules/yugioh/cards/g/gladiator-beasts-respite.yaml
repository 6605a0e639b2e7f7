name: Gladiator Beast's Respite
effects:
  - do: {to-deck: {from: hand, archetype: Gladiator Beast, except: self, count: 2}, then: {draw: 3, required: true}}
