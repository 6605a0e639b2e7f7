name: Dunames Dark Witch
nicknames: dunames
