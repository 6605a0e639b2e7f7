name: Sakuretsu Armor
nicknames: [saku, sakuretsu]
effects:
  - when: {attack-declared: opponent}
    target: attacker
    do: {destroy: target, if: {exists: {of: target, attacking: true}}}
