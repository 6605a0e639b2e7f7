# Spells.
cards:
  Dimensional Fissure:
    kind: spell
    subtype: continuous
    passcode: 81674782
    nicknames: [d fissure, d-fissure, d.fissure, dfissure, d-fiss]
    source: https://edisonrul.ing/cards/d/dimensional-fissure.html
    effects:
      - continuous: {to: {from: anywhere, kind: monster}, banish-instead: true}
  Shrink:
    kind: spell
    subtype: quick-play
    passcode: 55713623
    source: https://edisonrul.ing/cards/s/shrink.html
    effects:
      - target: {kind: monster, face: up}
        do: {apply: {to: target, original: {atk: {atk: target, value: printed, half: true}}, until: turn}}
  Rush Recklessly:
    kind: spell
    subtype: quick-play
    passcode: 70046172
    nicknames: rush
    source: https://edisonrul.ing/cards/r/rush-recklessly.html
    effects:
      - {target: {kind: monster, face: up}, do: {apply: {to: target, gain: {atk: 700}, until: turn}}}
  Book of Moon:
    kind: spell
    subtype: quick-play
    passcode: 14087893
    nicknames: [book, bom]
    source: https://edisonrul.ing/cards/b/book-of-moon.html
    effects:
      - {target: {kind: monster, face: up}, do: {change-position: target, to: set}}
  Enemy Controller:
    kind: spell
    subtype: quick-play
    passcode: 98045062
    nicknames: [econ, e-con, e con, controller]
    source: https://edisonrul.ing/cards/e/enemy-controller.html
    effects:
      - target: {side: opponent, kind: monster, face: up}
        one-of:
          - {name: position, do: {change-position: {of: target, side: opponent, face: up}}}
          - {name: control, cost: {tribute: {kind: monster}}, do: {take-control: {of: target, face: up}, until: end-phase}}
  Mystical Space Typhoon:
    kind: spell
    subtype: quick-play
    passcode: 5318639
    nicknames: [mst, typhoon, space typhoon]
    source: https://edisonrul.ing/cards/m/mystical-space-typhoon.html
    effects:
      - {target: {kind: [spell, trap]}, do: {destroy: target}}
  Heavy Storm:
    kind: spell
    subtype: normal
    passcode: 19613556
    nicknames: [heavy, storm]
    source: https://edisonrul.ing/cards/h/heavy-storm.html
    effects:
      - do: {destroy: {kind: [spell, trap], except: self, count: all}}
  Giant Trunade:
    kind: spell
    subtype: normal
    passcode: 42703248
    nicknames: trunade
    source: https://edisonrul.ing/cards/g/giant-trunade.html
    effects:
      - do: {to-hand: {kind: [spell, trap], except: self, count: all}}
  Smashing Ground:
    kind: spell
    subtype: normal
    passcode: 97169186
    nicknames: smashing
    source: https://edisonrul.ing/cards/s/smashing-ground.html
    effects:
      - do: {destroy: {side: opponent, kind: monster, highest: def}}
  Lightning Vortex:
    kind: spell
    subtype: normal
    passcode: 69162969
    nicknames: vortex
    source: https://edisonrul.ing/cards/l/lightning-vortex.html
    effects:
      - {cost: {discard: {count: 1}}, do: {destroy: {side: opponent, kind: monster, face: up, count: all}}}
  Brain Control:
    kind: spell
    subtype: normal
    passcode: 87910978
    nicknames: [brain, brain con]
    source: https://edisonrul.ing/cards/b/brain-control.html
    effects:
      - cost: {pay-life: 800}
        target: {side: opponent, kind: monster, face: up}
        do: {take-control: {of: target, face: up}, until: end-phase}
  Mind Control:
    kind: spell
    subtype: normal
    passcode: 37520316
    nicknames: mind con
    source: https://edisonrul.ing/cards/m/mind-control.html
    effects:
      - target: {side: opponent, kind: monster}
        do:
          take-control: target
          until: end-phase
          and: {apply: {to: target, cannot: [attack, tribute], until: turn, even-face-down: true}}
  My Body as a Shield:
    kind: spell
    subtype: quick-play
    passcode: 69279219
    nicknames: [my body, mbaas]
    source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
    effects:
      - answers: {by: opponent, destroys: {kind: monster}}
        cost: {pay-life: 1500}
        do: {negate-activation: true, and: {destroy: answered}}
  Scapegoat:
    kind: spell
    subtype: quick-play
    passcode: 73915051
    nicknames: [goats, goat]
    source: https://edisonrul.ing/cards/s/scapegoat.html
    effects:
      - if: {not-done: [normal-summon, flip-summon, special-summon]}
        pledge: {apply: {player: you, cannot: [normal-summon, flip-summon, special-summon], until: turn}}
        do: {special-summon: Sheep Token, tokens: 4, position: defense, with: {cannot: tribute-summon}}
  Axe of Despair:
    kind: spell
    subtype: equip
    passcode: 40619825
    archetypes: Archfiend
    nicknames: axe
    source: https://edisonrul.ing/cards/a/axe-of-despair.html
    effects:
      - continuous: {to: host, gain: {atk: 1000}}
      - name: return
        when: {sent-to-graveyard: self, from: field}
        from: graveyard
        optional: true
        cost: {tribute: {kind: monster}}
        do: {to-deck: self, place: top}
  Mage Power:
    kind: spell
    subtype: equip
    passcode: 83746708
    source: https://edisonrul.ing/cards/m/mage-power.html
    effects:
      - continuous: {to: host, gain: {atk: &per-card {count: {side: you, kind: [spell, trap]}, times: 500}, def: *per-card}}
