name: Consecrated Light
nicknames: [consecrated, con light]
effects:
  - continuous:
      - immune: {against: destruction, cause: battle, other: {attribute: DARK}}
      - instead: {of: damage, cause: battle, other: {attribute: DARK}}
      - {to: {attribute: DARK}, cannot: declare-attack}
  - if: {is: {being-tributed: false}}
    continuous: {player: both, cannot: [normal-summon, special-summon], to: {from: anywhere, attribute: DARK, hidden: true}}
errata:
  - from: unknown
    erratum: It cannot be tributed to summon a DARK monster.
    revise: {2: {if: null}}
