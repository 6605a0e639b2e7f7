name: DNA Transplant
needs-history: which attribute was declared, and changes none
effects:
  - {cost: {declare: attribute, as: chosen}, pledge: {apply: {note: {declared: chosen}}}}
  - continuous: {to: {kind: monster, face: up}, becomes: {attribute: {noted: declared}}}
