name: Armor Breaker
effects:
  - {use: union, to: &host {race: Warrior}, cause: null}
  - &break
    name: destroy
    when: {deals-battle-damage: host, player: you}
    from: spells
    if: {is: {noted: united}}
    target: {from: field}
    do: {destroy: target}
errata:
  - from: unknown
    erratum: It stands in for its monster only against battle.
    effects: [{use: union, to: *host}, *break]
