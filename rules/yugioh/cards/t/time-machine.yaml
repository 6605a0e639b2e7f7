name: Time Machine
effects:
  - when: {destroyed-by-battle: any, to: graveyard}
    if: [{exists: {of: subject, summonable: true}}, {compare: {count: subject}, equals: 1}]
    do:
      pick: {of: subject, summonable: true, count: 1}
      as: fallen
      and:
        - special-summon: {of: fallen, past: {destroyed: any, was: attack, within: stay}}
          position: attack
          onto: {controller: fallen}
          else: {special-summon: fallen, position: defense, onto: {controller: fallen}}
errata:
  - from: unknown
    erratum: It can be used even when both monsters are destroyed.
    revise: {1: {if: {exists: {of: subject, summonable: true}}}}
