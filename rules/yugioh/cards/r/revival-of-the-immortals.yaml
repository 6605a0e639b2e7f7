name: Revival of the Immortals
effects:
  - target: {from: graveyard, kind: monster, archetype: Earthbound Immortal}
    do:
      special-summon: target
      with:
        - {cannot: declare-attack, until: turn}
        - effects: {always: true, if: {is: {battling: true}}, continuous: {player: opponent, instead: {of: damage, cause: battle}}}
