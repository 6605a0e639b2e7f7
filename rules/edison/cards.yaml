# Edison rulings that make an exception to its general rules.
cards:
  Fossil Dyna Pachycephalo:
    note: &late Beaten in battle, it forbids special summons until the sixth sub-step.
    revise: &outlasts {1: {outlasts: after-battle-damage}}
  Vanity's Fiend: {note: *late, revise: *outlasts}
  Caius the Shadow Monarch:
    note: A monster that its own condition banishes is not banished by Caius, and so brings no damage.
    revise:
      1:
        do:
          banish: {of: target, banishes-itself: true}
          else: {banish: target, as: exiled, and: {damage: 1000, if: {exists: {of: exiled, attribute: DARK}}}}
  Banisher of the Light:
    note: Beaten in battle, it goes on banishing until it leaves the field.
    revise: {1: {outlasts: [after-battle-damage, resolve-effects]}}
  Power Tool Dragon:
    note: If searching is forbidden only after the activation, the card that is picked goes to the graveyard.
    revise:
      1:
        if: {compare: {count: {from: deck, subtype: equip, searchable: true}}, min: 3}
        do:
          pick: {from: deck, subtype: equip, count: 3}
          as: shown
          and:
            to-hand: {of: shown, searchable: true, count: 1, random: true}
            else: {send: {of: shown, count: 1, random: true}}
