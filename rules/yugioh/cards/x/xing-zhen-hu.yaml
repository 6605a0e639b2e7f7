name: Xing Zhen Hu
effects:
  - target: {from: spells, face: down, except: self, count: 2}
    do: {apply: {to: {of: target, face: down}, note: pinned, even-face-down: true, until: {no-longer: {is: {face: up}}}}}
  - continuous: {to: {from: spells, face: down, noted: pinned}, cannot: activate}
