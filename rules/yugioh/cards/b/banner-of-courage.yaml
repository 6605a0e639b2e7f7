name: Banner of Courage
effects:
  - {if: [{turn: you}, {during: battle}], continuous: {to: {side: you, kind: monster}, gain: {atk: 200}}}
