name: Disciple of the Forbidden Spell
needs-history: which attributes were declared for it
effects:
  - name: declare
    when: {summoned: self}
    do:
      declare: attribute
      if: [{is: {face: up}}, {compare: &fellows {count: {from: graveyard, name: Disciple of the Forbidden Spell}}, min: 1}]
      as: first
      and:
        - apply: {note: {first-attribute: first}}
        - {declare: attribute, except: [first], if: {compare: *fellows, min: 2}, as: second, and: {apply: {note: {second-attribute: second}}}}
  - name: destroy
    when: {battle-begins: self}
    if:
      exists:
        of: attack-target
        except: self
        face: up
        any: [{as-noted: {attribute: first-attribute}}, {as-noted: {attribute: second-attribute}}]
    do: {destroy: attack-target}
