name: Summon Reactor ・SK
effects:
  - name: damage
    when: {summoned: any, player: opponent}
    limit: turn
    if: {is: {except: subject}}
    do: [{damage: 800}, {apply: {note: fired, until: turn}}]
  - name: negate
    when: {attack-declared: opponent}
    optional: true
    limit: turn
    if: {is: {noted: fired}}
    target: attacker
    do: negate-attack
  - name: combine
    cost:
      - send: self
      - send: {side: you, kind: monster, face: up, name: Trap Reactor ・Y FI}
      - send: {side: you, kind: monster, face: up, name: Spell Reactor ・RE}
    do: {special-summon: {from: [hand, deck, graveyard], name: Flying Fortress SKY FIRE}}
errata:
  - from: unknown
    erratum: It must still be on the field to deal its damage.
    revise: {damage: {do: [{damage: 800, if: {exists: self}}, {apply: {note: fired, until: turn}}]}}
