name: Destiny HERO - Captain Tenacious
needs-history: which monsters were destroyed by battle while it was there
effects:
  - automatic: true
    when: {destroyed-by-battle: {archetype: Destiny HERO, yours: true}}
    do: {apply: {to: subject, note: fallen, until: {end-of: standby-phase, turn: you, no-longer: {is: {face: up}}}}}
  - when: {standby-phase: you}
    optional: true
    target: {from: graveyard, archetype: Destiny HERO, noted: fallen}
    do: {special-summon: target}
