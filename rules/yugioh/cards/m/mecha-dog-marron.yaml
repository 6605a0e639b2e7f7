name: Mecha-Dog Marron
effects:
  - {name: battle, when: {destroyed-by-battle: self}, from: graveyard, do: {damage: 1000, player: both}}
  - name: other
    when: {sent-to-graveyard: self, how: destroyed, from: field, cause: [effect, rule, substitute]}
    from: graveyard
    do: {damage: 1000}
