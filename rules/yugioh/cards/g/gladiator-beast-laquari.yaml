name: Gladiator Beast Laquari
nicknames: laquari
effects:
  - {if: {is: {noted: warmed-up}}, continuous: {original: {atk: 2100}}}
  - {use: tag-out}
