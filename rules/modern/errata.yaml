# Cards that work differently today. `erratum` says how; the behaviour is that of ProjectIgnis/CardScripts.
cards:
  Ryko, Lightsworn Hunter:
    erratum: It picks on resolution instead of targeting, and the destruction and the mill are one moment.
    effects:
      - {when: {flipped: self}, do: [{destroy: {from: field}, optional: true}, {mill: 3}]}
  Sangan:
    erratum: Once per turn by name, and cards with the name that it found cannot be activated in that turn.
    effects:
      - when: {sent-to-graveyard: self, from: field}
        from: graveyard
        limit: {per: turn, by-name: true}
        do:
          to-hand: {from: deck, kind: monster, atk: {max: 1500}}
          as: found
          and: {apply: {player: you, cannot: activate, to: {from: anywhere, same: {name: found}, hidden: true}, until: turn}}
  Goyo Guardian:
    erratum: Its tuner must be EARTH.
    synchro: {tuner: {attribute: EARTH}}
  Brionac, Dragon of the Ice Barrier:
    erratum: Once per turn by name, and only on the opponent's cards.
    effects:
      - limit: {per: turn, by-name: true}
        cost: {discard: {count: {min: 1}}, to: graveyard}
        target: {side: opponent, count: {count: paid}}
        do: {to-hand: target}
  Brain Control:
    erratum: It takes only a monster that could be normal summoned or set.
    effects:
      - cost: {pay-life: 800}
        target: {side: opponent, kind: monster, face: up, normal-summonable: true}
        do: {take-control: {of: target, face: up}, until: end-phase}
  Treeborn Frog:
    erratum: Each copy may try once in a turn.
    effects:
      - when: {standby-phase: you}
        from: graveyard
        if: &no-backrow {none: {side: you, any: [{kind: [spell, trap]}, {name: Treeborn Frog}]}}
        optional: true
        do: {special-summon: self, if: *no-backrow, required: true}
  My Body as a Shield:
    erratum: It answers only a monster's effect or the activation of a spell or trap card.
    effects:
      - answers:
          - {by: opponent, kind: monster, destroys: {kind: monster}}
          - {by: opponent, card-activation: true, destroys: {kind: monster}}
        cost: {pay-life: 1500}
        do: {negate-activation: true, and: {destroy: answered}}
  Giant Kozaky:
    erratum: It deals its damage also when it was attacked face-down and lost that battle.
    effects:
      - {automatic: true, if: {none: {name: Kozaky}}, do: {destroy: self}}
      - {when: {destroyed: self, was: face-up}, from: [graveyard, banished], do: {damage: 2500, player: that-player}}
  Neo-Spacian Grand Mole:
    erratum: It returns whichever of the two is still there.
    effects:
      - {when: {battle-begins: self}, if: {attack: on-a-card}, optional: true, do: {to-hand: battlers}}
  Injection Fairy Lily:
    erratum: Its gain lasts for damage calculation only.
    effects:
      - quick: true
        when: {damage-calculation: self}
        limit: damage-step
        cost: {pay-life: 2000}
        do: {apply: {gain: {atk: 3000}, until: damage-calculation}}
  Penguin Soldier:
    erratum: Its flip effect is optional, and needs a target.
    effects:
      - {whenever: {flipped: self}, optional: true, target: {kind: monster, count: {max: 2}}, do: {to-hand: target}}
  Super-Nimble Mega Hamster:
    erratum: Its flip effect is optional, and needs a monster to summon.
    effects:
      - whenever: {flipped: self}
        optional: true
        do: {special-summon: {from: deck, race: Beast, level: {max: 3}}, position: set}
  Elemental HERO Stratos:
    erratum: Its first option must destroy at least one card.
    effects:
      - when: {summoned: self, how: [normal, special]}
        optional: true
        one-of:
          - name: destroy
            do: {destroy: {kind: [spell, trap], count: {max: {count: {side: you, kind: monster, archetype: HERO, except: self}}}}}
          - {name: search, do: {to-hand: {from: deck, kind: monster, archetype: HERO}}}
  Gorz the Emissary of Darkness:
    erratum: The empty field is needed on activation only.
    effects:
      - name: summon
        when: {takes-damage: you, by: opponent}
        from: hand
        if: {none: {side: you, spent: false}}
        optional: true
        do:
          special-summon: self
          with: {note: {battle-damage: {that-much: battle}, effect-damage: {that-much: effect}}}
      - name: token
        when: {summoned: self}
        if: {is: {noted: battle-damage}}
        do:
          special-summon: Emissary of Darkness Token
          tokens: 1
          with: {fix: {atk: {noted: battle-damage}, def: {noted: battle-damage}}}
      - {name: damage, when: {summoned: self}, if: {is: {noted: effect-damage}}, do: {damage: {noted: effect-damage}}}
  Jain, Lightsworn Paladin:
    erratum: Its mill no longer needs it face-up on resolution.
    effects:
      - if: [{during: damage-step}, {battling-as: attacker}, {attack: on-a-card}]
        continuous: {gain: {atk: 300}}
      - {name: mill, when: {end-phase: you}, do: {mill: 2}}
  Ehren, Lightsworn Monk:
    erratum: Its mill no longer needs it face-up on resolution.
    effects:
      - name: shuffle
        when: {battle-revealed: self}
        if: {exists: {of: attack-target, except: self, position: defense}}
        do: {to-deck: {of: attack-target, position: defense}}
      - {name: mill, when: {end-phase: you}, do: {mill: 3}}
  Gravekeeper's Descendant:
    erratum: It destroys its target even if that has changed sides.
    effects:
      - cost: {tribute: {archetype: Gravekeeper's, face: up, except: self}}
        target: {side: opponent}
        do: {destroy: target}
