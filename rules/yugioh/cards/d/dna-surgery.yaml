name: DNA Surgery
nicknames: dna
needs-history: which type was declared, and changes none
effects:
  - cost:
      declare: [Aqua, Beast, Beast-Warrior, Creator God, Cyberse, Dinosaur, Divine-Beast, Dragon, Fairy, Fiend, Fish, Illusion,
        Insect, Machine, Plant, Psychic, Pyro, Reptile, Rock, Sea Serpent, Spellcaster, Thunder, Warrior, Winged Beast, Wyrm, Zombie]
      as: type
    pledge: {apply: {note: {declared: type}}}
  - continuous: {to: {kind: monster, face: up}, becomes: {race: {noted: declared}}}
