name: Cyber Harpie Lady
effects:
  - {from: anywhere, always: true, even-face-down: true, continuous: {becomes: {name: Harpie Lady}}}
