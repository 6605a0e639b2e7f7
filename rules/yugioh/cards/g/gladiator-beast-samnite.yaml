name: Gladiator Beast Samnite
nicknames: samnite
effects:
  - use: tagged-in
    name: search
    when: {destroys-by-battle: self, to: graveyard}
    optional: true
    do: {to-hand: {from: deck, archetype: Gladiator Beast}}
  - {use: tag-out}
errata:
  - from: unknown
    erratum: Being negated makes it forget that another Gladiator Beast summoned it.
    revise: {search: {if: {is: {noted: warmed-up}}}}
