name: Giant Soldier of Stone
nicknames: [giant soldier, soldier of stone]
