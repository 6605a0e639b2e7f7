name: Mystical Cards of Light
note: The two cards are ruled as drawn by an effect and not as the normal draw, so Greed wrongly counts them and Drop Off cannot answer them.
effects:
  - if: {any: [{compare: {free-slots: spells}, min: 2}, [{is: {from: spells}}, {room: spells}]]}
  - continuous: {blocks: {zone: spells}}
  - if: {exists: {side: you, name: Mystical Cards of Light, except: self}}
    continuous: {player: you, instead: {of: drawing, cause: rule, optional: true, do: {draw: 2}}}
