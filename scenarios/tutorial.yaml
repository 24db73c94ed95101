# Fifteen minutes, and it teaches as it goes: each `hint` is a word to the player, outside the story.
psibang: 1
title: Lost Property (a tutorial)
rules: esper
premise: >
  You work nights at the lost property window of Marlow Street station. You are good at it, because things
  tell you who has been holding them. The last train goes at 11.40.
content_notes: [a family quarrel]
improvise: false

humanity:
  means: Letting people decide for themselves.
  risked_by: [compel]
  lost: After this you find it quicker to decide for everyone. The shelves have never been so tidy.

vars: {told: false, ticket: false, returned: false, left: false, sent_home: false, spoke: false}

characters:
  nell:
    name: Nell Garrity
    text: Six years at the window, and only eleven umbrellas unclaimed.
    humanity: 5
    sheet:
      stats: {INT: 7, COOL: 7, EMP: 8, BOD: 5, LUCK: 6, REF: 6, PSI: 8}
      sixth_sense: 6
      powers: {psychometry: 7, telepathy: 6, suggestion: 4}
    kicker: violin
    diagram:
      kicker: [violin, davit, sarkis]
      lore: [violin]
      price: [davit, sarkis]
      cover: [window, platform]

kickers:
  violin:
    text: >
      Ten minutes ago a porter handed in a violin worth more than your flat. It was not lost. You felt that
      through the case: somebody put it down on purpose, and was happy.
    endings:
      talked:
        when: spoke
        text: The 11.40 goes without them. When you lock up they are still on the bench, not finished.
      gone:
        when: left
        text: The 11.40 pulls out with a boy at the window, who does not know what to do with his hands.
      home:
        when: sent_home
        text: They go out to the taxis, the father in front. The boy walks as if he were carrying something full.

places:
  window:
    name: the lost property window
    aliases: [office, counter, shelves]
    text: A brass grille, a ledger, and forty feet of other people's gloves.
    readings: {past: "Six years of people saying that it was only here a minute ago."}
  platform:
    name: platform four
    aliases: [train, bench]
    text: The night train stands with its doors open, ticking as it warms.
    readings: {past: "More goodbyes than hellos, by about one in five."}

people:
  sarkis:
    name: Mr Sarkis
    aliases: [father, man]
    pronouns: he
    text: His best overcoat, and a pale band on his wrist where a watch used to be.
    wants: To have been right.
    talk: '"It is not a toy," he says. "It is his whole future. Please look again."'
    readings: {mind: "He is adding up a column of figures, and has been for years."}
    topics:
      davit:
        label: Ask Mr Sarkis about his son
        aliases: [son, boy]
        text: '"Davit? Sixteen. He plays for the conservatory on Monday. He has gone to buy a sandwich."'
  davit:
    name: Davit
    aliases: [boy, son]
    pronouns: he
    text: Sixteen, with a mark under his jaw like a thumbprint.
    at: platform
    rank: weak
    wants: To be bad at something, somewhere that nobody is listening.
    talk: '"I am waiting for somebody," he says. He is not.'
    readings: {mind: "Scales, up and down, the way another boy would bite his nails."}
    topics:
      train:
        label: Ask Davit where he is going
        text: '"My aunt keeps bees," he says. "I am told that I would be no good at it." He sounds hopeful.'
        hint: >
          You can `ask davit about` anything, and `note` a thought for later. If a question is outside the
          story, such as `is it raining?`, the oracle answers it.

things:
  violin:
    name: the violin
    aliases: [case, fiddle]
    text: The case is cheap and mended. What is in it is neither.
    at: window
    portable: true

secrets:
  put-down:
    about: [violin, davit]
    by: [past, mind]
    hazy: A young hand opening, one finger at a time.
    clear: A boy left it on the bench on platform four, and has not felt so well in years.
    vivid: Davit left it on purpose. He has hated it since he was nine, and he means to be on the 11.40.
  the-shop:
    about: [sarkis]
    by: [mind, aura]
    hazy: A key, handed over a counter.
    clear: Mr Sarkis sold something that he loved to pay for the violin, and has told nobody.
    vivid: He sold his watch shop to buy it. Every morning he still leaves at eight, so that Davit will not know.

scenes:
  night-shift:
    when: scene == 1
    at: window
    title: Ten past eleven
    text: The violin lies on the counter between you and the ledger.
    hint: >
      Type a command, or the number of a choice, and press Enter. Start with `x violin` to look at it. Then
      try your power: `use psychometry on violin`. The GM rolls in secret: a good roll tells you more, and a bad
      one nothing.
  four:
    at: platform
    title: Half past eleven
    with: [davit]
    text: There is one passenger on the bench. He has no luggage at all.
    hint: >
      People can be read too: `odds use telepathy on davit` shows your chances first, and `why` explains a
      roll afterwards. `sheet` and `secrets` show what you have and what you know.
  doors:
    when: fired(the-fare)
    at: platform
    title: Eleven thirty-eight
    text: The guard walks down the train, slamming doors.
    hint: >
      You are not tied to the list. `try` anything in your own words, such as `try reassure davit`, and the GM
      says what is at stake before you roll. When you are ready, `wait` lets something happen.

actions:
  label:
    label: Look in the case for a name
    at: window
    text: "Inside the lid, in a careful adult hand: DAVIT SARKIS, PRACTISE."

