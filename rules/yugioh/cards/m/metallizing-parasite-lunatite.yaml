name: Metallizing Parasite - Lunatite
effects:
  - {use: union, to: {kind: monster}}
  - {from: spells, if: {is: {noted: united}}, continuous: {to: host, immune: {against: effects, by: opponent, by-card: {kind: spell}}}}
