name: Xing Zhen Hu
effects:
  - target: {from: spells, face: down, except: self, count: 2}
    do: {apply: {to: {of: target, face: down}, note: pinned, even-face-down: true}}
  - continuous: {to: {from: spells, face: down, noted-here: pinned}, cannot: activate}
