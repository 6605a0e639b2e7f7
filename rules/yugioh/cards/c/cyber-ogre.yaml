name: Cyber Ogre
remembers:
  has-battled: has battled since
effects:
  - quick: true
    from: hand
    cost: {discard: self, to: graveyard}
    target: {of: your-battler, name: Cyber Ogre, battling: true}
    do:
      - {negate-attack: true, if: {exists: target}}
      - apply: {to: target, gain: {atk: 2000}, until: {no-longer: {none: {of: it, noted: has-battled}}}}
        as: ogre
        and: {later: {when: {battle-ends: ogre}, do: {apply: {to: ogre, note: has-battled, until: damage-step}}}}
