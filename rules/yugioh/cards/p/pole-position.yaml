name: Pole Position
effects:
  - automatic: true
    note: The lead is worked out anew after each change, so a spell that gives a monster the lead starts an endless loop.
    if:
      exists:
        kind: monster
        face: up
        not: {noted-here: in-the-lead}
        where: {compare: {atk: candidate}, min: &most {atk: {kind: monster, face: up}, value: highest}}
    do:
      - {pick: {kind: monster, face: up, highest: atk, count: all}, as: leaders}
      - apply: {to: {of: leaders, not: {noted-here: in-the-lead}}, note: in-the-lead, until: {no-longer: {compare: {atk: it}, min: *most}}}
  - continuous: {to: {noted-here: in-the-lead}, immune: {against: effects, by-card: {kind: spell}}}
  - automatic: true
    from: field
    when: {leaves-field: self, was: active}
    do: {destroy: {kind: monster, face: up, highest: atk, count: all}}
