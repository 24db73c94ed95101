# A starter scenario: it plays as it is, so change one thing at a time.
#   psibang check FILE      every problem, by line
#   psibang play FILE --gm  play it, seeing behind the screen
#   psibang playtest FILE   let bots find out which Bangs land
# Put prose in quotes if it holds ": " or " #", or starts with a quotation mark.
psibang: 1
title: TITLE
rules: esper                   # the system of the sheet below; nothing else here depends on it
premise: >
  You read minds for the city's insurers. Tonight the claim on your desk is for
  a warehouse fire, and the claimant is your sister.
content_notes: [fire]

humanity:
  means: Telling the truth about what you find in people.
  risked_by: [compel]          # powers of these kinds call for a Humanity check

vars:                          # what the story remembers: whole numbers, or true/false
  heat: 0
  lied: false
  named: false
  shouldered: false

characters:
  noor:
    name: Noor Adler
    text: Nine years an assessor, and never once overruled.
    humanity: 5
    sheet:                     # `psibang character roll --rules esper` makes another
      stats: {INT: 7, COOL: 6, EMP: 7, BOD: 5, LUCK: 5, REF: 6, PSI: 7}
      sixth_sense: 4
      powers: {telepathy: 5, psychometry: 3, suggestion: 3}
    kicker: the-claim
    diagram:                   # what stands in several quadrants is at the centre of the story
      kicker: [mina, warehouse]
      lore: [lighter]
      price: [mina, osk]
      cover: [brandt, office]

kickers:                       # the event that sets the character moving
  the-claim:
    text: Your sister's warehouse burned on Sunday. Her claim is due by morning, and she has asked for you by name.
    question: Who pays for the fire?
    endings:                   # checked after every turn; the first that holds ends the story
      paid:
        when: lied
        text: The cheque clears. Mina sends you a photograph of the new roof, and no note.
      tried:
        when: named
        text: Mina does not look at you in court. Osk does.
      dismissed:
        when: shouldered
        text: You clear your desk before Brandt can ask. The claim goes to a stranger.

places:
  office:
    name: the claims office
    text: Forty dark desks, and your lamp.
  warehouse:
    name: the warehouse
    text: Black rafters, and water still dripping from them.

people:
  mina:
    name: Mina
    aliases: [sister]
    pronouns: she
    text: She has cut her fringe short, where it was singed.
    at: warehouse
    wants: To keep twelve people in work.
    topics:                    # for `ask mina about the fire`
      fire: '"Wiring," she says, before you have finished asking.'
  brandt:
    name: Brandt
    pronouns: he
    text: Your manager. He has a target to meet.
    at: office
    rank: tough                # weak, ordinary, tough or fearsome
    wants: One refused claim before the quarter ends.
  osk:
    name: Osk
    pronouns: he
    text: The night watchman, with both hands in bandages.
    at: warehouse
    wants: Someone to say that it was not his fault.

things:
  lighter:
    name: the brass lighter
    text: Your father's. It was in the ashes.
    at: you
    portable: true

secrets:                       # a power tells one tier, by the grade of the roll
  who-lit-it:
    about: [mina, lighter]
    by: [mind, past]
    hazy: A small flame, and a held breath.
    clear: Mina set the fire.
    vivid: Mina set the fire. She had given Osk the night off, and he came in anyway.

scenes:                        # optional; where none fits, the GM frames one from the diagram
  late-shift:
    when: scene == 1
    at: office
    with: [brandt]
    text: The file is thin, and smells of smoke. Brandt has not gone home.

actions:                       # things to try, listed while they are possible
  sift:
    label: Sift the ashes
    at: warehouse
    test:
      approach: wits           # force, finesse, wits, charm, nerve or luck
      difficulty: fair         # easy, fair, hard, daunting or desperate
      success: {text: The fuse box is the one thing that did not burn., reveal: {who-lit-it: hazy}}
      failure: {text: A neighbour watches you dig., add: {heat: 1}}

# A good Bang forces a choice between two things that the character cares about, and comes back later.
bangs:
  same-name:
    when: scene == 1
    about: [brandt, mina]
    text: Brandt taps the claimant's surname. "Any relation?"
    responses:
      deny:
        label: Say that it is a common name
        text: He nods, and leaves the file with you.
        humanity: risk
        deed: you denied your sister to Brandt   # the GM brings deeds back
        gained: [mina]
        paid: [brandt]
      admit:
        label: Tell him, and ask to keep the case
        text: '"Then I will be reading every word," he says.'
        add: {heat: 2}
        stance: {mina: -1}
    otherwise:                 # when the player stalls, or answers in their own words
      text: Brandt writes something down.
      add: {heat: 1}

  the-watchman:
    when: scene >= 2
    at: warehouse              # a Bang may bring its own place and cast
    with: [osk, mina]
    about: [osk, mina]
    text: Osk holds out a statement saying that he fell asleep smoking. Mina typed it. It needs a witness.
    responses:
      witness:
        label: Witness it
        text: He signs with the pen in his fist.
        humanity: risk
        stance: {mina: 1, osk: -1}
        deed: you let Osk take the blame
        gained: [mina]
        paid: [osk]
      tear:
        label: Tear it up, and ask her what happened
        text: She sends Osk outside first.
        reveal: [who-lit-it]
        stance: {mina: -2, osk: 1}
        add: {heat: 1}

  the-report:
    when: scene >= 4 or (fired(the-watchman) and heat >= 3)
    priority: 1                # goes before other Bangs that could fire
    repeat: true               # comes back until it is answered
    at: office
    with: [brandt]
    about: [mina, brandt]
    text:                      # prose can vary: the first that holds is told
      - when: knows(who-lit-it)
        text: The form has one box for the cause of the fire. You know what goes in it.
      - text: The form has one box for the cause of the fire. Brandt waits with his coat on.
    responses:
      accident:
        label: Write "accident"
        set: {lied: true}
        humanity: risk
      arson:
        label: Write her name
        when: knows(who-lit-it)
        set: {named: true}
        stance: {mina: -2}
      resign:
        label: Hand the form back blank, with your pass
        set: {shouldered: true}
        stance: {brandt: -2}
