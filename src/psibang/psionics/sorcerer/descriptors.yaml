# Each descriptor brings a person and a place for the diagram.
Stamina:
  scrapper: {text: "You learned to fight by losing.", person: Dutch Okoro, place: the boxing gym}
  ex-soldier: {text: "Two tours, and you still sit facing the door.", person: Sergeant Amis, place: the veterans' club}
  labourer: {text: "Twenty years of lifting other people's things.", person: Big Marta, place: the freight yard}
  runs on pills: {text: "Something to wake you, and something to stop.", person: Lenny Voss, place: the all-night chemist}
  clean living: {text: "Cold water, early nights, and no mercy.", person: Coach Ferreira, place: the lido}
Will:
  zealot: {text: "You were told the truth once, and it took.", person: Mother Agathe, place: the tin chapel}
  grudge: {text: "Someone is going to be sorry.", person: Calloway, place: the courthouse steps}
  devoted: {text: "There is one person for whom you would do anything.", person: Josie, place: the flat over the launderette}
  born to rule: {text: "You have never had to say a thing twice.", person: Uncle Aldous, place: the family house}
  sworn: {text: "You made a promise at a bedside.", person: the widow Hale, place: the hill cemetery}
Lore:
  apprentice: {text: "You were taught, though not everything.", person: Madame Orlov, place: the room behind the clock shop}
  self-taught: {text: "Forty books, of which three were not lies.", person: Pell the bookseller, place: the closed stacks}
  coven: {text: "Seven of you began it.", person: Nadia Crewe, place: the drained swimming bath}
  by accident: {text: "You said it as a joke, and something answered.", person: Toby Marsh, place: the burnt-out cottage}
  inherited: {text: "It came with the furniture.", person: Grandmother Ilse, place: the locked attic}
Cover:
  night nurse: {text: "You know who is not going to be missed.", person: Doctor Rao, place: Ward Six}
  detective: {text: "A badge, a caseload and a bad name upstairs.", person: Inspector Boyle, place: the evidence room}
  musician: {text: "Three sets a night, for drinks and a cut of the door.", person: Cass Delacroix, place: the Blue Cellar}
  lecturer: {text: "Tenure is one book away, and has been for years.", person: Dean Whitlock, place: the faculty library}
  fence: {text: "You can find a buyer for anything.", person: Mickey Tran, place: the pawnshop}
  undertaker: {text: "The third generation of a discreet firm.", person: Mr Sallow, place: the funeral parlour}
