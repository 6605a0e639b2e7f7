name: Mystical Elf
nicknames: elf
