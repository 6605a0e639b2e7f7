name: Time Machine
effects:
  - when: {destroyed-by-battle: any, to: graveyard}
    if: {exists: {of: subject, summonable: true}}
    do:
      pick: {of: subject, summonable: true, count: 1}
      as: fallen
      and:
        - special-summon: {of: fallen, past: {destroyed: any, was: attack, within: stay}}
          position: attack
          onto: {controller: fallen}
          else: {special-summon: fallen, position: defense, onto: {controller: fallen}}
