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
errata:
  - until: 2010-08-31
    erratum: It cannot be used when both monsters are destroyed.
    revise: {1: {if: [{exists: {of: subject, summonable: true}}, {compare: {count: subject}, equals: 1}]}}
