name: Fox Fire
effects:
  - automatic: true
    always: true
    from: graveyard
    when: {destroyed-by-battle: self, to: graveyard}
    if: {any: [{battling-as: attacker}, {not: {attack: set}}]}
    do: {apply: {note: beaten-face-up, until: turn}}
  - {when: end-phase, from: graveyard, if: {is: {noted: beaten-face-up}}, do: {special-summon: self}}
  - continuous: {cannot: tribute-summon}
