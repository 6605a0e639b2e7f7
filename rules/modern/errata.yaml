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
    revise: {1: {limit: {per: turn, by-name: true}, target: {side: opponent, count: {count: paid}}}}
  Brain Control:
    erratum: It takes only a monster that could be normal summoned or set.
    revise: {1: {target: {side: opponent, kind: monster, face: up, normal-summonable: true}}}
  Treeborn Frog:
    erratum: Each copy may try once in a turn, for as long as it stays in the graveyard.
    revise: {1: {repeatable: false}}
  My Body as a Shield:
    erratum: It answers only a monster's effect or the activation of a spell or trap card.
    revise:
      1:
        answers:
          - {by: opponent, kind: monster, destroys: {kind: monster}}
          - {by: opponent, card-activation: true, destroys: {kind: monster}}
  Giant Kozaky:
    erratum: It deals its damage also when it was attacked face-down and lost that battle.
    revise: {2: {if: null}}
  Neo-Spacian Grand Mole:
    erratum: It returns whichever of the two is still there.
    revise: {1: {do: {to-hand: battlers}}}
  Injection Fairy Lily:
    erratum: Its gain lasts for damage calculation only.
    revise: {1: {do: {apply: {gain: {atk: 3000}, until: damage-calculation}}}}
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
    revise:
      summon:
        do:
          special-summon: self
          with: {note: {battle-damage: {that-much: battle}, effect-damage: {that-much: effect}}}
  Jain, Lightsworn Paladin:
    erratum: Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 2}}}
  Ehren, Lightsworn Monk:
    erratum: Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 3}}}
  Gravekeeper's Descendant:
    erratum: It destroys its target even if that has changed sides.
    revise: {1: {do: {destroy: target}}}
  B.E.S. Crystal Core:
    erratum: It changes its target's position even if that has changed sides.
    revise: {position: {do: {change-position: {of: target, position: attack}, to: defense}}}
  Shrink:
    erratum: It halves the original ATK that the monster's own effect gives it, not only the printed one.
    revise: {1: {do: {apply: {to: target, original: {atk: {atk: target, value: original, half: true}}, until: turn}}}}
  Destiny HERO - Plasma:
    erratum: When its effects are negated, the monster that it holds is destroyed.
    revise:
      release:
        automatic: true
        always: true
        if: [{is: {negated: true}}, {exists: {attached-to: self, noted: absorbed}}]
        do: {destroy: {attached-to: self, noted: absorbed, count: all}}
