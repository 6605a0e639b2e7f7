name: Gladiator Beast Alexander
summoned-only: {by: {name: Gladiator Beast Dimacari}}
effects:
  - {if: {is: {summoned: special}}, continuous: {immune: {against: effects, by-card: {kind: spell}}}}
  - {use: tag-out}
