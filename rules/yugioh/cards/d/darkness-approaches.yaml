name: Darkness Approaches
unmodelled: Its change to how cards may be placed on the field or tributed from it is not modelled.
