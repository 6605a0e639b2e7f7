format: 2
templates:
  equip-spell:
    note: An equip spell that is only for monsters that fit `to`, and is destroyed if its monster ceases to. The card adds what it does.
    needs: to
    effects:
      - {target: {kind: monster, face: up, $to: true}, do: {equip: self, to: target}}
      - {automatic: true, always: true, if: [{exists: host}, {none: {of: host, $to: true}}], do: {destroy: self}}
  union:
    note: >-
      A union for your monsters that fit `to`, as worded before 2016: one union to a monster, and it comes back in attack
      position. It is destroyed in its monster's place for any `cause` given, or for every cause if that is null.
    needs: to
    defaults: {cause: battle, position: attack, unless: {equipped-with: {subtype: union, noted: united}}}
    effects:
      - name: equip
        limit: turn
        if: &unmoved {is: {not: {noted: moved}}}
        target: {side: you, kind: monster, face: up, except: self, $to: true, not: $unless}
        do:
          equip: {of: self, face: up}
          to: {of: target, $to: true}
          as: union
          and: [{apply: {to: union, note: united}}, {apply: {to: union, note: moved, until: turn}}]
      - name: unequip
        from: spells
        limit: turn
        if: [*unmoved, &united {is: {noted: united}}]
        do: {special-summon: self, position: $position, surplus: destroyed, with: {note: moved, until: turn}}
      - {from: spells, if: *united, continuous: {to: host, instead: {of: destruction, cause: $cause, do: {destroy: self}}}}
      - {from: spells, automatic: true, always: true, if: [*united, {exists: host}, {none: {of: host, $to: true}}], do: {destroy: self}}
  later-union:
    note: A union as worded since 2016.
    needs: to
    effects: {use: union, to: $to, cause: [battle, effect], position: ~, unless: []}
  held-stand-in:
    note: The monster that the card has equipped to itself is destroyed by battle in its place, and leaves when a loser would.
    effects:
      continuous:
        instead:
          of: destruction
          cause: battle
          do: {pick: {attached-to: self, equipped-by: self}, as: fallen, and: {later: {when: battle-ends, do: {destroy: fallen}}}}
  holds-a-monster:
    note: The card gains the printed ATK of the monsters that its own effect has equipped to it.
    effects: {continuous: {gain: {atk: {atk: {attached-to: self, equipped-by: self}, value: printed}}}}
