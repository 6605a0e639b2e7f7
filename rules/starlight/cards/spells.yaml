# This project's own example cards. The rulebook prints none.
format: 2
cards:
  Fire Bolt: {kind: spell, subtype: ordinary, effects: {do: {damage: 800}}}
  Shatter: {kind: spell, subtype: ordinary, effects: {target: {kind: follower}, do: {destroy: target}}}
  Blood Pact: {kind: spell, subtype: ordinary, effects: {cost: {pay-life: 1000}, do: {draw: 2}}}
  Usurp:
    kind: spell
    subtype: ordinary
    effects: {target: {kind: follower, side: opponent}, do: {take-control: target}}
  Rekindle:
    kind: spell
    subtype: ordinary
    effects: {target: {kind: follower, from: graveyard}, do: {special-summon: target}}
  Ambush:
    kind: spell
    subtype: ordinary
    effects: {when: {attack-declaration: opponent}, do: {destroy: attacker}}
  Final Star:
    kind: spell
    subtype: ordinary
    effects:
      if: &three-stars {compare: {count: {kind: follower, side: you, form: starlight}}, min: 3}
      do: {win: true, if: *three-stars}
  Falling Sky:
    kind: spell
    subtype: ordinary
    effects: {do: {damage: 1000, player: both}}
  Surge:
    kind: spell
    subtype: instant
    effects: {target: {kind: follower}, do: {apply: {to: target, gain: {spirit: 1000}, until: turn}}}
  Recall: {kind: spell, subtype: instant, effects: {target: {kind: follower}, do: {to-deck: target}}}
  Exile: {kind: spell, subtype: instant, effects: {target: {kind: follower}, do: {banish: target}}}
  Dispel: {kind: spell, subtype: instant, effects: {answers: {kind: [spell, follower]}, do: negate-effect}}
  Bar the Gate:
    kind: spell
    subtype: instant
    effects:
      when: summoning
      do: {negate-summon: true, and: {send: subject}}
  Awaken:
    kind: spell
    subtype: instant
    effects: {target: {kind: follower, side: you, transformable: true}, do: {transform: target}}
  Gleaning:
    kind: spell
    subtype: instant
    note: It counts the graveyard as it resolves, so it shows when a used spell gets there.
    effects: {do: {gain-life: {count: {kind: spell, from: graveyard}, times: 100, plus: 100}}}
  War Banner:
    kind: spell
    subtype: permanent
    effects:
      - continuous: {to: {kind: follower, side: you}, gain: {spirit: 300}}
  Silence Field:
    kind: spell
    subtype: permanent
    effects:
      - continuous: {to: {kind: follower}, negated: true, cannot: activate}
