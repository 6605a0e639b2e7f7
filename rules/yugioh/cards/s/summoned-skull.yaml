name: Summoned Skull
nicknames: skull
