name: Chimera the Flying Mythical Beast
fusion: [{name: Gazelle the King of Mythical Beasts}, {name: Berfomet}]
effects:
  - when: {destroyed: self}
    from: [graveyard, banished]
    optional: true
    target: {from: graveyard, name: [Berfomet, Gazelle the King of Mythical Beasts]}
    do: {special-summon: target}
