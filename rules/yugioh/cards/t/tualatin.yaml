name: Tualatin
note: It is wrongly refused if, in that battle phase, a fallen monster has been summoned again or a monster has changed sides.
effects:
  - name: summon
    when: {sent-to-graveyard: &veteran {not: {past: {arrived: any, within: [phase, duel]}}}, cause: battle, player: you}
    from: hand
    turn: opponent
    if:
      - none: {<<: *veteran, side: you, from: monsters}
      - not: {happened: {changes-control: *veteran, within: phase}}
      - {compare: &fallen {how-often: {sent-to-graveyard: *veteran, cause: battle, player: you, within: phase}}, min: 2}
      - compare: *fallen
        equals: {how-often: {leaves-field: *veteran, from: monsters, player: you, within: phase}}
    optional: true
    do: {special-summon: self, with: {note: own-effect}}
  - name: judge
    when: {summoned: self, how: special}
    if: {is: {noted: own-effect}}
    do:
      declare: attribute
      as: chosen
      and: [{apply: {note: {banned: chosen}}}, {destroy: {kind: monster, attribute: chosen, count: all}}]
  - continuous: {player: opponent, cannot: [normal-summon, special-summon], to: {from: anywhere, side: both, as-noted: {attribute: banned}}}
