name: Rise of the Snake Deity
effects:
  - when:
      - {destroyed: &king {name: Vennominon the King of Poisonous Snakes}, from: field, was: face-up, player: you}
      - {destroyed-by-battle: *king, player: you}
    do: {special-summon: {from: [hand, deck], name: Vennominaga the Deity of Poisonous Snakes}}
errata:
  - from: 2011-10-04
    erratum: Destruction by battle no longer counts.
    revise: {1: {when: {destroyed: *king, from: field, was: face-up, player: you, cause: [effect, rule, cost]}}}
