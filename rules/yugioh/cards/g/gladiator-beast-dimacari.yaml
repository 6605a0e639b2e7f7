name: Gladiator Beast Dimacari
nicknames: dimacari
effects:
  - {if: {is: {noted: warmed-up}}, continuous: {attacks: 2}}
  - {use: tag-out}
