name: Trojan Gladiator Beast
effects:
  - do: {special-summon: {from: hand, archetype: Gladiator Beast}, onto: opponent, then: {draw: 1, required: true}}
