name: Jade Knight
effects:
  - if: {is: {position: attack}}
    continuous: {to: {side: you, race: Machine, atk: {max: 1200}}, immune: {against: destruction, cause: effect, by-card: {kind: trap}}}
  - name: search
    when: {destroyed-by-battle: self}
    from: graveyard
    if: {any: [{battling-as: attacker}, {not: {attack: set}}]}
    optional: true
    do: {to-hand: {from: deck, attribute: LIGHT, race: Machine, level: 4}}
errata:
  - from: unknown
    erratum: It searches also when it was attacked face-down.
    revise: {search: {if: null}}
