# Edison rulings that make an exception to the order of its damage step.
cards:
  Fossil Dyna Pachycephalo:
    note: &late Beaten in battle, it forbids special summons until the sixth sub-step.
    revise: &outlasts {1: {outlasts: after-battle-damage}}
  Vanity's Fiend: {note: *late, revise: *outlasts}
