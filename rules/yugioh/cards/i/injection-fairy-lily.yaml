name: Injection Fairy Lily
nicknames: lily
effects:
  - quick: true
    when: {damage-calculation: self}
    limit: damage-step
    cost: {pay-life: 2000}
    do: {apply: {gain: {atk: 3000}, until: damage-step}}
errata:
  - from: unknown
    erratum: Its gain lasts for damage calculation only.
    revise: {1: {do: {apply: {gain: {atk: 3000}, until: damage-calculation}}}}
