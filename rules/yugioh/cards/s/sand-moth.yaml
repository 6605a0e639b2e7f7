name: Sand Moth
effects:
  - when: {sent-to-graveyard: self, how: destroyed, from: monsters}
    from: graveyard
    if: {is: {not: {past: {sent-to-graveyard: any, was: face-up}}}}
    do: {special-summon: self, with: {original: {atk: 2000, def: 1000}}}
errata:
  - from: unknown
    erratum: The switch does not hold while its effects are negated.
    revise: {1: {do: {special-summon: self, with: {effects: {continuous: {original: {atk: 2000, def: 1000}}}}}}}
