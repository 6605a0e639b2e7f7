name: Prohibition
needs-history: which name was declared
effects:
  - cost: {declare: name, as: called}
    pledge: {apply: {note: {banned: called}}}
    do: {for-each: {except: self}, required: false, do: {apply: {to: it, note: exempt, even-face-down: true, into-graveyard: true}}}
  - continuous:
      - to: {from: anywhere, side: both, as-noted: {name: banned}, not: {noted-here: exempt}}
        negated: true
        cannot: [activate, normal-summon, flip-summon, set-fighter, set-card, attack, change-position, be-material, be-fusion-material]
      - {to: {from: [hand, extra], side: both, as-noted: {name: banned}}, cannot: special-summon}
      - to: {from: deck, side: both, as-noted: {name: banned}, name: [Metalzoa, Red-Eyes Black Metal Dragon]}
        cannot: special-summon
