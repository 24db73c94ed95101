# What sorcery has cost: one die, in one kind of situation. Each brings a person for the diagram.
arrogant: {text: "People can tell what you think of them.", when: charm, person: Helen Ashby}
lame: {text: "The first Binding took something out of your hip.", when: finesse, person: Doctor Imre}
wasted: {text: "You have not wanted food in a year.", when: force, person: Aunt Bea}
sleepless: {text: "You lose the thread of things.", when: wits, person: Sam the night porter}
haunted: {text: "You know what can be standing behind you.", when: nerve, person: Father Quill}
jinxed: {text: "Small things go wrong near you.", when: luck, person: Rourke the bookmaker}
flinching: {text: "You have seen the inside of a person.", when: fight, person: Danny Kerr}
besotted: {text: "You love it, and it knows.", when: sorcery, person: Miriam Vane}
