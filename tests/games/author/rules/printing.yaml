# Cards that an author might print next.
format: 2
extends: starlight
zones:
  shrine: {role: reserve, holds: follower, size: 1}
cards:
  Enshrine: {kind: spell, subtype: ordinary, effects: {target: {kind: follower}, do: {move: target, to: shrine}}}
  Phoenix: {kind: follower, spirit: 1200, effects: {when: {destroyed: self}, from: graveyard, limit: duel, do: {special-summon: self}}}
  Alice:
    kind: follower
    spirit: 1000
    starlight: {name: Queen Alice, spirit: 3000, if: {berserk: you}, effects: {when: {after-transformation: self}, do: {destroy: {kind: follower, side: opponent, count: all}}}}
  Herald of Alice: {kind: follower, spirit: 500, effects: {if: {exists: {name: Queen Alice}}, continuous: {gain: {spirit: 1000}}}}
  Soul Thief: {kind: follower, spirit: 900, effects: {when: {summon-success: self}, do: {who: opponent, spend: {soul: 1}}}}
  Blood Altar: {kind: spell, subtype: permanent, effects: {from: spells, limit: turn, cost: {release: {kind: follower}}, do: {draw: 2}}}
  Bodyguard: {kind: follower, spirit: 1500, effects: {continuous: {to: {kind: follower, side: you, except: self}, cannot: be-attacked}}}
  Twin Blade: {kind: follower, spirit: 1100, effects: {continuous: {attacks: 2}}}
  Starseal: {kind: spell, subtype: permanent, effects: {continuous: {to: {kind: follower, side: opponent}, cannot: transform}}}
  Eclipse: {kind: spell, subtype: instant, effects: {target: {kind: follower, form: starlight}, do: {revert: target}}}
  Call of Stars: {kind: spell, subtype: ordinary, effects: {do: {special-summon: {from: follower_deck, spirit: {max: 1000}}}}}
  Hungry Void: {kind: spell, subtype: ordinary, effects: {do: {send: {from: follower_deck, top: 3}}}}
  Foresight: {kind: spell, subtype: ordinary, effects: {do: {to-deck: {from: follower_deck}, place: top}}}
  Second Wind: {kind: spell, subtype: ordinary, effects: {do: {apply: {player: you, extra-peeks: 1, until: turn}}}}
  Vampire: {kind: follower, spirit: 1600, effects: {when: {destroys-by-battle: self}, do: {gain-life: {that-much: true}}}}
  Cutpurse: {kind: follower, spirit: 600, effects: {when: {deals-battle-damage: self}, do: {discard: {side: opponent, random: true}}}}
  Soul Scholar: {kind: follower, spirit: 600, effects: {continuous: {gain: {spirit: {resource: soul, times: 300}}}}}
  Rage: {kind: spell, subtype: instant, effects: {do: {apply: {player: you, berserk: true, until: turn}}}}
  Stargazer: {kind: follower, spirit: 700, counter: star, effects: [{when: {draw-start: you}, do: {add-counter: star}}, {cost: {remove-counter: star, count: 3}, do: {damage: 2000}}]}
  Muster: {kind: spell, subtype: ordinary, effects: {do: {summon-token: Wisp, count: 2}}}
  Wisp: {kind: follower, subtype: token, spirit: 300}
  Martyr: {kind: follower, spirit: 100, effects: {when: {released: self}, from: graveyard, do: {receive: {soul: 1}}}}
  Thorn Skin: {kind: follower, spirit: 100, effects: {when: {affected: self}, do: {damage: 100}}}
  Reshuffle: {kind: spell, subtype: ordinary, effects: {do: {shuffle: you, deck: follower_deck}}}
  Giant: {kind: follower, spirit: 3000, effects: {continuous: {attack-cost: {pay-life: 500}}}}
  Cardify: {kind: spell, subtype: ordinary, effects: {target: {kind: follower, side: opponent}, do: {to-deck: target, player: you, place: top}}}
  Nova: {kind: follower, spirit: 100, starlight: {spirit: 2000, effects: {when: {destroyed: self}, from: graveyard, do: {damage: 1000}}}}
  Truce: {kind: spell, subtype: instant, effects: {during: battle, do: end-battle-phase}}
  Once: {kind: spell, subtype: instant, effects: {limit: duel, do: {gain-life: 2000}}}
  Aegis: {kind: follower, spirit: 1, effects: {continuous: {to: {kind: follower, side: you}, cannot: be-destroyed}}}
  Mirror: {kind: spell, subtype: instant, effects: {target: {kind: spell, from: graveyard}, do: {copy-effect: target}}}
  Use Watcher: {kind: follower, spirit: 500, effects: {when: {card-use: any}, do: {damage: 100}}}
  Free Once: {kind: follower, spirit: 500, effects: {if: {not: {granted: note}}, do: [{damage: 500}, {apply: {player: you, note: used}}]}}
  Closed Gate: {kind: spell, subtype: permanent, effects: {continuous: {player: opponent, cannot: normal-summon}}}
