name: Blade Rabbit
effects:
  - {when: {changes-position: self, was: attack, to: defense}, target: {side: opponent, kind: monster}, do: {destroy: target}}
