name: Prohibition
known-wrong:
  says: A Drill Warrior that was on the field when it was named stays banished here, though by its ruling it returns.
  with: Drill Warrior
needs-history: which name was declared
effects:
  - cost: {declare: name, except: [A Legendary Ocean, Cyber Harpie Lady, Harpie Lady 1, Harpie Lady 2, Harpie Lady 3], as: called}
    pledge: {apply: {note: {banned: called}}}
    do:
      - {for-each: {except: self}, required: false, do: {apply: &exempt {to: it, note: exempt, even-face-down: true, into-graveyard: true}}}
      - {for-each: {from: graveyard, side: both, name: called}, required: false, do: {apply: {to: it, note: buried}}}
  - continuous:
      - {to: &banned {from: anywhere, side: both, as-noted: {name: banned}, not: {noted-here: exempt}}, cannot: activate}
      - to: {<<: *banned, not: [{noted-here: exempt}, {noted-here: buried}]}
        negated: true
        cannot: [normal-summon, flip-summon, set-fighter, set-card, attack, change-position, be-material, be-fusion-material]
      - {to: {from: [hand, extra], side: both, as-noted: {name: banned}}, cannot: special-summon}
      - to: {from: deck, side: both, as-noted: {name: banned}, name: [Metalzoa, Red-Eyes Black Metal Dragon]}
        cannot: special-summon
  - automatic: true
    always: true
    when: [summoned, is-set, {activated: any, how: activation}]
    if: {is: {negated: true}}
    do: {apply: {<<: *exempt, to: subject}}
