name: Gladiator Beast Hoplomus
nicknames: [hoplomus, hoplo]
effects:
  - {if: {is: {noted: warmed-up}}, continuous: {original: {def: 2400}}}
  - {use: tag-out}
