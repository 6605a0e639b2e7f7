name: Tualatin
effects:
  - name: summon
    when:
      - {sent-to-graveyard: &veteran {not: {noted: newcomer}}, cause: battle, player: you}
      - {sent-to-graveyard: {noted: abroad}, cause: battle}
    from: hand
    turn: opponent
    if:
      - none: {<<: *veteran, side: you, from: monsters}
      - none: {from: monsters, noted: abroad}
      - {compare: {noted: fallen}, min: 1}
      - {compare: {noted: escaped}, max: 0}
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
  - &watching
    automatic: true
    always: true
    from: anywhere
    turn: opponent
    during: battle
    when: [{summoned: any}, {is-set: any}, {changes-control: {not: {noted: abroad}}, player: you}]
    do: {apply: &marked {to: subject, note: newcomer, anywhere: true, even-face-down: true, until: turn}}
  - {<<: *watching, when: {changes-control: *veteran, player: opponent}, do: {apply: {<<: *marked, note: abroad}}}
  - <<: *watching
    when: [{leaves-field: *veteran, from: monsters, player: you}, {leaves-field: {noted: abroad}, from: monsters}]
    do:
      - apply: {note: {fallen: {noted: fallen, plus: 1}}, until: turn}
        if: {exists: {of: subject, from: graveyard, past: {destroyed: any, cause: battle}}}
        else: {apply: {note: {escaped: 1}, until: turn}}
      - apply: {<<: *marked, note: {newcomer: 1, abroad: 0}}
