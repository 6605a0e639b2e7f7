name: Granmarg the Rock Monarch
nicknames: granmarg
effects:
  - {when: {summoned: self, how: tribute}, target: {face: down}, do: {destroy: {of: target, face: down}}}
