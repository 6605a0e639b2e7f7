name: Metalmorph
known-wrong:
  with: Reverse Trap
  says: Reverse Trap turns its gain in battle into a loss here, though by the ruling it stays a gain.
effects:
  - {counts-as: spell-stats, target: {kind: monster, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
  - automatic: true
    from: spells
    when: [{damage-calculation: host}, {resolved: self}]
    if: [{happened: {damage-calculation: any, within: battle}}, {exists: {of: host, battling: {as: attacker}}}, {attack: on-a-card}]
    do:
      - &measure {apply: {note: {striking: {atk: attack-target, half: true}}, until: damage-calculation}}
      - later: {when: resolved, repeat: true, until: damage-calculation, do: [{apply: {note: {striking: 0}, until: damage-calculation}}, *measure]}
  - {if: {is: {noted: striking}}, continuous: {to: host, gain: {atk: {noted: striking}}}}
