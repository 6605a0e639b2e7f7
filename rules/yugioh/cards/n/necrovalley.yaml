name: Necrovalley
nicknames: valley
remembers:
  beyond-the-valley: is exempt from Necrovalley
effects:
  - continuous:
      - {to: {archetype: Gravekeeper's}, gain: {atk: 500, def: 500}}
      - {player: both, cannot: banish, to: &buried {from: graveyard, side: both, not: {noted: beyond-the-valley}}}
      - silence: {targets: *buried}
  - if: [untargeted-graveyard=negated, {exists: *buried}]
    continuous: {silence: {card: {name: [Agido, Fiber Jar, Penguin Knight, Question]}}}
errata:
  - from: 2017-03-30
    erratum: It stops every effect that would move a card out of a graveyard, not just those that target there.
    effects:
      - continuous:
          - {to: {archetype: Gravekeeper's}, gain: {atk: 500, def: 500}}
          - {player: both, cannot: [banish, leave-graveyard], to: *buried}
          - silence: {would: {take-from: *buried}}
