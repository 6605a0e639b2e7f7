name: Command Knight
effects:
  - continuous: {to: {side: you, race: Warrior}, gain: {atk: 400}}
  - if: [&company {exists: {side: you, kind: monster, except: self}}, {is: {not: {equipped-with: {name: Raregold Armor}}}}]
    continuous: {cannot: be-attacked}
errata:
  - from: unknown
    erratum: Raregold Armor does not open it to attack.
    revise: {2: {if: *company}}
