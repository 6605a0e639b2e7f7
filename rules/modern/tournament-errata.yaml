# Cards of the Edison tournament decks that work differently today, as in ProjectIgnis/CardScripts.
cards:
  Gladiator Beast Darius:
    erratum: What it revives stays negated, whatever becomes of Darius.
    revise:
      arrival:
        do:
          special-summon: target
          with: {note: tagged-in, negated: true}
          as: revived
          and: {bind: revived, if: {is: {face: up}}}
      2: null
  Gladiator Beast Samnite:
    erratum: Being negated makes it forget that another Gladiator Beast summoned it.
    revise: {search: {if: {is: {noted: warmed-up}}}}
  Gladiator Beast Secutor:
    erratum: It does nothing without two free zones.
    revise:
      1:
        do:
          special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}, count: 2}
          with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]
  Gladiator Beast Heraklinos:
    erratum: It must still be face-up when its negation resolves.
    revise: {2: {do: &if-face-up {negate-activation: true, if: {is: {face: up}}, and: {destroy: answered}}}}
  Thought Ruler Archfiend:
    erratum: It must still be face-up when its negation resolves.
    revise: {negate: {do: *if-face-up}}
  Lyla, Lightsworn Sorceress:
    erratum: &mills Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 3}}}
  Lumina, Lightsworn Summoner: {erratum: *mills, revise: {mill: {do: {mill: 3}}}}
  Judgment Dragon: {erratum: *mills, revise: {mill: {do: {mill: 4}}}}
  Garoth, Lightsworn Warrior:
    erratum: Its draw comes after its mill, so a milled card's "when" misses the timing.
    revise:
      1:
        do:
          mill: 2
          if: {is: {face: up, yours: true}}
          as: milled
          then:
            draw: &lightsworns {count: {of: milled, from: graveyard, kind: monster, archetype: Lightsworn}}
            if: {compare: *lightsworns, min: 1}
  Swap Frog:
    erratum: Once its extra summon has been granted, no copy can use that effect again in the turn.
    revise:
      return:
        if: [{not: {granted: extra-summon}}, {may: normal-summon}]
  Unifrog:
    erratum: The other Frog is needed on resolution too.
    revise: {2: {do: {destroy: target, if: {exists: {side: you, archetype: Frog, not: {name: Unifrog}}}}}}
  Flip Flop Frog:
    erratum: It returns only the opponent's monsters.
    revise: {return: {do: {to-hand: {side: opponent, kind: monster, count: {max: {count: {side: you, archetype: Frog}}}}}}}
  Elemental HERO Absolute Zero:
    erratum: It does not trigger in the extra deck.
    revise: {2: {from: [graveyard, banished]}}
  Elemental HERO Gaia:
    erratum: The target is halved even if Gaia has gone.
    revise:
      1:
        do:
          apply: {to: target, fix: {atk: {atk: target, half: true}}, until: turn}
          and: {apply: {to: [self], gain: {atk: {atk: target}}, until: turn}}
  Elemental HERO Prisma:
    erratum: Showing the fusion and sending the card are its cost.
    effects:
      - limit: turn
        cost:
          - {pick: {from: extra, names-a-material-in: deck}, as: shown}
          - {send: {from: deck, material-of: shown}, as: sent}
        do: {apply: {to: {of: self, face: up}, becomes: {name: {of: sent}, archetype: {of: sent}}, until: turn}}
  Destiny HERO - Malicious:
    erratum: With no free zone on resolution, nothing happens.
    revise: {1: {do: {special-summon: {from: deck, name: Destiny HERO - Malicious}}}}
  Evil HERO Infernal Prodigy:
    erratum: It must stay in the graveyard to draw.
    revise: {2: {do: {apply: {note: tributed-for-a-hero, until: turn}}}, 3: {from: graveyard}}
  Miracle Fertilizer:
    erratum: The turn's normal summon is given up on activation.
    revise:
      1:
        pledge: {apply: {player: you, cannot: [normal-summon, set-fighter], until: turn}}
        do:
          special-summon: target
          as: revived
          and: {later: {when: {leaves-field: revived}, do: {destroy: {of: self, negated: false}}}}
  Mark of the Rose:
    erratum: Taking the monster again in the standby phase starts no chain.
    revise:
      give-back: {do: {apply: {note: given-back, until: {end-of: standby-phase, turn: you}}}}
      take-again: null
  Machina Gearframe:
    erratum: A monster may hold several unions, and it may unequip in either position.
    revise:
      equip: {target: {side: you, race: Machine, except: self}}
      unequip: {do: {special-summon: self, with: {note: moved, until: turn}}}
  System Down:
    erratum: It cannot be activated unless all those Machines can be banished.
    revise: {1: {if: {none: {from: [monsters, graveyard], side: opponent, race: Machine, banishable: false}}}}
  Blackwing - Silverwind the Ascendant:
    erratum: It need only be on the field when its effect resolves, even face-down.
    revise: {1: {do: {destroy: {of: target, def: {max: {atk: self, plus: -1}}}, if: {exists: self}}}}
  Armory Arm:
    erratum: The damage is the beaten monster's ATK in the graveyard, and none if it has left.
    revise: {damage: {do: {damage: {atk: victim}, if: [{exists: self}, {exists: victim}]}}}
  Tempest Magician:
    erratum: The cards that it pays must reach the graveyard.
    revise: {more-counters: {cost: {send: {from: hand, count: {min: 1}}}}}
  Ancient Fairy Dragon:
    erratum: Each effect is once per turn by name, and the field spell that it adds must differ from those destroyed.
    revise:
      summon: {limit: &by-name {per: turn, by-name: true}}
      destroy:
        limit: *by-name
        do:
          destroy: {subtype: field, hidden: true, count: all}
          as: razed
          and:
            gain-life: 1000
            then: {to-hand: {from: deck, subtype: field, not: {same: {name: razed}}}, optional: true}
  Rescue Cat:
    erratum: Once per turn by name, and the Beasts' effects are negated.
    revise:
      1:
        limit: *by-name
        do:
          special-summon: {from: deck, race: Beast, level: {max: 3}, count: 2}
          with: {negated: true}
          as: beasts
          and: {later: {when: end-phase, do: {destroy: {of: beasts, face: up}}}}
  Thestalos the Firestorm Monarch:
    erratum: It deals its damage wherever the discarded monster goes.
    revise: {1: {do: {discard: {side: opponent, random: true}, as: lost, and: {damage: {level: lost, times: 100}}}}}
  Red-Eyes Darkness Metal Dragon:
    erratum: Its own summon and its effect are each once per turn by name.
    revise: {1: {limit: *by-name}, 2: {limit: *by-name}}
  Relinquished:
    erratum: It passes on any battle damage from its battles while it holds a monster.
    revise:
      4:
        when: {takes-damage: you, cause: battle}
        if: [{exists: {attached-to: self, noted: absorbed}}, {any: [{battling-as: attacker}, {battling-as: attack-target}]}]
  Soul Exchange:
    erratum: If a monster is tributed, the target must be.
    revise: {1: {do: {apply: {to: target, player: you, tribute-as-yours: true, must-tribute: true, until: turn}}}}
  Future Fusion:
    erratum: It sends the materials in its first standby phase and summons in its second, each as a chain link.
    effects:
      - name: send
        when: {standby-phase: you}
        from: field
        if: {compare: own-turns, min: 1, max: 1}
        do:
          send-materials: {kind: monster}
          materials: {from: deck}
          as: shown
          and: {apply: {to: shown, note: foretold}}
      - name: summon
        when: {standby-phase: you}
        from: field
        if: {compare: own-turns, min: 2, max: 2}
        do: {special-summon: {from: extra, noted: foretold}, as-its-own-way: fusion, as: fused, and: {bind: fused}}
      - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
      - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
  Necrovalley:
    erratum: It stops every effect that would move a card out of a graveyard, not just those that target there.
    effects:
      - continuous:
          - {to: {archetype: Gravekeeper's}, gain: {atk: 500, def: 500}}
          - {player: both, cannot: [banish, leave-graveyard], to: {from: graveyard, side: both}}
          - silence: {moves-from: graveyard}
  Karma Cut:
    erratum: It banishes its target even if that has changed sides.
    revise:
      1:
        do:
          banish: {of: target, face: up}
          as: cut
          then: {banish: {from: graveyard, side: opponent, same: {name: cut}, count: all}}
  Gozen Match:
    erratum: A monster must fit those that are face-up before its tributes are taken.
    effects:
      - continuous:
          - {player: both, only-one: attribute}
          - {player: both, cannot: &summons [normal-summon, flip-summon, special-summon-face-up], to: {from: anywhere, unlike-field: attribute}}
  Rivalry of Warlords:
    erratum: A monster must fit those that are face-up before its tributes are taken.
    effects:
      - continuous:
          - {player: both, only-one: race}
          - {player: both, cannot: *summons, to: {from: anywhere, unlike-field: race}}
  Consecrated Light:
    erratum: It cannot be tributed to summon a DARK monster.
    revise: {2: {if: null}}
  Ancient Forest:
    erratum: It destroys only monsters whose attack reached the damage step.
    revise: {2: {do: {destroy: {kind: monster, attacked: true, battled: true, count: all}}}}
  Deck Devastation Virus:
    erratum: It spares a monster with "?" ATK that is not face-up on the field.
    revise:
      1:
        do:
          - destroy: {from: [monsters, hand], side: opponent, atk: {max: 1500}, hidden: true, count: all}
            required: false
          - later:
              when: {drawn: opponent}
              repeat: true
              until: {end-of: turn, turn: opponent, count: 3}
              do: {destroy: {of: subject, atk: {max: 1500}}}
