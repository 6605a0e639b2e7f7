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
