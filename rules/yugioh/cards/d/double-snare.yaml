name: Double Snare
effects:
  - target:
      face: up
      any:
        - noted: negates-traps
        - name: [Ancient Gear Engineer, Cyber Phoenix, Fiend Skull Dragon, Fushioh Richie, Gora Turtle of Illusion, Great Dezard, Jinzo, Jinzo - Lord,
                 Obsidian Dragon, Royal Decree, Ryu Senshi, Sorcerer of Dark Magic, Talisman of Trap Sealing, The Dragon's Bead, Tyrant Dragon]
    do: {destroy: {of: target, face: up}}
note: The cards of the pool that negate the effects of traps while they are face-up are listed by name.
