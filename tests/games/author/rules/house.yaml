# Rules that carry themselves out.
format: 2
extends: starlight
rules:
  house.desperate:
    statement: A duelist with three or fewer followers in the deck is berserk.
    effects: {if: {compare: {count: {from: follower_deck}}, max: 3}, continuous: {player: you, berserk: true}}
  house.mourning:
    statement: When a follower is destroyed, its controller takes 200 damage.
    effects: {when: {destroyed: {kind: follower}}, do: {damage: 200, player: {controller: subject}}}
  house.meditate:
    statement: Once in their main phase a duelist may pay 1 soul to draw.
    effects: {limit: turn, cost: {spend: {soul: 1}}, do: {draw: 1}}
  house.shine:
    statement: Starlight forms have +500 spirit.
    effects: {continuous: {to: {kind: follower, form: starlight}, gain: {spirit: 500}}}
  house.sickness:
    statement: A follower cannot attack in the turn in which it arrives.
    effects: {continuous: {to: {kind: follower, past: {arrived: any}}, cannot: attack}}
  house.ascension:
    statement: A duelist with 10000 life wins.
    effects: {automatic: true, if: {compare: {life: you}, min: 10000}, do: {win: true}}
  house.tithe:
    statement: A duelist gains a soul when one of their followers transforms.
    effects: {when: {after-transformation: you}, do: {receive: {soul: 1}}}
