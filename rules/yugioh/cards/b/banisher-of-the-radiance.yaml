name: Banisher of the Radiance
nicknames: radiance
effects:
  - continuous: {to: {from: anywhere}, banish-instead: true}
