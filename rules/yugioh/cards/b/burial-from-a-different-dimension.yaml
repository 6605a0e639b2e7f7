name: Burial from a Different Dimension
nicknames: [bfadd, burial, burial from dd]
effects:
  - {target: {from: banished, side: both, kind: monster, count: {max: 3}}, do: {return-to-graveyard: target}}