bangs:
  the-claim:
    priority: 2
    at: window
    with: [sarkis]
    about: [sarkis, violin]
    text: >
      A man in his best overcoat is at the grille, out of breath. "A violin. My son has lost it." He
      describes it down to the mended strap. By the rules it is his, and he has not yet seen it.
    hint: >
      This is a Bang: a choice with no right answer. You may probe once first, with `read his mind`. Then
      pick a number. `undo` takes back any turn.
    responses:
      hand-over:
        label: Hand it over
        text: He holds it like a baby, and goes to look for the boy, so as to put it back in his arms.
        set: {returned: true}
        move: {violin: sarkis}
        stance: {sarkis: 1}
        deed: you gave the violin back to Mr Sarkis
        hint: &onward Type `go platform` to cut to a place that you know, or `next` to let the GM choose.
      deny:
        label: Say that nothing has come in
        text: He thanks you, and sits down on the floor with his back to the wall.
        move: {violin: you}
        humanity: risk
        deed: you lied to Mr Sarkis about the violin
        paid: [sarkis]
        hint: >
          That crossed your Humanity, so it is checked: an even chance of losing a point. At 0 you are lost.
          Type `go platform` to cut to a place that you know, or `next` to let the GM choose.
      truth:
        label: Tell him that it was left on purpose
        text: '"No," he says. He takes it from you. At the door he says it again, less firmly.'
        set: {returned: true, told: true}
        move: {violin: sarkis}
        stance: {sarkis: -1}
        deed: you told Mr Sarkis what his son had done
        hint: *onward
    otherwise:
      text: He sees it past your shoulder, reaches through, and takes it himself.
      set: {returned: true}
      move: {violin: sarkis}
      hint: *onward

  the-fare:
    when: fired(the-claim) and scene > 1
    at: platform
    with: [davit]
    about: [davit]
    text: >
      The boy has seen your badge. "I am four pounds short of the fare," he says. "If I go back to ask for
      it I will not go at all. And if you have found anything of mine, you haven't."
    hint: >
      A choice that names an approach is rolled. If it names a power, using that power takes the choice
      instead. You can also `answer` in your own words, as in `answer I persuade him to say why`.
    responses:
      pay:
        label: Make up the fare
        text: He counts it twice, and promises you honey.
        set: {ticket: true}
        stance: {davit: 1}
        deed: you paid Davit's fare
        paid: [sarkis]
        gained: [davit]
      shop:
        label: Tell him what his father gave up
        when: knows(the-shop)
        text: He had not known. It goes on to him like a wet coat, and it was not yours to tell.
        become: {davit: burdened}
        edge: 2
        humanity: risk
        deed: you told Davit what the violin had cost
        paid: [davit]
      draw-out:
        label: Get him to say why
        test:
          approach: charm
          difficulty: fair
          psi: [mind, compel]
          success:
            text: It is the first time that he has said it aloud, and he is surprised how short it is.
            reveal: [put-down]
            edge: 1
            deed: you got the truth out of Davit
          failure:
            text: '"You sound like him," he says, and begs the four pounds from a sailor.'
            set: {ticket: true}
            stance: {davit: -1}
            deed: you pressed Davit too hard
    otherwise: {text: 'While you are about it, a sailor gives him the four pounds.', set: {ticket: true}}

  the-doors:
    when: fired(the-fare) and since(the-fare) >= 1
    climax: true
    at: platform
    with: [davit, sarkis]
    about: [davit, sarkis]
    text:
      - when: returned
        text: >
          Mr Sarkis comes down the steps with the violin held out in front of him. Davit has one foot on
          the train. Both of them look at you, because you have a badge.
      - text: >
          Mr Sarkis comes down the steps empty-handed, to break the news to his son, and finds him with one
          foot on the train. Both of them look at you, because you have a badge.
    hint: This one ends the story. What you have learned and done decides which choices are open.
    responses:
      door:
        label: Stand in the father's way until the doors shut
        text: It takes forty seconds. He does not push. He only keeps trying to see round you.
        set: {left: true}
        deed: you kept Mr Sarkis from the train
        paid: [sarkis]
      ticket:
        label: Tell the guard that the boy is under age
        text: It is true, and the guard lifts him down by the elbow.
        set: {sent_home: true}
        deed: you had Davit taken off the train
        paid: [davit]
      speak:
        label: Make each of them tell the other the truth
        when: knows(put-down) or knows(the-shop) or told
        test:
          approach: nerve
          difficulty: fair
          psi: [compel]
          success:
            text: '"I hate it," says the boy, and "I sold the shop," says the man, at the same time.'
            set: {spoke: true}
            humanity: redeem
            deed: you made Davit and his father talk
          failure:
            text: It comes out as shouting, and the boy says the thing that cannot be taken back, and jumps on.
            set: {left: true}
            stance: {sarkis: -2, davit: -1}
    otherwise:
      if:
        - {when: ticket, text: The whistle goes. The boy has a ticket and uses it., set: {left: true}}
        - {text: The whistle goes. The boy takes his foot off the step., set: {sent_home: true}}

epilogues:
  honey:
    when: left and chose(the-fare, pay)
    about: [davit]
    text: In August a jar comes to the window, badly sealed, with four pounds stuck to the lid.
  bees:
    when: left and not chose(the-fare, pay)
    about: [davit]
    text: Davit is stung eleven times in his first week, and sleeps like a stone.
  monday:
    when: sent_home
    about: [davit, sarkis]
    text: Davit plays on Monday, perfectly, and is given a place. Mr Sarkis sends you the programme.
  asking:
    when: left and not returned
    about: [sarkis]
    text: Mr Sarkis comes to the window every night to ask if it has been handed in. It is under the counter.
  bench:
    when: left and returned
    about: [sarkis]
    text: Mr Sarkis keeps the violin in tune.
  sold:
    when: spoke
    about: [davit, sarkis]
    text:
      - when: returned
        text: The violin goes to auction. It buys back half of a shop, and the boy is no good at watches either.
      - text: You find the violin for them in the morning. Mr Sarkis looks at you for some time, and signs.
  next:
    text: That is the whole game. The other scenarios take an evening each, or you can tell your own story.
