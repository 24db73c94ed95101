# One night, a scene to the hour, on the `tide` clock. Each hour has a Bang of its own that fetches a player
# who has gone elsewhere. Know-how is a secret that eases a test, or a second roll after the power's.
psibang: 1
title: General Average
rules: psipunk
longest_rest: 1
premise: >
  Port Patience: four million people on a mudbank, 39 degrees at sundown, and all of it insured by Equatorial
  Mutual. Psychics here run hot, and the few who can put them out are called shade. Your crew of four has
  signed to open one sluice, Koker Nine, for forty minutes at five tomorrow morning, so that somebody's barge
  can leave the ship basin without saying goodbye. The fee is $184,000.00. Behind the sluice is a ward called
  Now-or-Never, which will get wet ankles. That was before the sea started coming in early.
content_notes: [flooding and drowning, debt bondage, a child under indenture, a parent's dementia,
  mind control, a failing heart]

humanity:
  means: Never paying your bill with somebody else.
  risked_by: [compel]
  lost: >
    Somewhere in there the figures come up, one over every head, right to the cent, and they do not go off
    again. It makes things very quick. The Mutual has you on the nineteenth floor by the end of the month, at
    $8,140.00 and a parking space. They issue you an umbrella.

vars:
  errand: 0         # 1 the notary's safe, 2 the dredger; otherwise the job as signed
  mishap: false     # the small hours have had their trouble
  unlocked: false   # the Cellars can get out
  pump: false       # the dredger is rigged and at the gate
  forced: false     # the declaration was not her own idea
  water: 0          # 1 the ward, 2 the Terminal, 3 the ward and declared, 4 the golf course
  named: 0          # on the receipt: 1 Kissoon, 2 Two-Stroke, 3 Decimal, 4 Pinas, 5 Belgrave, 6 nobody, 7 fled

clocks:
  tide: {label: Tide (full at 05:00), size: 12, start: 1, per_scene: 1}
  file: {label: The Adjuster's file, size: 6}
  cleared: {label: Ward cleared, size: 4, when: tide >= 4}

characters:
  desrie:
    name: Desrie Kissoon
    text: >
      Tinsnip, to the trade. You can talk steel into any shape you understand, so you spent eleven years of
      night school understanding things. You still owe $7,215.60 on the night school.
    humanity: 5
    sheet:
      stats: {Focus: Good, Dexterity: Good, Strength: Mediocre, Presence: Fair, Spirit: Fair, Status: Mediocre}
      powers: [control-inanimate, esp, telepathy]
      skills: {technical: Great, thievery: Good, streetwise: Good, vehicle: Good, notice: Good, stealth: Fair}
    kicker: handwriting
    wants: To get your mother somewhere with stairs.
    never: Sign off a job that you know will fail.
    diagram:
      kicker: [ma, koker, drawings, ward]
      lore: [koker, ma, house]
      price: [oudkerk, belgrave, pinas]
      cover: [two-stroke, decimal, boat, stall]
    effects:
      move: {drawings: you, pinas: stall}
  wendell:
    name: Wendell Pinas
    text: >
      Awning, to the trade: a crew works under you and nobody hot can see in. You can also lean on a mind till
      it gives. Seventeen years a loss adjuster's husband, four of them at another address.
    humanity: 6
    sheet:
      stats: {Focus: Great, Spirit: Mediocre, Presence: Fair, Dexterity: Mediocre, Strength: Fair, Status: Mediocre}
      powers: [antipsi, mind-control, telepathy]
      skills: {persuasion: Good, deception: Good, streetwise: Great, intimidation: Good, brawling: Good}
    kicker: receipt
    wants: Your daughter's name off the Mutual's asset register.
    never: Come home with fewer than you took out.
    diagram:
      kicker: [oudkerk, junie, receipt, koker]
      lore: [oudkerk, junie, seawall]
      price: [kissoon, two-stroke, decimal]
      cover: [belgrave, boat, stall, ward]
    effects:
      move: {receipt: you, kissoon: stall}

kickers:
  handwriting:
    text: >
      You signed at noon. At ten to six you unroll the client's drawings of Koker Nine, and the margins are
      full of your mother's pencil: where to cut, what to lean on. She kept that gate forty-one years. She
      lives eighty metres behind it, on the ground floor.
    question: The water has to go somewhere. Who gets it?
    endings:
      general-average:
        when: water == 3
        text:
          - when: cleared < 3
            text: >
              Now-or-Never goes under at 05:06, legally, with people in it. Every hull and box in the port owes its
              share, and it comes to $31,406.22 a roof, payable to next of kin. You row down your mother's street
              at the height of the light fittings, knocking on the zinc with an oar, and listening.
          - text: >
              Now-or-Never goes under at 05:06, legally. Every hull and box in the port owes its share of what was
              thrown overboard to save them, and it comes to $31,406.22 a roof. You row down your mother's street
              at the height of the light fittings. It is the best result anybody ever got out of the Mutual, and
              there is the mango tree you fell out of, going by under the oar.
      the-back-nine:
        when: water == 4
        text: >
          The top metre of the ship basin goes up a brick pipe and comes out on the fourteenth fairway of
          the Underwriters' Club. Nobody drowns. Nobody is paid, either, and the warrant says $212,400,000.00.
          You live upriver now under another name, mending outboards with the hand that still closes. It ran
          fifty-three minutes. You had rated it for forty.
      paid-in-full:
        when: water == 1 and cleared >= 3
        text: >
          The sea goes through Now-or-Never and finds the beds empty. Criminal damage, says the Mutual, so nothing
          is owed. Nine thousand people are alive on the racecourse with what they could carry, and your
          share clears at 09:01. They know who got them out. They know who opened it. At the standpipe
          they let you go first, and do not speak.
      wet-ankles:
        when: water == 1
        text: >
          It is a lovely piece of work. The gate comes up like a shop shutter. For a while there are torches on
          the roofs, and you count them, and then you count them again. Your share clears at 09:01. The
          contract turns out to be accurate: up on the gantry, it only just reaches your ankles.
      shut:
        when: water == 2
        text:
          - when: unlocked
            text: >
              Koker Nine holds, and the basin climbs into the Terminal and ruins four billion dollars of other
              people's things. You are in default. On Monday Mrs Oudkerk calls to collect the security, and
              holds your head quite gently. Steel is only steel after that. You still understand it. The ward
              is dry till the next big tide, and somebody has to grease the gate.
          - text: >
              Koker Nine holds. Now-or-Never wakes up dry and complains about the heat. Across the basin they
              are pumping out the Cellars until Thursday, and the list goes up on the fence a page at a time.
              When Mrs Oudkerk comes on Monday to collect your Gift, you have the door open already.
  receipt:
    text: >
      At ten to six a courier hands you a receipt from Equatorial Mutual, dated tomorrow. Received, one culprit,
      Koker Nine; name left blank. Paid, $61,204.18, which is to the cent what is owing on your daughter's
      indenture. It is initialled by the adjuster hunting your crew. You gave her that pen for your anniversary.
    question: Somebody goes over the side. Who?
    endings:
      stowaways:
        when: named == 7
        text:
          - when: is(junie, cold)
            text: >
              Deck passage to Belém is $88.00 each, bring your own water. Junie stands at the rail and asks what
              is round the next point. The indenture stands, at eleven per cent. In every port you look along the
              quay for an umbrella. So far it has always been a day late. Verlyn was never late in her life.
          - text: >
              Deck passage to Belém is $88.00 each, bring your own water. Junie sleeps nineteen hours with her head
              on your knee. The indenture stands, at eleven per cent, and you can never be more than a room away
              from her, and she is fifteen and will want to shut a door. In every port you look along the quay for
              an umbrella. So far it has always been a day late. Verlyn was never late in her life.
      the-notary:
        when: named == 5
        text: >
          The Mutual pays on the receipt, because the Mutual always pays on a receipt. Junie walks out with her
          things in a carrier bag. Belgrave gets six years and serves five weeks, and no notary on the coast
          will touch your crew again. You sell phone covers on the sea wall, $2.50 each, and sit facing the
          road.
      own-name:
        when: named == 4
        text:
          - when: is(junie, cold)
            text: >
              Fourteen years on the hulks. They put you in with the hot cases, to keep them quiet, and it is the
              first steady work you have had. Junie comes the first Sunday of the month, $3.80 on the launch, free
              as a bird. She has no use for your shade now. She comes anyway, and waits for the ends of your sentences.
          - text: >
              Fourteen years on the hulks. They put you in with the hot cases, to keep them quiet, and it is the
              first steady work you have had. Junie comes the first Sunday of the month, $3.80 on the launch, free
              as a bird and grey from lack of sleep. For fifty minutes she puts her head on the table, in your
              shade, and you do not wake her to talk.
      over-the-side:
        when: named >= 1 and named <= 3
        text: >
          Junie is discharged at 09:00, with a certificate. You get two rooms over a bakery, and she sleeps, and
          goes to school, and grows four centimetres. She never asks what she cost. She saw it a week before
          you did. Laying the table, she sometimes puts out a third plate, looks at you, and puts it back.
      left-blank:
        when: named == 6
        text: >
          You took three out and you sold none. It is known all along the waterfront, and you will never buy
          your own beer again. Junie goes back on the forecast floor at eight, with nine years to run. You pay
          in $140.00 a week, which is $10.53 more than the interest. She rings on Sundays. She says she knew
          you wouldn't, and you cannot tell how she means it.

places:
  stall:
    name: the Cold Comfort
    aliases: [stall, bar, shop, ice shop, table, fan, board]
    text: >
      Shave ice, $0.60, syrup extra. Six tables under a dead billboard, and the only fan on Water Street that
      turns. The Number is drawn here nightly, out of a pressure cooker.
    readings:
      past: Thirty years of people one digit off.
      far: Under the floor, a safe. On top of the safe, a cat.
  house:
    name: the keeper's house
    aliases: [house, kitchen, home, labels, cupboards]
    text: >
      Two rooms in the armpit of the dam. Every flood since the Dutch is notched on the door frame, and between
      the notches, the heights of one child.
    readings: {past: "A woman gets up at every high tide for forty-one years, and never once wakes the child."}
  seawall:
    name: the sea wall
    aliases: [wall, sea, bench, kites]
    text: >
      Nine kilometres of concrete, sponsored by the metre. The sea is the colour of tea with milk, and stands
      higher than the buses.
    readings: {past: "Two young people on a bench, each amazed to hear nothing at all from the other."}
  boat:
    name: the Minimum Payment
    aliases: [boat, launch, deck, outboard, engine]
    text: Eight metres of ex-police launch, running on used chip oil. Every getaway makes people hungry.
    readings: {past: "Twenty-two jobs. Four go out and four come back, arguing about the split."}
  ward:
    name: Now-or-Never
    aliases: [ward, street, lots, houses, roofs, siren, flood siren]
    text: >
      Nine thousand people, two metres below the tide, in houses made of what the port dropped. Stolen power,
      stolen signal, very good bread. On the Mutual's books the whole place comes to $2,206,310.07.
    readings:
      past: It was a swamp. They carried it dry in buckets.
      far: Two roads out, one of them a plank.
  terminal:
    name: the Terminal
    aliases: [cellars, doors, door, grating, boxes, cranes, fence]
    text: >
      Sixty thousand boxes, stacked nine high, and cranes that work in the dark. The boxes get air conditioning.
      The bonded dockers get the Cellars, underneath, at $4.10 a night off their wages.
    readings: {past: "Every evening, 340 go down the ramp, and a bolt goes across."}
  chambers:
    name: Belgrave's chambers
    aliases: [chambers, office, safe]
    text: Nineteen degrees, which is showing off. Everything is on paper, because nobody can hack a drawer.
    readings: {past: "People come in meaning to read it first, and go out having signed."}
  dredger:
    name: the dredger
    aliases: [pump, queen, mud queen, impeller, engine room, anchor, shaft]
    text: >
      The Mud Queen, arrested for harbour dues six years ago. Egrets on the bridge, a fig tree in the funnel,
      and below decks a pump that you could park a bus in.
    readings: {past: She ate a sandbank a week and was never thanked.}
  koker:
    name: Koker Nine
    aliases: [koker, gate, sluice, gantry, winch, gauge, basin, brickwork, bricks]
    text: >
      Forty tonnes of greenheart and steel, hung in a frame like a guillotine. On one side, the ship basin. On
      the other, a long way down, somebody's washing.
    readings:
      past: One pair of hands, and a grease gun.
      far: The basin is a hand higher than it was when you started looking.

things:
  contract:
    name: the contract
    aliases: [small print, print, clause, clauses, schedule, paper]
    at: you
    portable: true
    text: >
      Sixty pages. Clause 4, the fee, $46,000.00 a head. Clause 12, security: if the gate stays shut, the
      client may have your Gifts put out for good. After that the type gets smaller.
    readings: {past: It was printed nine days ago. Nobody had heard of any weather.}
  drawings:
    name: the drawings
    aliases: [plans, pencil, margins, handwriting]
    portable: true
    text: Koker Nine in section. "Not this bolt, he sticks," says the pencil. One corner has been rubbed out.
    readings: {past: "A kitchen table, and a woman happier than she has been in years, being asked."}
  receipt:
    name: the receipt
    aliases: [blank]
    portable: true
    text: Top copy, yellow. The blank is six centimetres long. Any of the four names would fit.
    readings: {past: It was filled in at a clean desk. Three spoiled ones are in the bin.}
  advance:
    name: the advance
    aliases: [money, cash, envelope]
    portable: true
    text: $5,981.50 in damp notes. Enough to fix one thing tonight.
    readings: {past: It came out of a drawer marked Sundries.}
  minute:
    name: the board minute
    aliases: [minute, proof]
    portable: true
    text: Equatorial Mutual, Risk Committee, item 7. "Resolved, that the gate be opened by thieves." Item 8 is lunch.
    readings: {past: Eleven hands go up. One is still holding a biscuit.}
  coin:
    name: the lucky cent
    aliases: [cent, coin]
    at: you
    portable: true
    text: The crew's first profit, after expenses. It has been on every job since.
    readings: {past: Four people laughing too hard to row.}

people:
  belgrave:
    name: Notary Belgrave
    aliases: [notary, fixer]
    pronouns: he
    at: stall
    psychic: true
    rank: tough
    sheet:
      stats: {Focus: Good, Presence: Good, Spirit: Mediocre, Strength: Poor}
      powers: [mind-control, telepathy]
    text: White suit, no sweat. Runs just hot enough that people agree with him.
    wants: Eight per cent, and to have been elsewhere.
    talk: '"Ask me anything, my dear. The first six minutes are complimentary."'
    topics:
      client:
        label: Ask Belgrave who is paying
        aliases: [barge]
        when: not knows(no-barge)
        text: '"A gentleman with a barge." What sort of barge? He has to think. "Long," he says.'
        reveal: {no-barge: hazy}
      barge:
        aliases: [client, mutual, who is paying]
        when: knows(no-barge)
        text: '"I said a gentleman with a barge. Several of the board have barges."'
      weather:
        aliases: [tide, storm, surge, flood, ward]
        text: '"Ankles was an estimate, my dear. It does not say whose, or which way up."'
      drawings:
        aliases: [pencil, ma, mother]
        when: playing(desrie)
        text: '"We retained a consultant. A charming lady. She gave my clerk lunch twice."'
      receipt:
        when: playing(wendell)
        text: '"I see no yellow paper, my dear. If I did, I should have to charge for witnessing it."'
      default: >
        "Clause 12. A shade comes round, a good one, and afterwards you are just like everybody else. I am told
        that people take up gardening."
    readings:
      mind: A meter, running.
      aura: Cool and smooth, like the underside of a stone.
    plan:
      - when: tide >= 3
        text: A message from Belgrave, wishing you every success. It is billed at $12.00.
      - when: tide >= 5
        text: Word on the water is that Belgrave has had his piano carried upstairs.
  oudkerk:
    name: Mrs Oudkerk
    aliases: [verlyn, adjuster, wife, umbrella, hunter]
    pronouns: she
    psychic: true
    rank: tough
    sheet:
      stats: {Focus: Great, Spirit: Fair, Presence: Good, Status: Fair}
      powers: [antipsi, esp]
    text: >
      Senior Loss Adjuster, Equatorial Mutual. Flat shoes, black umbrella, the deepest shade on the coast. She
      has closed sixty-one files and never been seen to run.
    wants: To close this one without another list to learn.
    talk:
      - when: tide >= 12 and playing(wendell)
        text: '"You have been up all night," Verlyn says. "So have I. It is like when she had colic."'
      - when: tide >= 12
        text: '"I always come early," she says. "I like to have seen it as it was."'
      - when: playing(wendell)
        text: '"You have lost weight," Verlyn says. "That is not a compliment. It is a valuation."'
      - text: '"Nothing you say will be held against you. It will only be priced in."'
    topics:
      adjusting:
        label: Ask Mrs Oudkerk who pays for a flood
        aliases: [adjuster, job, law, general average]
        when: not knows(who-pays)
        text: >
          "A ship is sinking. The master throws your rice overboard and saves my pianos. Is that your bad luck?
          For three thousand years the law has said no." She shifts the umbrella. "Provided it was the master.
          I shall have to note that you asked."
        reveal: {who-pays: clear}
        add: {file: 1}
      umbrella:
        label: Ask Mrs Oudkerk about the umbrella
        when: not knows(better-hope)
        text:
          - when: playing(wendell)
            text: '"You know where I got it." You know that she came home with it from Better Hope, and did not eat.'
          - text: '"I got it in Better Hope." There is no ward called Better Hope. There used to be.'
        reveal: {better-hope: hazy}
      better hope:
        aliases: [umbrella, names]
        when: knows(better-hope)
        text: '"Abrams," she says. "Adams. Adams. Ali." She stops herself. "That file is closed."'
      form:
        aliases: [adjuster, law, general average, flood]
        when: knows(who-pays)
        text: >
          "There is a form. Every senior adjuster carries one, like the axe in the glass case. One is not meant to
          have used it."
      minute:
        aliases: [board minute, proof]
        when: has(minute) or holds(oudkerk, minute)
        text: She reads item 7 twice. "They did not use to write it down," she says. "Ask me when it is time."
      receipt:
        aliases: [blank, culprit, pen, money]
        when: playing(wendell)
        text: '"It is perfectly good. Any name, so long as it was at the gate." She looks at the sea. "The pen still works."'
      junie:
        aliases: [daughter, indenture, hospital]
        when: playing(wendell)
        text: '"She is top of the floor. She weighs thirty-nine kilos. Do not tell me what I know."'
        reveal: {the-indenture: hazy}
    readings:
      mind: A swept room, with one drawer locked.
      aura: A hole in the heat, the shape of a woman.
    plan:
      - when: tide >= 2
        text:
          - when: playing(wendell)
            text: Verlyn goes from the bench to the chandlers, and asks who buys chip oil by the drum.
          - text: A woman with an umbrella has been round the chandlers, asking who buys chip oil by the drum.
      - when: tide >= 5
        text: Your landlord rings. A lady came, looked at your room for ten minutes, and watered the plant.
        add: {file: 1}
      - when: tide >= 9
        text: Four grey vans leave the Mutual's garage and park, lights off, along the dam.
  junie:
    name: Junie
    aliases: [daughter, girl, forecaster]
    pronouns: she
    rank: weak
    text: >
      Fifteen, in a Mutual cardigan, with an asset tag on her ankle. She sees a week ahead and cannot switch it
      off. She only sleeps in somebody's shade.
    wants: One night with no tomorrow in it.
    talk:
      - {when: "is(junie, cold)", text: '"Go on," she says. "Say something. I don''t know what it is."'}
      - {when: "is(junie, used)", text: '"Is it for work?" she says, and does not turn over.'}
      - {when: "is(junie, kept)", text: '"Five more minutes," she says, from under the tarpaulin. "You say yes."'}
      - text: '"No," she says, "a bit, and I had a roti." Those were going to be your three questions.'
    topics:
      forecast:
        label: Ask Junie what she sees at five
        when: not is(junie, cold)
        text: >
          "Water. Then it goes all forks, because you haven't decided." She picks at the tag. "In some of them
          there's a flag sticking out, with a fourteen on it."
        reveal: {old-culvert: hazy, the-question: hazy}
      work:
        aliases: [sticker, couch]
        text: '"Ninety of us on couches. If you call a shipwreck you get a sticker."'
      receipt:
        aliases: [oudkerk, verlyn, mum, mother, indenture]
        text: '"Mum did it four times to get it neat. She thinks I don''t know. I knew before she did."'
    readings:
      mind: Next Tuesday, next Tuesday, next Tuesday, and under it a small voice doing homework.
      aura: A bulb on too many volts.
  ma:
    name: Ma Kissoon
    aliases: [ma, mother, mum, ivy, keeper]
    pronouns: she
    at: house
    stance: 1
    text: Keeper of Koker Nine until they fitted a motor. Pension, $61.15 a month. She still oils it, by stealth.
    wants: To be no trouble, whatever trouble that takes.
    talk:
      - {when: at(koker), text: '"Hush," she says, with her ear to the rail. "He talking."'}
      - {when: "is(ma, told)", text: '"I do Second Street," she says. She has it written on her wrist, and crossed out.'}
      - text: '"You eat?" She puts a plate in front of you. A minute later she asks if you ate.'
    topics:
      gate:
        label: Ask Ma how the gate works
        text: >
          She does it with two forks out of her apron, every pawl and pin, and never drops a word. "And the
          Dutchman's door, of course." The what? She looks at the forks, and it has gone.
        reveal: {old-culvert: hazy}
      tide:
        aliases: [flood, storm, sea, weather]
        text: '"Ants going up the wall since Sunday. I don''t need no satellite."'
      drawings:
        aliases: [pencil, notes, plans, young man]
        text:
          - {when: "is(ma, told)", text: '"Put them away," she says. "I know my own hand."'}
          - text: '"A young man come, with a tie. Three afternoons. He write down everything I say, and he bring his own biscuit."'
        reveal: {mas-price: hazy}
      brochure:
        aliases: [mattress, sunset villas, villas]
        text: '"It come in the post. They have a rail in the bath." She wipes something that is clean.'
      labels:
        aliases: [cupboards, memory]
        text: '"That is for visitors," she says. She has had no visitors. She moves so that she is between you and the door.'
    readings:
      mind: A tide table, perfect, in a house where the other furniture is being carried out.
      aura: Strong as rope, and fraying from the middle.
  two-stroke:
    name: Two-Stroke
    aliases: [pilot, tjon, old man, heart]
    pronouns: he
    at: stall
    stance: 1
    text: Your pilot. Sixty-three, with a rented heart, $11.40 a day. It plays a jingle when the payment goes through.
    wants: To own his own pulse.
    talk:
      - {when: "is(two-stroke, spent)", text: '"Just resting," he says, one word to a breath.'}
      - {when: "is(two-stroke, freehold)", text: 'He has two fingers on his own wrist. "Listen to that," he says. "Free."'}
      - {when: at(dredger), text: '"That was my bunk," he says. There is an egret in it. "He keeping it nice."'}
      - {when: tide >= 7, text: '"Fifty years I know this water," he says. "Tonight it don''t know me."'}
      - text: >
          "Rented heart," he says, and knocks on his chest. "Forty-four thousand buys it outright. Then I going to
          climb some stairs."
    topics:
      heart:
        label: Ask Two-Stroke why his chest has gone quiet
        when: tide >= 3 and not knows(arrears)
        text: >
          His heart is rented, and plays a jingle when the day's payment goes through. "I turn it off," he says. It
          cannot be turned off.
        reveal: {arrears: clear}
      dredger:
        label: Ask Two-Stroke about his years on the dredger
        when: tide >= 3 and stance(two-stroke) >= 1
        text: >
          "Nineteen years on the Mud Queen. Everybody start her wrong." He shows you on your arm: flood the
          casing, count twenty, kick. It takes a while, and he is short of breath after.
        reveal: {priming: clear}
      mud queen:
        aliases: [dredger, pump]
        when: tide < 3 or stance(two-stroke) < 1
        text: '"That is a story for friends," he says, "and a quiet night."'
      receipt:
        when: playing(wendell)
        text: '"I don''t read nothing yellow," he says. "Is never good news."'
      arrears:
        aliases: [heart, chest, jingle]
        when: knows(arrears)
        text: '"They does send a letter first," he says. "I get the letter."'
      ward:
        aliases: [flood, tide, job]
        text: '"Third Street, by the standpipe. My navel string bury there. Two metres ten, you could not find the standpipe."'
    readings:
      mind: Every mudbank in the estuary, by name.
      aura: Warm all through, but for one cold fist in the middle.
  decimal:
    name: Decimal
    aliases: [hacker, farouk, kid]
    pronouns: they
    at: stall
    text: Locks, cameras and the crew's accounts. Twenty, not hot at all, with $19,000.00 of socket behind one ear.
    wants: To get a brother out of the Cellars without having to say sorry.
    talk:
      - {when: "is(decimal, blanked)", text: '"What comes after nineteen?" says Decimal. "No. Don''t."'}
      - {when: unlocked, text: '"I''ve left the Cellars out of the accounts," says Decimal. "I didn''t have a column."'}
      - {when: tide >= 6, text: '"The Cellars are two metres forty, floor to ceiling," says Decimal. "I''m just saying the number."'}
      - text: '"So far tonight we''re down $14.85," says Decimal. "That''s with your ice."'
    topics:
      socket:
        label: Ask Decimal who paid for the socket
        when: not knows(the-socket)
        text: There is $19,000.00 of it, behind one ear. "Family money." Decimal's family had one bicycle.
        reveal: {the-socket: hazy}
      brother:
        aliases: [imran, socket, bond]
        when: knows(the-socket)
        text: '"Imran was the clever one," says Decimal. "I was just the one it fitted."'
      locks:
        aliases: [cellars, doors]
        label: Ask Decimal about the Terminal's locks
        when: tide >= 3 and stance(decimal) >= 1 and not knows(fire-cycle)
        text: '"Why would I have looked at those?" Then four minutes, from memory, with part numbers.'
        reveal: {fire-cycle: clear}
    readings:
      mind: Columns. One entry is carried forward every day and never cleared.
      aura: Sparks, and a bad conscience.
  rookmin:
    name: Banker Rookmin
    aliases: [banker, auntie]
    pronouns: she
    at: stall
    rank: tough
    text: >
      Shaves the ice and banks the Number. Two hundred runners, ten cents a line, and the nearest thing to a
      government that Now-or-Never has.
    wants: To die with her book straight.
    talk:
      - {when: "is(rookmin, ruined)", text: '"Don''t talk," she says. "I counting."'}
      - {when: tide >= 10, text: '"Thirty years I never see so much money on one number. I don''t like when they agree."'}
      - text: '"Dream anything? Fish is 14. Police is 9. Your own funeral is 61, but it never comes up."'
    topics:
      number:
        label: Ask Rookmin how the Number pays
        text: >
          "Six hundred to one. In person, same night, wherever I say, or you lose it. I had a man come on a door,
          with appendicitis."
        reveal: {the-bank: hazy}
      bank:
        aliases: [safe, burial club, club, sister, better hope]
        text:
          - {when: knows(the-bank), text: '"Five cents a week, for a box with handles. I tired buying handles."'}
          - text: '"Ask the cat," she says. "Is he who does sit on it."'
      luck: '"Everybody get three good chances a night. Fools spend them on parking."'
      flood:
        aliases: [tide, gate, koker, water, storm, count]
        text: '"Tell them water, they think is a trick to get the lot. You want them to move, give them something to move for."'
    readings:
      mind: Nine thousand people's birthdays, and what each of them dreamed.
      aura: Level as a spirit bubble.
  pinas:
    name: Awning
    aliases: [wendell, pinas]
    pronouns: he
    psychic: true
    stance: 1
    sheet:
      stats: {Focus: Fair, Spirit: Fair}
      powers: [antipsi, mind-control]
    text: >
      Wendell Pinas, your shade. Big, slow, restful to stand near. He was married to the Mutual once, or to part of
      it.
    wants: His daughter back, at a price that he can live with.
    talk:
      - {when: fired(awning-asks), text: '"It is still a good night for it," he says. "No moon."'}
      - {when: tide >= 11, text: 'He stands so that the spray hits him and not the tools. "There was no dentist," he says.'}
      - text: '"All good," he says. He has ordered a tamarind ice and let it melt.'
    topics:
      courier:
        label: Ask Awning what the courier brought him
        when: not knows(the-blank)
        text: '"Dentist." His hand goes to his shirt pocket and stays there.'
        reveal: {the-blank: hazy}
      daughter: '"Junie. Fifteen. They have her on the forecast floor." He shows you a picture of a nine-year-old.'
      afterwards:
        label: Ask Awning what he will do afterwards
        when: tide >= 11 and not fired(awning-asks)
        text: '"Two rooms," he says. "One with a door that shuts. I have been to look at them." He has the key already.'
    readings:
      mind: Four names, going round like a fan.
      aura: A cool porch, with somebody pacing on it.
  kissoon:
    name: Tinsnip
    aliases: [desrie, kissoon]
    pronouns: she
    psychic: true
    stance: 1
    sheet:
      stats: {Focus: Good, Spirit: Mediocre}
      powers: [control-inanimate, esp]
    text: Desrie Kissoon, your engineer. Steel does what she says. She grew up eighty metres behind Koker Nine.
    wants: To get her mother somewhere with stairs.
    talk:
      - {when: tide >= 11, text: 'She is straightening a nail with her thumb, and bending it again. "My mother would not come," she says.'}
      - text: She has turned her spoon into a very small sluice gate, and is opening and shutting it.
    topics:
      drawings:
        label: Ask Tinsnip what is wrong with the drawings
        text: '"Nothing. They''re perfect. That''s my mother''s pencil." She taps a corner. "And she rubbed something out."'
        reveal: {old-culvert: hazy}
      receipt: You get two fingers on it, in the pocket. "What?" she says. You ask if she wants more syrup.
      gift: '"People think you wish and it''s an engine. You wish and it''s engine-shaped. The rest is night school."'
      winch:
        label: Ask Tinsnip how the gate will go
        when: tide >= 11 and not fired(tinsnip-asks)
        text: '"Up, like a dream. That is the trouble with it. I was hoping all night to find something wrong."'
    readings:
      mind: Loads and tolerances, and a door frame with notches in it.
      aura: Blue at the edge, like a good flame.

secrets:
  no-barge:
    about: [belgrave, contract]
    hazy: A berth with nothing in it.
    clear: There is no barge. The client is Equatorial Mutual, and what it is buying is the flood.
    vivid: >
      There is no barge. The Mutual has known about the surge for nine days, and voted to have thieves put it
      in the ward. Belgrave kept the board minute. It is in his safe, behind the rum.
  who-pays:
    about: [oudkerk, contract, minute]
    hazy: It matters a great deal whose hand is on the winch.
    clear: >
      If thieves open the gate, nobody owes the ward a cent. If an officer of the Mutual orders it, that is
      general average, and everyone whose cargo was saved must pay for what was drowned.
    vivid: >
      Opened by thieves, the gate costs the Mutual nothing. Opened by an officer, it is general average, and the
      port owes the ward $31,406.22 a roof. A senior adjuster is an officer. She carries the form.
  clause-nineteen:
    about: [contract, belgrave]
    hazy: Four names in a list of equipment.
    clear: Clause 19 lets any one of the crew be thrown to the police to save the venture. The rest split the share.
    vivid: >
      Clause 19 lets "any party to the venture" be thrown to the police to save the rest. Belgrave, wanting his
      eight per cent secured, has made himself a party.
  better-hope:
    about: [oudkerk]
    hazy: Names, in alphabetical order, like a rosary.
    clear: >
      Mrs Oudkerk has done this before. Nine years ago, at Better Hope, she let thieves open a gate, and 212
      drowned.
    vivid: >
      At Better Hope she had the form in her bag and did not sign it, and 212 drowned. She says their names every
      morning, Abrams to Zeelig. The umbrella came floating out of a school.
  the-indenture:
    about: [junie, receipt, oudkerk]
    when: playing(wendell)
    hazy: A hospital corridor, and a phone ringing out.
    clear: Verlyn signed Junie over to pay for the ice ward, the night her fever hit 42. She rang you first.
    vivid: >
      Verlyn rang you eleven times from the ice ward before she signed Junie over. You were on a job. The
      $61,204.18 is no reward from the Mutual: it is her own pension, cashed on Tuesday.
  the-question:
    about: [junie]
    hazy: A gold sticker, peeled off and stuck under a couch.
    clear: It was Junie who forecast the surge. They asked her which side would be cheaper, and she told them.
    vivid: >
      Junie forecast the surge and told them which side was cheaper. Then they asked which crew could be relied
      on to get caught, and she picked her father's, because she wanted to see him.
  mas-price:
    about: [ma, drawings, house]
    hazy: A brochure, under the mattress.
    clear: Ma's memory is going, and she knows. She marked up the gate in exchange for a bed in a nursing home.
    vivid: >
      Ma sold the gate for a bed at Sunset Villas, so that her child would never have to wash her. They told her
      it was for a museum. On her good days she knows it was not.
  old-culvert:
    about: [koker, ma, drawings, kissoon]
    hazy: There is a third way out of the basin, bricked up.
    clear: >
      A Dutch culvert runs from under Koker Nine to the Underwriters' golf course. It is uphill. It would take a
      monster of a pump.
    vivid: >
      Nine bricks left of the gauge is a Dutch culvert, sound as a bell, that comes out on the Underwriters' golf
      course. It is three metres uphill, and its mouth is the same bore as a dredger's pipe.
  priming:
    about: [dredger, two-stroke]
    hazy: A big machine that has to be asked nicely.
    clear: The Mud Queen's pump is sound. Flood the casing, count twenty, then kick it, or the impeller shatters.
    vivid: >
      The Mud Queen's pump is sound, if you flood the casing and count twenty. At full load the main bearing
      walks, and somebody has to stand there and hold it in.
  arrears:
    about: [two-stroke, boat]
    hazy: A red light, under a vest.
    clear: Two-Stroke is ninety days behind on his heart. The company starts turning it down tonight.
    vivid: >
      Two-Stroke is ninety days behind on his heart, and it gets turned down tonight. The money went on the
      crew's fuel. He has been telling you all year that chip oil is free.
  the-socket:
    about: [decimal]
    hazy: Two brothers' worth of future, and one got both.
    clear: >
      Decimal's brother Imran is a bonded docker, locked up nightly in the Cellars under the Terminal. His bond paid
      for Decimal's socket.
    vivid: >
      Decimal's brother Imran is in the dockers' Cellars, bunk 288, paying off Decimal's socket. He did not offer.
      Decimal signed his name for him, and he has never told anyone.
  fire-cycle:
    about: [terminal, decimal]
    hazy: The bolts are afraid of one thing, and it is not water.
    clear: >
      The Terminal's dockers sleep in the Cellars, whose doors lock in a flood, to protect the cargo lifts. They open
      for fire. One relay tells them which.
    vivid: >
      The Terminal's dockers sleep in the Cellars, whose doors lock for flood and open for fire. It is the third relay
      down, the grey one, $0.85 retail.
  the-bank:
    about: [rookmin, stall]
    hazy: The safe holds more than winnings.
    clear: Rookmin's bank is also the ward's burial club. If she ever pays out big, nobody gets a coffin.
    vivid: >
      Rookmin's bank is the ward's burial club too, $88,310.40. She had a sister at Better Hope, and paid for
      that one out of it, and would give anything to have spent it the night before.
  the-blank:
    about: [pinas]
    when: playing(desrie)
    hazy: A yellow slip with a gap in it.
    clear: The adjuster is Awning's wife. She has offered him their daughter's freedom for one of the crew.
    vivid: >
      Awning can have his daughter back for one name from the crew. He has tried yours in pencil, to see how it
      looked, and rubbed it out, and tried it again.
  next-of-kin:
    about: [kissoon]
    when: playing(wendell)
    hazy: A form, filled in without fuss.
    clear: Tinsnip has been paying $20.00 a week off Junie's indenture, and never said.
    vivid: Tinsnip has paid $20.00 a week off Junie's indenture for three years. It is why her mother has no stairs.

scenes:
  sundown:
    title: 18:00, wet ankles
    when: tide == 1
    at: stall
    with: [belgrave, two-stroke, decimal]
    text: >
      The crew has the table under the fan: Tinsnip for steel, Awning for shade, Two-Stroke for the boat and
      Decimal for anything with a password. The public tide gauge went down at noon, so Decimal has borrowed a
      private one. Spring tide, with a storm shoving it. Open Koker Nine at five and Now-or-Never gets two
      metres ten. "That's a tall ankle," says Two-Stroke. Belgrave, who brokered the job, goes on eating his ice.
      Rookmin, who banks the Number, goes on shaving it.
    hint: >
      You have three Luck Points for the night. Declare them before a roll, as in `2 luck 1` or `use telepathy
      on belgrave luck 2`. Each scene is an hour off the tide.
  ma-at-home:
    title: 19:00, the ground floor
    for: desrie
    when: tide == 2
    at: house
    with: [ma]
    text: >
      Minibus, $0.45, somebody's chicken on your knee. Since your last visit the cupboards have grown labels.
      CUPS. RICE. On the back of the door, in the same pencil, your name and what you look like.
  usual-bench:
    title: 19:00, the usual bench
    for: wendell
    when: tide == 2
    at: seawall
    with: [oudkerk]
    text: >
      A divorce is $612.40 and neither of you has ever had it spare. Verlyn is Mrs Oudkerk at the Mutual, and
      Junie's mother everywhere else. She is at her end of the bench with the umbrella up. Where her shade laps
      yours, the sandflies drop out of the air.
  afloat:
    title: 20:00, any other business
    when: tide == 3
    at: boat
    with: [two-stroke, decimal]
    effects: {move: {belgrave: chambers, kissoon: nowhere, pinas: nowhere}}
    hint: >
      The Adjuster's file is what the Mutual has on your crew. Let it get thick and she will come for you before
      five.
    text:
      - when: playing(desrie)
        text: >
          Crew meetings are held midstream, where bugs cost extra. Fried fish in a bag, $3.20. Awning sends
          apologies, something about a dentist. The tide ought to be going out by now, and has not been told.
      - text: >
          Crew meetings are held midstream, where bugs cost extra. Fried fish in a bag, $3.20. Tinsnip sends
          apologies, something about her mother. The tide ought to be going out by now, and has not been told.
  the-lots:
    title: 21:00, vacant possession
    when: tide == 4
    at: ward
    with: [rookmin]
    text: >
      Dominoes, welding, six kinds of church. Nobody here has a deed. You hold your lot by being on it when the
      Mutual's drone counts heads at dawn, and an empty one is forfeit. Women have given birth in the yard
      sooner than miss the count. Over the crossroads hangs a flood siren, with a nest in it.
    hint: Ward cleared counts who has left. At 3, the water would find the beds empty.
  enquiries:
    title: 22:00, a cool spell
    for: desrie
    when: tide == 5
    at: koker
    with: [oudkerk]
    text: >
      You go to look at the patient. You are up the gantry with a palm on the winch, listening to the steel
      gossip, when it starts to mumble. Only shade does that. Down by the old brickwork, a woman in flat shoes is
      shaking out an umbrella.
  absconder:
    title: 22:00, lost property
    for: wendell
    when: tide == 5
    at: stall
    with: [junie, rookmin]
    text: >
      Rookmin sends word that something of yours has been handed in. It is your daughter. Junie sees a week ahead,
      for the Mutual, and cannot stop except in somebody's shade. She is sitting in the ice store in a cardigan,
      steaming slightly, with her hand already out for the drink you were about to buy.
  other-side:
    title: 23:00, the other side of the sum
    when: tide == 6
    at: terminal
    with: [decimal]
    text: >
      Decimal says come and see something, and for once does not say what the fare was. Through the fence,
      between the boxes, down to a grating with warm air coming out. Somebody under your feet is snoring.
  midnight:
    title: 00:00, five hours' diesel
    when: tide == 7
    at: boat
    with: [two-stroke, decimal]
    text: >
      Thirty-four degrees and not a breath. Lightning walks about offshore with no sound on. All down Water
      Street the drains have begun running backwards, and there are small crabs in the road. Two-Stroke dips the
      tank, and looks at the stick for some time.
  after-hours:
    title: 01:00, after hours
    when: tide == 8 and errand == 1
    at: chambers
    effects: {move: {belgrave: nowhere}}
    text: >
      The night porter costs $40.00, or $55.00 with amnesia. Overhead, Belgrave is playing the piano, the same
      eight bars. Your sweat goes cold on you for the first time this year. There is no safe to be seen.
  mud-queen:
    title: 01:00, the Mud Queen
    when: tide == 8 and errand == 2
    at: dredger
    with: [two-stroke]
    text: Two-Stroke goes up the ladder one rung at a time, and at the top he takes his cap off.
  as-signed:
    title: 01:00, as per contract
    when: tide == 8
    at: chambers
    with: [belgrave]
    text: Belgrave receives you in a dressing gown. He has put out two glasses and a fresh page.
  small-hours:
    title: The small hours, with interest
    when: tide >= 9 and tide <= 10 and not mishap
    at: boat
    with: [two-stroke, decimal]
    text: >
      The rain arrives all at once, blood-warm, like a skip being emptied. Two-Stroke takes the back canals
      with the lamp off. You have to lie flat for bridges that you stood up under yesterday.
  last-draw:
    title: 03:00, last draw
    when: tide == 10
    at: stall
    with: [rookmin]
    text: >
      The fan has stopped and the cat has moved to a shelf. Runners come in barefoot with the night's slips in
      their mouths. Half of Now-or-Never dreamed of fish.
  four-for-desrie: &four
    title: 04:00, shares
    for: desrie
    when: tide == 11
    at: seawall
    with: [pinas]
    effects: {move: {oudkerk: nowhere}}
    text: >
      Every seventh wave comes over and walks off down the road. The tools are laid out in the bus shelter,
      checked and checked again. There is an hour left and nothing to do in it but talk.
  four-for-wendell:
    <<: *four
    for: wendell
    with: [kissoon]
  high-water:
    title: 05:00, high water
    when: tide >= 12
    at: koker
    with: [oudkerk]
    text:
      - when: pump
        text: >
          The basin is brim full and the ships stand over the town like cows over a fence. The Mud Queen lies under
          the gantry, fig tree and all, with her pipe swung out. Grey vans at both ends of the dam, and Mrs Oudkerk
          walking along it, in no hurry, perfectly dry.
      - text: >
          The basin is brim full and the ships stand over the town like cows over a fence. The gate hums. What is left
          of the crew waits below in the boat. Grey vans at both ends of the dam, and Mrs Oudkerk walking along it, in
          no hurry, perfectly dry.

actions:
  small-print:
    label: Inspect the small print
    when: >
      has(contract) and tide <= 8 and (at(stall) or at(boat)) and not here(junie) and not knows(clause-nineteen, vivid)
    test:
      approach: wits
      difficulty: hard
      psi: [past]
      success:
        text: Page 44, in type like pepper, under Packaging.
        reveal: {clause-nineteen: clear}
      triumph:
        text: Page 44, under Packaging, and a definition on page 59 that somebody will wish he had left out.
        reveal: [clause-nineteen]
      failure: Two headaches, and the news that you have waived your right to a jury, a priest and a towel.
  play-a-line:
    label: Put ten cents on the Number
    at: stall
    when: tide <= 9
    test:
      approach: luck
      success: {text: "Two digits of three. It pays $1.20, and you walk out like somebody things go right for.", edge: 2}
      failure: {text: "Rookmin reads your slip and crosses herself, and she is a Hindu.", edge: -1}
  spend-the-cent:
    label: Pay the sea the crew's lucky cent
    when: has(coin) and tide >= 8 and (at(boat) or at(dredger) or at(seawall) or at(koker))
    text: It was the crew's first profit, and it has been on twenty-two jobs. It skips twice. Now the sea owes you one.
    move: {coin: nowhere}
    edge: 3
  hire-buses:
    label: Spend the advance on buses for the ward
    when: has(advance) and (at(ward) or tide == 10) and tide >= 4 and tide <= 10 and cleared < 4
    text: >
      Thirty-one minibuses at the night rate, with the music off for $5.00 extra. They take everybody who will risk
      missing the count, and a number of goats.
    move: {advance: nowhere}
    add: {cleared: 2}
    deed: you spent the crew's advance on buses
    gained: [rookmin]
    paid: [two-stroke]
  lose-a-page:
    label: Bribe a clerk to thin the Adjuster's file
    when: file >= 2 and tide <= 10 and (at(stall) or at(terminal) or at(chambers))
    test:
      approach: luck
      difficulty: hard
      psi: [compel]
      success: {text: "Two pages go behind a radiator, at $35.00 a page.", add: {file: -2}}
      failure: {text: The clerk takes the money and files a note of it., add: {file: 1}}
  sound-the-wall:
    label: Search the brickwork under the gate
    at: koker
    when: not knows(old-culvert) and tide <= 11
    test:
      approach: wits
      psi: [far, past]
      success: {text: "Thud, thud, thud, boom.", reveal: [old-culvert]}
      failure: {text: "Barnacles, and a camera that you notice second.", add: {file: 1}}
  rig-the-siren:
    label: Rig the old flood siren
    at: ward
    when: tide >= 4 and tide <= 11
    test:
      approach: wits
      difficulty: hard
      psi: [alter]
      success:
        text: The rust lets go. Now it only needs a motor wound the right way round.
        test:
          approach: wits
          success:
            text: It howls. Everyone over sixty picks up a grandchild and starts walking. The Mutual hears it too.
            add: {cleared: 1, file: 1}
          failure: It moos once, and a man shouts at you to feed it.
      failure: Somebody had the copper out years ago.
  ring-the-harbour:
    label: Call in a favour at the harbour office
    at: boat
    when: not knows(no-barge)
    test:
      approach: luck
      success: {text: "A cousin of a cousin reads you the berth list, for $8.00.", reveal: {no-barge: clear}}
      failure: {text: "The cousin has been promoted, and asks how you spell your name.", add: {file: 1}}
  ice-and-tape:
    label: Get patched up in the ice store
    at: stall
    when: tide >= 5 and is(you, hurt)
    text: Rookmin's niece did two terms of vet school. Ice, tape and a tablet meant for a goat, $6.75.
    heal: true
  police-kit:
    label: Patch yourself up from the boat's first-aid tin
    at: boat
    when: is(you, hurt)
    text: It came with the launch. Under the fish hooks are a bandage, and some iodine that the police never needed.
    heal: true
  last-check:
    label: Go over the tools once more
    at: seawall
    when: tide == 11
    test:
      approach: wits
      success: {text: "The big shackle has a crack in it, fine as a hair. There is a spare.", edge: 1}
      failure: They are all there. A wave comes into the shelter, and they are all there but one.
  find-the-safe:
    label: Find the safe and open it
    at: chambers
    when: tide == 8 and errand == 1 and not fired(the-safe)
    text: It is behind a portrait of Belgrave, receiving an award for candour.
    then: the-safe
  talk-down-the-grating:
    label: Talk down the grating
    at: terminal
    when: tide >= 6
    text: >
      A voice asks what the cricket score is. You tell it, and it is passed back, bunk to bunk, a long way.
      Then it asks if that is Farouk up there, and says to tell Farouk it's all right. Nobody has called Decimal
      that in years. Decimal tells you the rest with both eyes shut, while a camera on the fence comes round.
    reveal: [the-socket]
    stance: {decimal: 1}
    add: {file: 1}

bangs:
  # 18:00
  schedule-c:
    when: tide == 1
    priority: 5
    at: stall
    with: [belgrave, two-stroke, decimal]
    about: [belgrave, contract]
    text: >
      "Weather is your risk," says Belgrave. "Leave the gate shut, and under clause 12 the client has your Gifts put
      out. But here is your advance, $6,000.00 less stamp duty, as soon as somebody initials Schedule C." It lists
      what each of the crew would fetch, if one had to be given up. Two-Stroke is $3,118.40. He is reading it
      upside down.
    responses:
      initial:
        label: Initial it and take the money
        text: '"The boat is down for more," Two-Stroke says. "Well. She younger."'
        move: {advance: you}
        stance: {two-stroke: -1, decimal: -1}
        humanity: risk
        deed: you initialled a price for each of your crew
        gained: [belgrave]
        paid: [two-stroke, decimal]
      refuse:
        label: Push it back across the table
        text: >
          The envelope goes back in the white suit. Decimal works out what the crew has instead, and it is
          $212.35. But Two-Stroke pays for your ice.
        stance: {two-stroke: 1, belgrave: -1}
        deed: you turned down the advance sooner than price your crew
        gained: [two-stroke]
      haggle:
        label: Haggle for the money without the Schedule
        test:
          approach: luck
          difficulty: daunting
          psi: [compel]
          success:
            text: You toss him for it. He calls heads, and pays up like a man passing a stone.
            psi_text: He hears himself say that it is only a formality. By the door he has worked out why.
            move: {advance: you}
            stance: {belgrave: -1}
            add: {file: 1}
          failure:
            text: '"Let me put it another way," says Belgrave, and the air over his head wobbles.'
            attack:
              by: belgrave
              kind: compel
              demand: initial it
              lands:
                text: Your initials are on the page. They are very neat. The crew saw the hand and not the push.
                move: {advance: you}
                stance: {two-stroke: -1, decimal: -1}
              resisted:
                text: He dabs his lip and puts the envelope away. You got a look at him while he was leaning in.
                reveal: {no-barge: clear}
    otherwise:
      text: Nobody has initialled anything. Belgrave leaves with the envelope, and without paying for his ice.
      move: {belgrave: chambers}

  # 19:00
  her-pencil:
    for: desrie
    when: tide == 2
    priority: 5
    at: house
    with: [ma]
    about: [ma, drawings]
    text: >
      Ma sees the drawings and lights up. "The young man liked them? Forty-one years, nobody ask me a thing."
      Then she sees your face. "What I did?" She will go up the hill tonight if you tell her why. She will also
      understand it, all the way down.
    responses:
      tell:
        label: Tell her what her pencil is for
        text: >
          She reads the tide off the screen, and her own notes, and sits. Then she gets her boots. She is not
          going up any hill. She is going door to door, and they will listen to the keeper.
        reveal: [mas-price]
        become: {ma: told}
        move: {ma: ward}
        add: {cleared: 1}
        stance: {ma: -1}
        deed: you told your mother what she had sold
        paid: [ma]
      lie:
        label: Lie, and say she has won a night in a hotel
        text: >
          The Belvedere, third floor, $64.00 with egg. She wears her church hat. On the step she tells the
          neighbours not to fret about the tide, because her child says it is nothing.
        become: {ma: safe}
        move: {ma: nowhere}
        humanity: risk
        deed: you got your mother out with a lie that her neighbours believed
        gained: [ma]
      work:
        label: Say nothing yet, and ask what she rubbed out
        text: '"Rubbed out?" She holds the corner to the lamp. "That was the. It had a name."'
        then: what-she-knows
    otherwise:
      text: She waits, and then forgets what she was waiting for, and asks if you ate.

  what-she-knows:
    for: desrie
    when: tide == 2 and here(ma) and fired(her-pencil) and not knows(old-culvert)
    about: [ma]
    text: >
      There is something about that gate that is on no drawing, and Ma is the last place it is kept. You can
      shape nothing that you do not understand. It is in there, behind the rice and the cups, and whatever is
      dragged out of that head now does not go back in.
    responses:
      take:
        label: Go in and take it
        needs: [mind]
        text: >
          It comes up whole, with roots. It was the day she first showed you the gate, you on her hip. You have
          it now. She smiles politely, and glances at the back of the door.
        reveal: [old-culvert]
        become: {ma: emptied}
        humanity: risk
        deed: you pulled a day out of your mother's head
        paid: [ma]
      coax:
        label: Walk her along the dam, in full view, and coax it out
        add: {file: 1}
        test:
          approach: charm
          success: {text: Her feet remember. She stops and raps the wall with her ring., reveal: {old-culvert: clear}}
          failure: {text: "She tries so hard that she cries, under a camera.", stance: {ma: -1}}
      leave:
        label: Let her keep it
        text: You eat what she gives you, twice. She tells you about the day she first showed you the gate.
        stance: {ma: 1}
        reveal: {mas-price: clear}
    otherwise: The kettle boils, and it is gone.

  terms:
    for: wendell
    when: tide == 2
    priority: 5
    at: seawall
    with: [oudkerk]
    about: [oudkerk, receipt]
    text: >
      "One," Verlyn says. "At the gate, with a name I can spell. The other three go home, and so does Junie.
      Otherwise I must try for all four, and you know I am good." She holds out a Mutual pager. "Carry this and
      I need not follow you. It would save my feet."
    responses:
      carry:
        label: Take the pager
        text: It weighs forty grams and tells her where your friends are. She moves a hand's width along the bench.
        stance: {oudkerk: 1}
        become: {you: paged}
        add: {file: 2}
        humanity: risk
        deed: you agreed to carry the Adjuster's pager
        gained: [oudkerk]
        paid: [kissoon, two-stroke, decimal]
      refuse:
        label: Tell her to use her feet
        text: '"Then I had better see what you have left," she says, and tips the umbrella your way.'
        stance: {oudkerk: -1}
        attack:
          by: oudkerk
          kind: suppress
          lands: {text: '"You used to be able to hold that," she says. She sounds sorry.', edge: -1}
          resisted: {text: "Her shade slides off yours, and for a second you see in.", reveal: {better-hope: clear}}
      ask:
        label: Bargain for the reason she needs a culprit at all
        test:
          approach: charm
          difficulty: hard
          success:
            text: She tells it to the sea, in the voice she used for reading the gas bill aloud in bed.
            reveal: {who-pays: vivid, no-barge: clear}
            add: {file: 1}
          failure:
            text: '"Four years, and you want to talk shop." She writes something down.'
            add: {file: 1}
            stance: {oudkerk: -1}
    otherwise:
      text: She stands, and brushes off her skirt. "Five o'clock," she says. "Wear the other shirt."
      add: {file: 1}

  # 20:00
  show-of-hands:
    when: tide == 3
    priority: 5
    at: boat
    with: [two-stroke, decimal]
    about: [two-stroke, decimal]
    text: >
      Two-Stroke was born in Now-or-Never. He says he will not drown it, not for a whole new heart. Decimal,
      who never raises their voice, is shouting that the gate has to open, it has to, and will not say why.
      You cannot work without both, and both are looking at you.
    responses:
      shut:
        label: Give Two-Stroke your word that the ward stays dry
        text: He spits on his hand and you shake it. Decimal goes and sits in the bow, facing out, typing.
        stance: {two-stroke: 1, decimal: -1}
        deed: you promised Two-Stroke a dry ward
        gained: [two-stroke]
        paid: [decimal]
      open:
        label: Give Decimal your word that the gate opens
        text: Decimal breathes. Two-Stroke throws his fish over the side and starts the engine.
        stance: {two-stroke: -1, decimal: 1}
        reveal: {the-socket: clear}
        deed: you promised Decimal an open gate
        gained: [decimal]
        paid: [two-stroke]
      both:
        label: Take each aside, and lie to one of them
        humanity: risk
        test:
          approach: charm
          psi: [deceive, compel]
          success:
            text: Two quiet words, and a happy ship. You need not decide till five which one was the lie.
            psi_text: You smooth them both like a bedsheet. They share the last fish, and cannot think what the row was.
            stance: {two-stroke: 1, decimal: 1}
            deed: you promised the same gate both ways
          failure:
            text: It is an eight-metre boat. There is no aside.
            stance: {two-stroke: -1, decimal: -1}
    otherwise:
      text: The meeting closes with nothing carried. Decimal minutes it.
      stance: {decimal: -1}

  cheapest-item:
    for: wendell
    when: tide == 3 and fired(show-of-hands) and here(two-stroke) and stance(two-stroke) >= 1
    about: [two-stroke, receipt]
    text: >
      Two-Stroke waits till Decimal has the headphones on. "Yellow paper, Mutual courier. I not blind. Put me.
      Prison have to keep your heart running, is the law." He has left out that prison runs it at forty beats
      a minute, lying down.
    responses:
      accept:
        label: Tell him you will keep it in mind
        text: He had thought you would argue longer. "Good," he says. "Good. That's settled."
        become: {two-stroke: willing}
        stance: {two-stroke: -1}
        humanity: risk
        deed: you let Two-Stroke offer himself
        paid: [two-stroke]
      refuse:
        label: Swear that it will not be him
        text: '"Then is one of the young ones," he says, "and you just tell me so." He does not speak till the quay.'
        become: {two-stroke: spared}
        reveal: [arrears]
        deed: you swore not to name Two-Stroke
        gained: [two-stroke]
    otherwise: '"Offer stands," he says, and bails.'

  # 21:00, one or the other
  the-count:
    when: tide == 4 and not fired(cash-for-lots)
    priority: 5
    at: ward
    with: [rookmin]
    text: >
      Rookmin gets you a crate and a crowd. You say two metres ten. A woman with a baby says the Mutual tried
      that story in March, and eighty families ran, missed the dawn count and lost their lots. "So who are you,"
      she says, "and how you know the gate going to open?"
    responses:
      confess:
        label: Tell them who has been hired to open it
        text: >
          That they believe. A bottle gets you over the ear, and two hundred phones get your face, and behind
          the phones people are starting to tie up mattresses.
        edge: -1
        add: {cleared: 2, file: 2}
        deed: you told Now-or-Never who was hired to drown it
        gained: [rookmin]
      panic:
        label: Bluff that there is cholera in the standpipe
        humanity: risk
        test:
          approach: charm
          psi: [compel, deceive]
          success:
            text: It goes down the street like a dropped tray. At the plank bridge, an old man is gone over and over.
            psi_text: >
              You put the fear in forty heads and they carry it to the rest. At the plank bridge, an old man falls
              and is not picked up.
            add: {cleared: 2}
            become: {ward: stampeded}
            deed: you stampeded the ward with a lie
            paid: [rookmin]
          failure: {text: '"We had cholera," says the woman. "It was all right."', stance: {rookmin: -1}}
      quiet:
        label: Get down, and have the runners tell the ones who will listen
        text: No names and no faces. A few hundred slip off to cousins. Rookmin had hoped for more from you.
        add: {cleared: 1}
        stance: {rookmin: -1}
    otherwise: Somebody needs the crate back. The dominoes start again.

  cash-for-lots:
    when: tide == 4 and not fired(the-count)
    priority: 5
    at: ward
    with: [rookmin, belgrave]
    text: >
      There is a card table at the crossroads, and behind it Belgrave, buying lots. $90.00 cash and a bus ticket,
      for land worth four thousand. Nobody is selling. "They would if a friend advised it," he murmurs. "And
      everyone who sells is out of here by midnight, alive. I am practically a lifeboat."
    responses:
      shill:
        label: Work the crowd for him
        text: You are good at it. They thank you, and go off up the road with their beds on their heads, owning nothing.
        add: {cleared: 2}
        stance: {belgrave: 1, rookmin: -1}
        become: {ward: sold}
        humanity: risk
        deed: you talked half a ward into selling to Belgrave
        gained: [belgrave]
        paid: [rookmin]
      expose:
        label: Ask him, loudly, why he wants land that is about to be sea
        text: >
          The table goes in the trench. A few families take the hint and pack. Belgrave turns and looks at you,
          hard.
        add: {cleared: 1}
        stance: {belgrave: -1, rookmin: 1}
        deed: you tipped Belgrave's table into the trench
        gained: [rookmin]
        paid: [belgrave]
        attack:
          by: belgrave
          kind: mind
          lands: {text: '"Thank you," he says. "I know a lady who collects those."', add: {file: 2}}
          resisted: {text: "He comes in too fast, and leaves his own door open.", reveal: [no-barge]}
    otherwise: He buys eleven lots, folds the table and charges somebody for carrying it.

  # 22:00
  routine-enquiries:
    for: desrie
    when: tide == 5
    priority: 5
    at: koker
    with: [oudkerk]
    about: [oudkerk, koker]
    text: >
      "Oudkerk, from the Mutual. Do not get up. I cannot arrest you until you have done it." She has a camera
      you could hide in a tooth. "I should like this on the winch at five, for a clear picture of your
      colleagues. In return your mother has a bed at Sunset Villas, with nurses, for life. Second floor."
    responses:
      plant:
        label: Fit the camera
        text: It takes you four seconds. She gives you a receipt, and something not far off a look of sympathy.
        become: {ma: housed}
        add: {file: 2}
        stance: {oudkerk: 1}
        humanity: risk
        deed: you sold your crew's faces for your mother's bed
        gained: [ma, oudkerk]
        paid: [pinas, decimal, two-stroke]
      refuse:
        label: Drop it in the basin
        text: '"$340.00," she says, watching it sink. Then she tips the umbrella your way.'
        deed: you dropped the Adjuster's camera in the basin
        paid: [ma]
        attack:
          by: oudkerk
          kind: suppress
          lands: {text: '"That is a sample. Clause 12 is the same, but it does not wear off."', edge: -1}
          resisted: {text: "It slides off you, and for a second her own door is open.", reveal: {better-hope: clear}}
      ask:
        label: Ask her to stand here and look down at the washing
        test:
          approach: nerve
          difficulty: hard
          success:
            text: >
              She looks for a good while. There is a row of very small vests. Her lips are moving. Afterwards she
              makes a note of you.
            reveal: {better-hope: clear}
            stance: {oudkerk: 1}
            add: {file: 1}
          failure:
            text: '"$11.20, with the pegs," she says. "I have looked, you see." She takes your photograph.'
            add: {file: 2}
    otherwise: {text: She measures your footprint and wishes you good evening., add: {file: 1}}

  thirty-nine-kilos:
    for: wendell
    when: tide == 5
    priority: 5
    at: stall
    with: [junie]
    about: [junie]
    text: >
      Junie has walked off the forecast floor and not slept since Sunday. "Don't do Mum's paper," she says.
      "Or do. I've seen both and I'm horrible in both." The tag on her ankle starts fining at midnight, $500.00
      an hour, and tells the Mutual where she is. She is already leaning towards your shade.
    responses:
      keep:
        label: Keep her with you, tag and all
        text: She is asleep before you finish saying it. You carry her to the boat and put her under the tarpaulin.
        become: {junie: kept}
        move: {junie: boat}
        add: {file: 2}
        stance: {junie: 1, oudkerk: -1}
        deed: you kept Junie with you, and her tag with her
        gained: [junie]
        paid: [oudkerk]
      return:
        label: Give her twenty minutes' sleep, and ring her mother
        text: Verlyn sends a car. "You always ring," Junie says, getting in. "I just like the bit before."
        move: {junie: nowhere}
        stance: {junie: -1, oudkerk: 1}
        reveal: {the-indenture: clear}
        deed: you sent Junie back to the forecast floor
        gained: [oudkerk]
        paid: [junie]
      use:
        label: Hold your shade back, and have her look at five o'clock for you
        text: >
          She looks. Her nose bleeds on the cardigan. She gives you all of it, like a good employee, and then
          goes and lies down in the boat without asking for anything.
        reveal: {old-culvert: vivid, better-hope: clear}
        become: {junie: [kept, used]}
        move: {junie: boat}
        stance: {junie: -1}
        add: {file: 1}
        humanity: risk
        deed: you put Junie to work
        paid: [junie]
    otherwise:
      text: '"That one," she says, "I didn''t think you''d pick." She goes out to meet the van.'
      move: {junie: nowhere}

  # 23:00
  the-cellars:
    when: tide == 6
    priority: 5
    at: terminal
    with: [decimal]
    about: [decimal, terminal]
    text: >
      "If the gate stays shut, the basin comes over here instead," Decimal says. "Three hundred and forty
      dockers, bolted in the Cellars till six. My brother's one." The bolts answer to a box on a pole, in
      floodlight. There is a watchman with a key, and four children, who is sacked if a door is found open.
    hint: >
      Getting into a machine is one roll, and knowing what to do there is another, on Technical if you have it.
      The second is easier if somebody has told you how the thing goes.
    effects: {reveal: {the-socket: clear}}
    responses:
      rig:
        label: Climb the pole and rig the box
        add: {file: 1}
        test:
          approach: finesse
          difficulty: easy
          psi: [alter]
          success:
            text: The lid comes off. Forty relays, and none of them labelled.
            psi_text: The lid peels like a mango. Forty relays, ready to be anything, if you knew what.
            test:
              approach: wits
              difficulty: daunting
              shift: [{when: knows(fire-cycle), by: -2}]
              success:
                text: From now on, that box thinks that water is fire. Decimal says "Thanks," and does not log it.
                set: {unlocked: true}
                stance: {decimal: 1}
                deed: you fixed the Cellar doors to open
                gained: [decimal]
              failure: {text: "Wrong relay. It throws you off the pole, and the bolts stay home.", harm: light}
          failure: {text: "The floodlight swings round before you are half way up. You leave by the fence, and the bolts stay home.", add: {file: 1}}
      watchman:
        label: Threaten the watchman until he draws the bolts
        humanity: risk
        test:
          approach: nerve
          difficulty: easy
          psi: [compel, mind]
          success:
            text: His name is Mr Alleyne. He does it, and then sits down on the kerb with his lunch tin.
            psi_text: It is all at the front of his head, the children's names and the school. He draws the bolts.
            set: {unlocked: true}
            become: {terminal: watchless}
            stance: {decimal: 1}
            deed: you spent a watchman's living on the Cellar doors
            gained: [decimal]
          failure: {text: He is more afraid of the Mutual. He has a whistle., add: {file: 2}}
      buy:
        label: Give the watchman the whole advance
        when: has(advance)
        text: Two years' wages. He counts it, draws the bolts and goes to wake his family for the bus.
        move: {advance: nowhere}
        set: {unlocked: true}
        stance: {decimal: 1}
        deed: you spent the crew's advance on the Cellar doors
        gained: [decimal]
        paid: [two-stroke]
      leave:
        label: Say that it is too hot to touch tonight
        text: '"Then the gate opens," says Decimal. "I''m just telling you. One way or another."'
        stance: {decimal: -2}
        deed: you left the Cellars bolted
        paid: [decimal]
    otherwise: {text: A patrol comes by and you both go back through the fence., stance: {decimal: -1}}

  wrong-number:
    for: desrie
    when: tide == 6 and fired(the-cellars) and at(terminal)
    about: [pinas]
    text: >
      A payphone on the fence is ringing. It is a girl, whispering. "You're Tinsnip. I'm Awning's Junie, I do
      forecasts. I can look at five o'clock for you, only they'll see the spike and put a year on my indenture.
      You're about to ask if I mind. I do."
    responses:
      look:
        label: Ask her to look
        text: >
          A long breath, and something dripping on the mouthpiece. Then she tells you, and somebody takes the phone
          away.
        reveal: {old-culvert: vivid, priming: clear, the-blank: clear}
        become: {junie: used}
        humanity: risk
        deed: you bought a forecast with a year of Junie's life
        paid: [junie, pinas]
      bed:
        label: Tell her to go back to bed
        text: '"Oh," she says. "That one hardly ever happens." Then, "Be nice to Dad at four."'
        stance: {pinas: 1}
        reveal: {the-blank: hazy}
        deed: you would not put Junie to work
        gained: [junie]
    otherwise: The pips go. It wants another $0.25.

  # 00:00
  one-errand:
    when: tide == 7
    priority: 5
    at: boat
    with: [two-stroke, decimal]
    about: [two-stroke, decimal]
    text:
      - when: knows(no-barge)
        text: >
          You tell them who the client is. Decimal reads law for a minute, and says that the proof will be in
          Belgrave's safe. Show that to the Mutual's own adjuster and she might order the gate opened, and then the
          ward gets paid. "Paid and drowned," says Two-Stroke. He knows a dredger with a pump that could throw the
          whole basin at somebody else. There is fuel for one errand, and either, seen through, is goodbye to the fee.
      - text: >
          Decimal has traced the fee, and been reading law. The client is the Mutual itself. Show its own adjuster
          the proof from Belgrave's safe, and she might order the gate opened, and then the ward gets paid.
          "Paid and drowned," says Two-Stroke. He knows a dredger with a pump that could throw the whole basin at
          somebody else. There is fuel for one errand, and either, seen through, is goodbye to the fee.
    effects: {reveal: {no-barge: clear, who-pays: clear}}
    responses:
      paper:
        label: Go for the notary's safe
        text: Decimal is already pricing the porter. Two-Stroke says that he never saw a paper hold back water.
        set: {errand: 1}
        move: {belgrave: nowhere}
        stance: {decimal: 1, two-stroke: -1}
      iron:
        label: Go for the dredger
        text:
          - {when: unlocked, text: '"$184,000.00," says Decimal, "for a thing with a tree growing out of it."'}
          - text: '"My brother''s life," says Decimal, "on a thing with a tree growing out of it."'
        set: {errand: 2}
        stance: {decimal: -1, two-stroke: 1}
      fee:
        label: Keep the job, and go and squeeze Belgrave for more
        text: Nobody argues. It is $46,000.00 each, and they have both already spent it.
        set: {errand: 3}
        humanity: risk
    otherwise: The boat drifts while you talk, and fetches up by itself at Belgrave's steps.

  anniversary:
    for: wendell
    when: tide == 7 and fired(one-errand) and stance(oudkerk) >= 0
    at: seawall
    with: [oudkerk]
    about: [oudkerk]
    text: >
      Verlyn rings, and you have the boat put you off for ten minutes. She has two cups of channa, $1.10. It is
      past midnight, so it is your anniversary. "Tell me where you are going next," she says. "Not for the file.
      I should just like, once, to be told." She cannot leave things out of the file. She never could.
    responses:
      tell:
        label: Tell her the truth
        text: She nods. After a time she tells you one back. Then she gets out the pen, and turns away to use it.
        reveal: [the-indenture]
        stance: {oudkerk: 1}
        add: {file: 2}
        deed: you told Verlyn where the crew was going
        gained: [oudkerk]
        paid: [decimal, two-stroke]
      lie:
        label: Give her a false address
        text: She believes you. She sends two vans there, and finds out at about the time she finishes the channa.
        stance: {oudkerk: -2}
        add: {file: -2}
        deed: you lied to Verlyn on your anniversary
        paid: [oudkerk]
    otherwise: You eat. It needs pepper. Neither of you says so.

  # 01:00
  the-safe:
    when: tide == 8 and errand == 1
    priority: 5
    at: chambers
    about: [belgrave]
    text: >
      Belgrave's safe is older than the sea wall and has no wires in it at all. The piano stops. The maid is in
      the doorway, about fifty, holding a mop. She knows the combination, from dusting, and he goes through her
      head every morning like a coat pocket.
    responses:
      maid:
        label: Get the numbers out of the maid
        text: >
          It does not take much. They are next to her son's birthday. Behind the rum is one sheet with a crest on
          it, and the notary's own copy of your contract, underlined. She asks if you could hit her, so that it
          looks better. It will not help.
        move: {minute: you}
        reveal: [clause-nineteen]
        become: {chambers: maidless}
        humanity: risk
        deed: you robbed Belgrave by way of his maid
        paid: [belgrave]
      crack:
        label: Send her to bed, and pick it before he comes down
        test:
          approach: finesse
          difficulty: hard
          psi: [alter]
          success: &cracked
            text: Behind the rum, one sheet with a crest on it, and his own copy of your contract, underlined.
            psi_text: >
              You tell four brass wheels what they have always wanted to be. Behind the rum is the Mutual's minute,
              and his own copy of your contract, underlined.
            move: {minute: you}
            reveal: [clause-nineteen]
            add: {file: 1}
            deed: you cracked Belgrave's safe
            paid: [belgrave]
          failure:
            text: The light goes on. "Do put that down," says Belgrave, with his whole head.
            move: {belgrave: here}
            stance: {belgrave: -1}
            attack:
              by: belgrave
              kind: compel
              demand: go and give your name at the Mutual's night desk
              lands:
                text: You have spelled it for them twice before it wears off. Two-Stroke picks you up outside, empty-handed.
                add: {file: 3}
                move: {you: boat, two-stroke: boat}
              resisted: {<<: *cracked, text: "He has no second trick. He opens it himself, and asks you to leave the rum."}
      passage:
        label: Ask her to open it, and leave with you tonight
        test:
          approach: charm
          difficulty: hard
          success:
            text: >
              She stands the mop in the bucket. Behind the rum is the Mutual's minute, and she fetches her shoes while
              you read it. Belgrave reports her stolen, with your description.
            move: {minute: you}
            become: {chambers: unswept}
            add: {file: 2}
            deed: you took Belgrave's maid out with his papers
            paid: [belgrave]
          failure:
            text: '"He would find me," she says, and rings the bell, so that he will find that too. You leave with nothing.'
            add: {file: 2}
            move: {you: boat, two-stroke: boat}
    otherwise:
      text: Slippers on the stairs. You leave by the window with nothing.
      add: {file: 1}
      move: {you: boat, two-stroke: boat}

  the-pump:
    when: tide == 8 and errand == 2
    priority: 5
    at: dredger
    with: [two-stroke]
    about: [two-stroke]
    text: >
      The dredger's pump is sound but seized, and the shaft that turned it has been sold. Two-Stroke says there
      is an old Dutch drain at the koker that it would just fit. He also says he could get down in the casing and
      free it by hand, like he used to. It is fifty degrees in there, and his lips are already grey.
    effects: {reveal: {old-culvert: clear}}
    responses:
      build:
        label: Rig a new shaft out of the anchor, fast
        test:
          approach: force
          psi: [alter]
          success:
            text: That is the right shape. Whether it is a machine is another question.
            psi_text: >
              The anchor stretches like toffee. That is the right shape. Whether it is a machine is another
              question.
            test:
              approach: wits
              difficulty: daunting
              shift: [{when: knows(priming), by: -2}]
              success: {text: "She coughs up six years of eels, and runs.", set: {pump: true}, add: {file: 1}}
              failure:
                text: She runs, with a knock in her like a bailiff. It might last.
                set: {pump: true}
                become: {dredger: knocking}
          failure:
            text: It slips, and knocks the wind out of you. The shaft you end up with is mostly chain. She runs, but she knocks.
            edge: -1
            set: {pump: true}
            become: {dredger: knocking}
      send:
        label: Let him go down
        text: Twenty minutes of hammering, and singing, and then just hammering. She runs like silk. You lift him out.
        set: {pump: true}
        hurt: {two-stroke: serious}
        become: {two-stroke: spent}
        reveal: [priming]
        humanity: risk
        deed: you sent Two-Stroke down into the pump
        paid: [two-stroke]
      slow:
        label: Do it properly, and lose an hour
        text: Strip, soak, shim, swear. She runs. When you come up the ladder the quay has gone under.
        set: {pump: true}
        add: {tide: 1, file: 1}
    otherwise: The egrets watch you think about it. The pump stays seized.

  the-rider:
    when: tide == 8 and errand != 1 and errand != 2
    priority: 5
    at: chambers
    with: [belgrave]
    about: [belgrave]
    text: >
      "You have found out who the client is, and would like to be hurt about it. I have a budget for that."
      Belgrave can do one of two things. Another $20,000.00 a head, tonight, if the ward's phone mast happens
      to fail, so that there is no film. Or sixty Mutual buses, out of your fee.
    responses:
      bonus:
        label: Take the money and drop the mast
        text: It is one bolt. All over Now-or-Never, people who were being begged to leave say hello, hello?
        add: {cleared: -1, file: -2}
        move: {advance: you}
        stance: {decimal: 1, belgrave: 1}
        humanity: risk
        deed: you cut off the ward's phones for a bonus
        gained: [belgrave]
        paid: [rookmin]
      buses:
        label: Take the buses, and dock the crew
        text: $19,440.00 off each share. That leaves Two-Stroke with a little over half a heart.
        add: {cleared: 2}
        stance: {two-stroke: -1, decimal: -1}
        deed: you docked the crew's pay for buses
        gained: [rookmin]
        paid: [two-stroke, decimal]
      lean:
        label: Threaten him for what is in his safe
        test:
          approach: nerve
          against: belgrave
          psi: [compel, suppress]
          success:
            text: He fetches it from behind the rum, and asks you to remember that he was obliging.
            psi_text: He reaches for his Gift and finds you standing on it. He fetches the paper from behind the rum.
            move: {minute: you}
            reveal: [clause-nineteen]
            stance: {belgrave: -2}
          failure: {text: '"And now the budget is spent," he says, and rings somebody.', add: {file: 2}}
    otherwise: He drinks both glasses and bills you for one.

  # 02:00, whichever trouble has been earned
  shade-falls:
    when: tide >= 9 and tide <= 10 and not mishap and file >= 5
    priority: 8
    at: boat
    with: [oudkerk, two-stroke, decimal]
    about: [oudkerk]
    text:
      - when: playing(wendell)
        text: >
          Verlyn is standing on the next bridge, and there is a chain across the canal. "I did ask you to be tidy,
          Wendell. Now I am told to take a deposit," she calls. "One of you, returnable at five. The young one would
          do." Her shade is coming down the water towards you, flattening the rain.
      - text: >
          Mrs Oudkerk is standing on the next bridge, and there is a chain across the canal. "Your file has got so
          thick that I am told to take a deposit," she calls. "One of you, returnable at five. The young one would
          do." Her shade is coming down the water towards you, flattening the rain.
    effects: {set: {mishap: true}}
    responses:
      deposit:
        label: Hand Decimal up to her
        text: Decimal gives you the account book first, and tells you it is right up to page nine.
        become: {decimal: pawned}
        move: {decimal: nowhere, oudkerk: nowhere}
        stance: {decimal: -2, oudkerk: 1}
        add: {file: -3}
        humanity: risk
        deed: you left Decimal as a deposit
        paid: [decimal]
      stand:
        label: Stand up in the bow and take it, while they get the chain
        deed: you stood between the Adjuster and your crew
        gained: [decimal, two-stroke]
        stance: {decimal: 1}
        attack:
          by: oudkerk
          kind: suppress
          lands:
            text: You go over like a wardrobe and meet the engine. But the chain is off, and the bridge is behind you.
            harm: light
            move: {oudkerk: nowhere}
          resisted:
            text: You are still upright when the chain drops. She inclines the umbrella as you pass beneath.
            stance: {oudkerk: 1}
            move: {oudkerk: nowhere}
      outshade:
        label: Put your shade up against hers
        needs: [suppress]
        test:
          approach: nerve
          against: oudkerk
          success:
            text: >
              The umbrella blows inside out. She stands in the rain in front of her own men, with her whole head
              open to the street, and you see in before you can stop yourself.
            reveal: [better-hope]
            add: {file: -2}
            stance: {oudkerk: -1}
            move: {oudkerk: nowhere}
            deed: you put out the Adjuster in front of her men
            paid: [oudkerk]
          failure:
            text: Hers is deeper. When you can see again, Decimal's seat is empty.
            become: {decimal: pawned}
            move: {decimal: nowhere, oudkerk: nowhere}
      run:
        label: Back up, and chance the storm drain
        move: {oudkerk: nowhere}
        test:
          approach: luck
          success: {text: It clears by the thickness of the paint., add: {file: -1}}
          failure: {text: "It does not clear. You are an hour getting her off, up to your neck.", add: {tide: 1}}
    otherwise:
      text: Grey sleeves come down and lift Decimal out like a kitten.
      become: {decimal: pawned}
      move: {decimal: nowhere, oudkerk: nowhere}

  second-set-of-books:
    when: tide >= 9 and tide <= 10 and not mishap and stance(decimal) < 0 and not unlocked
    priority: 7
    at: boat
    with: [decimal, two-stroke]
    about: [decimal]
    text: >
      Decimal's screen is reflected in the bilge. It is the motor on Koker Nine, and a timer set for 05:00.
      "It opens whatever you decide," Decimal says. "I put him down there. I'm not asking." The only copy of the
      password is in the socket, and the socket is in Decimal.
    effects: {set: {mishap: true}}
    responses:
      pull:
        label: Put the socket out of action
        text: It takes a second. Decimal tries to work out what that cost, and cannot do the sum.
        become: {decimal: blanked}
        hurt: {decimal: serious}
        humanity: risk
        deed: you broke the socket in Decimal's head
        paid: [decimal]
      detour:
        label: Turn the boat round and see to the Cellars, though it costs an hour
        text: >
          An hour, in that rain, with a car jack, on camera, until you have both seen daylight round the doors.
          Decimal wipes the timer on the way back.
        set: {unlocked: true}
        add: {tide: 1, file: 1}
        stance: {decimal: 2}
        deed: you gave an hour to Decimal's brother
        gained: [decimal]
      allow:
        label: Let the timer run
        text: You look at the bilge until the screen goes off. To keep that gate down now, you will have to hold it.
        become: {koker: timed}
        stance: {decimal: 1, two-stroke: -1}
    otherwise: {text: Decimal shuts the lid. It goes on counting in there., become: {koker: timed}}

  economy-mode:
    when: tide >= 9 and tide <= 10 and not mishap
    priority: 6
    at: boat
    with: [two-stroke, decimal]
    about: [two-stroke]
    text: >
      Two-Stroke's chest says, in a woman's voice, that it is moving him to the Basic plan. He folds over the
      wheel. Arrears and reconnection, $5,806.00. Decimal can switch the bill to another customer's account,
      some stranger, who will then be the one in arrears.
    effects: {set: {mishap: true}, reveal: {arrears: clear}}
    responses:
      pay:
        label: Pay it with the advance
        when: has(advance)
        text: The jingle plays. Two-Stroke sits up and sings the last line.
        move: {advance: nowhere}
        stance: {two-stroke: 1}
        deed: you paid Two-Stroke's arrears
        gained: [two-stroke]
      switch:
        label: Have Decimal switch the bill
        text: >
          The jingle plays. "Mrs E. Thom, Lodge Road," Decimal says. "Seventy-one. I thought somebody should say
          it."
        humanity: risk
        deed: you put Two-Stroke's arrears on a stranger's heart
        gained: [two-stroke]
      fix:
        label: Override the meter, with the heart still going
        test:
          approach: wits
          difficulty: daunting
          psi: [alter, heal]
          shift: [{when: "knows(arrears, vivid)", by: -1}]
          success:
            text: It is only a pump with a lawyer in it. You take out the lawyer. An alarm goes off at the Mutual.
            become: {two-stroke: freehold}
            stance: {two-stroke: 2}
            add: {file: 1}
            deed: you cut the meter out of Two-Stroke's heart
            gained: [two-stroke]
          failure: &basic
            text: He steadies at forty beats a minute, and steers lying down, by the look of the wires overhead.
            become: {two-stroke: spent}
      clinic:
        label: Take him to the Seamen's Mission, and lose an hour
        text: The nuns have a bootleg charger and a queue. He walks out. The steps you came in by are under water.
        add: {tide: 1}
        stance: {two-stroke: 1}
        deed: you gave an hour to Two-Stroke's heart
        gained: [two-stroke]
    otherwise: *basic

  # 03:00
  fish-is-fourteen:
    when: tide == 10 and cleared < 4
    priority: 5
    at: stall
    with: [rookmin]
    about: [rookmin]
    text: >
      Everybody still in the ward has ten cents on 14. If it came up, and Rookmin paid out at the racecourse, on
      the hill, they would go through a wall to get there, count or no count. It would break her bank. She has
      the lid on the pressure cooker. "Thirty years," she says, "and never one crooked draw."
    responses:
      persuade:
        label: Persuade her to call it crooked
        test:
          approach: charm
          difficulty: hard
          shift: [{when: knows(the-bank), by: -1}, {when: stance(rookmin) < 0, by: 1}]
          success:
            text: She draws 52, looks at it, and says "Fourteen." You can hear the ward from here.
            add: {cleared: 2}
            become: {rookmin: ruined}
            deed: you talked Rookmin into her one crooked draw
            paid: [rookmin]
          failure: {text: 'She draws, and holds the ball up for the room. "Fifty-two." Nobody in the ward stirs.', stance: {rookmin: -1}}
      fix:
        label: Fix it behind her back
        text: >
          Fourteen. She stares at the ball. She will think all her life that she was simply unlucky, and pay to the
          last cent.
        add: {cleared: 2}
        become: {rookmin: [ruined, cheated]}
        humanity: risk
        deed: you broke Rookmin's bank with a loaded ball
        paid: [rookmin]
      straight:
        label: Let her draw it straight, and put all your luck on it
        test:
          approach: luck
          difficulty: daunting
          success:
            text: Fourteen. Honest to God. Rookmin laughs until she has to sit on the safe.
            add: {cleared: 3}
            become: {rookmin: [ruined, blessed]}
          failure: {text: "Fifty-two. All over the ward they say ah well, and go to bed.", stance: {rookmin: 1}}
    otherwise: Fifty-two. Nobody had it.

  full-house:
    when: tide == 10 and cleared >= 4 and not fired(fish-is-fourteen)
    priority: 5
    at: stall
    with: [rookmin]
    about: [rookmin]
    text: >
      Rookmin has nine thousand people on the racecourse, and a new problem. The drone counts at dawn, and an
      empty lot is forfeit, wet or dry. Two hundred of her runners have offered to go back and sit on the roofs,
      and be counted for ten lots each. They are about twelve years old. She wants to know how safe the roofs are.
    responses:
      send:
        label: Tell her the roofs will do
        text: They go off down the hill in bin bags, racing.
        add: {cleared: -1}
        become: {ward: roofed}
        stance: {rookmin: 1}
        humanity: risk
        deed: you sent children back to hold the lots
        gained: [rookmin]
      keep:
        label: Tell her to let the lots go
        text: '"Three generations, that mud," she says. She goes out to tell them. You hear it land.'
        become: {ward: forfeit}
        stance: {rookmin: -1}
        deed: you let the ward's lots go forfeit
        paid: [rookmin]
    otherwise: {text: She keeps the children back. She had only wanted somebody else to say it., become: {ward: forfeit}}

  keeper-on-duty:
    for: desrie
    when: tide == 10 and mishap and not is(ma, safe)
    priority: 4
    at: koker
    with: [ma]
    about: [ma, koker]
    text: >
      A runner fetches you. Ma is up the gantry of Koker Nine in her old oilskin, thirty years ago and perfectly
      happy, reading the gauge. She knows every sound that gate makes, and at five you could use that. At five
      it will also be the worst place in the city to stand.
    responses:
      stay:
        label: Report for duty, and let her stay
        text: '"You late," she says, and hands you the grease gun.'
        become: {ma: posted}
        reveal: [old-culvert]
        humanity: risk
        deed: you kept your mother on the gate
        paid: [ma]
      carry:
        label: Carry her down and send her up the hill
        text: She fights you all the way, and calls for her child to come and help her.
        become: {ma: safe}
        move: {ma: nowhere}
        stance: {ma: -2}
        deed: you carried your mother off her gate
        paid: [ma]
    otherwise: {text: She has tied herself to the rail. It is a very good knot., become: {ma: posted}}

  put-it-out:
    for: wendell
    when: tide == 10 and mishap and is(junie, kept)
    priority: 4
    at: boat
    with: [junie]
    about: [junie]
    text: >
      Junie is awake. "You could put it out," she says. "For good. If I hold still and you don't stop when I
      scream. They'd still want the money but they wouldn't want me." It is the only thing she has ever been top
      in. She says she cannot see past it, so she doesn't know if she is glad.
    responses:
      burn:
        label: Do what she asks
        needs: [suppress]
        text: You do not stop. Afterwards you drop a spanner, and she jumps, and stares at it, and starts to cry.
        become: {junie: cold}
        stance: {oudkerk: -1, junie: 1}
        humanity: risk
        deed: you put out Junie's Gift for good
        paid: [junie]
      wait:
        label: Tell her to ask again when she is twenty
        text: '"I do," she says. "You say twenty-five." She tells you something else then, with her back turned.'
        reveal: [the-question]
        stance: {junie: -1}
      ticket:
        label: Spend the advance on two berths out, and a man to cut the tag
        when: has(advance)
        text: Six o'clock, the Belém boat. It was the crew's money. She keeps the tag, to throw in from the stern.
        move: {advance: nowhere}
        become: {junie: ticketed}
        stance: {two-stroke: -1, decimal: -1}
    otherwise: '"Never mind," she says. "You were going to be ages."'

  # 04:00
  awning-asks:
    for: desrie
    when: tide == 11
    priority: 5
    at: seawall
    with: [pinas]
    about: [pinas]
    text: >
      Awning lays a yellow receipt on the toolbox. One culprit, name blank, and his daughter goes free of the
      Mutual. "I've had it since six," he says. "I can't do it and I can't not. You're the engineer. Tell me what
      takes the load." If his wife has a name in hand, she will not be watching the gate so hard.
    effects: {reveal: {the-blank: clear}}
    responses:
      mine:
        label: Write your own name
        text: You print it, as you would on a drawing. Whatever you do at five, they will be coming for you after.
        set: {named: 1}
        add: {file: -3}
        stance: {pinas: 2}
        humanity: redeem
        deed: you put your own name on Awning's receipt
        gained: [pinas, junie]
      oldest:
        label: Say that Two-Stroke has the fewest years to lose
        text: It is correct. Awning has to ask you how to spell Tjon.
        set: {named: 2}
        add: {file: -3}
        humanity: risk
        deed: you worked out that Two-Stroke was cheapest
        gained: [pinas, junie]
        paid: [two-stroke]
      notary:
        label: Show him that clause 19 covers Belgrave too
        when: knows(clause-nineteen, vivid)
        text: He reads page 59 three times. Belgrave will hear within the hour, and tell the Mutual all he knows.
        set: {named: 5}
        add: {file: 2}
        deed: you put Belgrave's name on the receipt
        gained: [pinas, junie]
        paid: [belgrave]
      tear:
        label: Tear it up
        text: He watches the bits go over the wall. Then he walks off along it, and you will do this without shade.
        set: {named: 6}
        add: {file: 1}
        stance: {pinas: -2}
        move: {pinas: nowhere}
        deed: you tore up Awning's receipt
        paid: [pinas, junie]
    otherwise: {text: '"No," he says. "Not fair to ask." He writes something short, and it is his own.', set: {named: 4}}

  tinsnip-asks:
    for: wendell
    when: tide == 11
    priority: 5
    at: seawall
    with: [kissoon]
    about: [kissoon, receipt]
    text: >
      Tinsnip went in your jacket for a light and found out about the receipt. "Eight years," she says. "I only
      want to know if it's me. If it might be, I'll set the winch up for you and go now, and get my mother out.
      If you say it's not, I'll stay and work." That gate is a different job without her.
    responses:
      swear:
        label: Tell her it is not her
        text: '"Right," she says, and picks up the heavy bag. She does not ask you to swear. A pay slip falls out of the side pocket.'
        become: {kissoon: promised}
        reveal: [next-of-kin]
        deed: you told Tinsnip that she was safe
        gained: [kissoon]
      truth:
        label: Tell her you do not know yet
        text: She chalks the levers for you, one to five, and goes. At the corner she breaks into a run.
        become: {kissoon: gone, ma: safe}
        move: {kissoon: nowhere}
        stance: {kissoon: -1}
        humanity: redeem
        deed: you told Tinsnip the truth and lost her
      wipe:
        label: Make her forget that she saw it
        needs: [compel, deceive]
        text: She frowns at her hand. "Did you have a light?" she says.
        become: {kissoon: wiped}
        edge: 2
        humanity: risk
        deed: you wiped the receipt from Tinsnip's mind
        paid: [kissoon]
    otherwise:
      text: She takes that for an answer, and her bag with her.
      become: {kissoon: gone, ma: safe}
      move: {kissoon: nowhere}

  # 05:00
  the-gate:
    when: tide >= 12 and water == 0
    priority: 9
    climax: true
    at: koker
    with: [oudkerk]
    about: [koker, oudkerk]
    text:
      - when: cleared >= 3 and unlocked
        text: >
          Mrs Oudkerk stops at the foot of the gantry. "A ward with hardly a soul in it, and a cellar with the
          bolts drawn. You have been busy. It is still everything they own, or else four billion in cargo and
          your Gift." The first water slides over the Terminal quay. "I make it four minutes."
      - when: cleared >= 3
        text: >
          Below you the ward is dark and all but empty. Across the basin, 340 dockers are asleep behind a bolt. Mrs
          Oudkerk stops at the foot of the gantry and looks at her watch. "Open it, and nine thousand people lose all
          they own. Leave it, and the Cellars fill. I make it four minutes."
      - when: unlocked
        text: >
          Below you, thousands are still in bed. Across the basin the Cellars can get out, but the cargo cannot,
          and your Gift is the security. Mrs Oudkerk stops at the foot of the gantry. "Four minutes," she says.
          "I am not here. Do go on."
      - text: >
          On one side, thousands still in bed. On the other, 340 behind a bolt. Somebody down in the ward is up
          early, frying something. Mrs Oudkerk stops at the foot of the gantry. "Four minutes," she says. "I am
          not here. Do go on."
    hint: There is no later to save Luck for.
    responses:
      open-empty: &open-empty
        label: Open the gate, and earn the fee
        when: cleared >= 3 and not is(ward, roofed)
        text: The pawls knock, one, two, three, and the sea leans in.
        set: {water: 1}
        deed: you opened Koker Nine
        if: &settle [{when: playing(wendell), then: the-name}]
      open: &open
        <<: *open-empty
        label: Open the gate on whoever is left, and earn the fee
        when: cleared < 3 or is(ward, roofed)
        humanity: risk
      shut-empty: &shut-empty
        label: Keep it shut, and default
        when: unlocked
        text: You drop the pin through the winch and sit on it. Across the basin, the lights go out a row at a time.
        set: {water: 2}
        deed: you kept Koker Nine shut
        if:
          - when: is(koker, timed) and playing(wendell)
            text: &timer At five Decimal's timer starts the motor, and you stop it with a crowbar and most of an arm.
            harm: light
            then: the-name
          - {when: "is(koker, timed)", text: *timer, harm: light}
          - {when: playing(wendell), then: the-name}
      shut: &shut
        <<: *shut-empty
        label: Keep it shut, with the Cellars bolted
        when: not unlocked
        humanity: risk
      declare:
        label: Persuade her to order it opened, so that the ward is paid
        when: knows(who-pays)
        test:
          approach: charm
          difficulty: desperate
          shift:
            - {when: "has(minute) or holds(oudkerk, minute)", by: -2}
            - {when: knows(better-hope), by: -1}
            - {when: stance(oudkerk) >= 1, by: -1}
            - {when: cleared < 2, by: 1}
            - {when: file >= 6, by: 1}
          success:
            text: >
              She gives you the umbrella to hold. The form has been folded in her bag so long that it has gone
              soft. She signs away twenty-six years' service against the wet rail, and says, for the record,
              "Open it."
            set: {water: 3}
            deed: you got general average declared
            paid: [oudkerk]
            if: *settle
          failure:
            text:
              - when: playing(wendell)
                text: Her hand goes to her bag and stays there. "One of us has to have a salary," she says.
              - text: Her hand goes to her bag and stays there. "I have a daughter," she says.
            then: one-minute
      force:
        label: Go in under her shade and make her sign
        needs: [compel]
        when: knows(who-pays)
        test:
          approach: nerve
          against: oudkerk
          success:
            text: Her hand gets out the form and signs it. Her eyes stay on you the whole time.
            set: {water: 3, forced: true}
            stance: {oudkerk: -2}
            deed: you forced Mrs Oudkerk's hand
            paid: [oudkerk]
            if: *settle
          failure: {text: 'It is like shouting down a well. "I might have, you know," she says.', then: one-minute}
      pump:
        label: Rig the dredger to the old culvert, and hold the bearing in yourself
        when: pump
        test:
          approach: wits
          difficulty: daunting
          psi: [alter]
          shift:
            - {when: "knows(old-culvert, vivid)", by: -1}
            - {when: "is(ma, posted) or is(kissoon, promised) or is(kissoon, wiped)", by: -1}
            - {when: "is(dredger, knocking)", by: 1}
            - {when: file >= 6, by: 1}
          success:
            text: >
              The pipe goes into the brickwork like a thumb into a mouth. The Mud Queen screams. You put your hand
              on the bearing and keep it there, and the gauge stops, and thinks, and drops a finger.
            set: {water: 4}
            become: {you: maimed}
            deed: you pumped the basin on to the Underwriters' golf course
            if: *settle
          failure: {text: The impeller leaves through the side of the ship., harm: light, then: one-minute}
    otherwise: {then: one-minute}

  one-minute:
    chained: true
    climax: true
    about: [koker]
    text: >
      Three of the four minutes are gone. Water is pouring down the Terminal ramp. What is left is a lever with
      two positions.
    responses:
      open-empty: *open-empty
      open: *open
      shut-empty: *shut-empty
      shut: *shut
    otherwise:
      if:
        - when: is(koker, timed)
          text: The minute goes by. Decimal's timer starts the motor, and the gate goes up with nobody's hand on it.
          set: {water: 1}
          if: *settle
        - text: The minute goes by. A gate that nobody opens is shut.
          set: {water: 2}
          if: *settle

  the-name:
    for: wendell
    chained: true
    climax: true
    about: [oudkerk, receipt]
    text:
      - when: water == 3
        text: >
          "The declaration stands," Verlyn says, over the noise. "But they will want somebody for the padlock,
          and I am an adjuster until nine. It is the last thing I can do for her." She holds out the pen.
      - when: water == 1
        text: >
          The noise goes on and on. Verlyn climbs up beside you and keeps her back to it. "Now the receipt," she
          says. "One name, and Junie sleeps at yours." She holds out the pen. It is not quite steady.
      - text: >
          "That is the most expensive thing I have ever seen," Verlyn says. "They will want somebody more than
          ever. The receipt is still good: one name, and Junie is out." She holds out the pen.
    responses:
      tinsnip:
        label: Write Tinsnip's name
        text:
          - {when: "is(kissoon, promised)", text: "She is coiling a rope. She looks up and grins at you, as the vans open."}
          - text: Desrie Kissoon. It fits the blank exactly.
        set: {named: 1}
        humanity: risk
        deed: you wrote Tinsnip's name
        paid: [kissoon]
      two-stroke:
        label: Write Two-Stroke's name
        text:
          - {when: "is(two-stroke, willing)", text: He has already tied up the boat and put on a clean vest.}
          - {when: "is(two-stroke, spared)", text: You swore. He does not bring it up.}
          - text: Aloysius Tjon. You have never had to write it before.
        set: {named: 2}
        humanity: risk
        deed: you wrote Two-Stroke's name
        paid: [two-stroke]
      decimal:
        label: Write Decimal's name
        text: Twenty years old, five more than Junie. It is the shortest of the four names.
        set: {named: 3}
        humanity: risk
        deed: you wrote Decimal's name
        paid: [decimal]
      own:
        label: Write your own
        text: '"That is not what I meant," Verlyn says. "You know that is not what I meant." She blots it.'
        set: {named: 4}
        humanity: redeem
        deed: you wrote your own name
        gained: [junie]
      notary:
        label: Write Belgrave's, and persuade her that clause 19 covers him
        when: knows(clause-nineteen, vivid)
        test:
          approach: charm
          difficulty: daunting
          shift: [{when: "has(minute) or holds(oudkerk, minute)", by: -1}]
          success:
            text: She checks page 59. A sound comes out of her that you have not heard in four years.
            set: {named: 5}
            deed: you wrote Belgrave's name
            paid: [belgrave]
          failure:
            text: '"Notaries are exempt. Page 60." There was one blank, and you have spoiled it.'
            set: {named: 6}
      run:
        label: Drop the pen, and bribe your way on to the Belém boat with Junie
        when: is(junie, kept)
        test:
          approach: luck
          shift: [{when: "is(junie, ticketed)", by: -2}, {when: stance(oudkerk) >= 1, by: -1}]
          success: {text: "Verlyn bends for the pen, and is a remarkably long time finding it.", set: {named: 7}}
          failure: {text: "They take you on the steps. Verlyn fills in the blank herself, with the only name she has.", set: {named: 4}}
      blank:
        label: Hand it back blank
        text: She folds it in four. "I shall have to tell her," she says. "No. She will have known all week."
        set: {named: 6}
        deed: you left the receipt blank
        paid: [junie]
    otherwise: {text: The rain gets to the receipt before you do., set: {named: 6}}

epilogues:
  ward:
    about: [ward]
    when: water > 0
    text:
      - when: (water == 1 or water == 3) and cleared < 3
        text: >
          The dead of Now-or-Never take nine days to count. The Mutual's figure is 406, Rookmin's is 611, and
          hers has the names.
      - when: is(ward, roofed) and (water == 1 or water == 3)
        text: The drone counts two hundred children on the roofs at dawn. Rookmin, counting them in, gets 197.
      - when: is(ward, sold)
        text: Half of Now-or-Never belongs to Belgrave, at $90.00 a lot. Whatever the land has coming, he collects.
      - when: water == 3 and is(ward, forfeit)
        text: >
          The ward was drowned at five and missed the count at six. The Mutual argues the point for six years, and
          pays half.
      - when: water == 3
        text: They build New Never on the hill, with the money. It has drains. The bread is not the same.
      - when: water == 1
        text: Now-or-Never is a container park by Christmas. The buses still call the stop by its name.
      - when: is(ward, roofed)
        text: >
          Now-or-Never stays dry, and two hundred children hold it through the count. They are insufferable for
          years.
      - when: cleared >= 3
        text: >
          Now-or-Never stays dry, and empty for the dawn count. The lots are forfeit. People move back in anyway,
          as trespassers, and any fuss about nothing is called after you.
      - text: Now-or-Never stays dry. Most of it never believes that there was anything to worry about.
  stampede:
    when: is(ward, stampeded)
    text: The man at the plank bridge was a Mr Fraser, who mended radios. There never was any cholera.
  ma:
    about: [ma]
    when: water > 0 and playing(desrie)
    text:
      - when: is(ma, posted) and water != 4
        text: Ma stands her last watch in the rain and takes it on the chest. She dies in nine days, off duty.
      - when: is(ma, posted)
        text: Ma called the gauge for you all fifty-three minutes. It is the last thing she forgets.
      - when: (water == 1 or water == 3) and not is(ma, safe) and not is(ma, housed) and cleared < 3 and is(ma, told)
        text: They find Ma in Third Street, with her boots on. She had been knocking on doors.
      - when: (water == 1 or water == 3) and not is(ma, safe) and not is(ma, housed) and cleared < 3
        text: They find Ma at home. She had got up for the tide, as always, and had a knife out to notch the door frame.
      - when: is(ma, housed)
        text: Ma has her bed at Sunset Villas, second floor. The Mutual keeps its bargains. She thinks it is a ship.
      - when: is(ma, emptied)
        text: Ma lives four more years and is always civil to you. You have the day on her hip, from her side.
      - when: is(ma, told)
        text: Ma forgets nearly everything, but not what you told her. She wakes at each high tide and says sorry.
      - text: Ma goes to a cousin, with her labels. She tells everyone that a young man once came to ask her advice.
  ma-from-outside:
    about: [ma]
    when: playing(wendell) and (water == 1 or water == 3) and not is(ma, safe) and cleared < 3
    text: Tinsnip's mother lived on the ground floor. Tinsnip was up on the gate, working for you.
  two-stroke:
    about: [two-stroke]
    when: water > 0
    text:
      - when: named == 2
        text: >
          Two-Stroke gets twelve years, at forty beats a minute. His cell faces the channel, and he criticises the
          pilots.
      - when: is(two-stroke, spent)
        text: Two-Stroke ties up the boat, properly, and sits down in it. The company sends a man for the heart.
      - when: is(two-stroke, freehold)
        text: Two-Stroke climbs the lighthouse, all 138 steps, and rings you from the top to breathe at you.
      - when: (water == 1 or water == 3) and chose(show-of-hands, shut)
        text: You gave Two-Stroke your word on a dry ward. He sends back your mug from the boat, washed.
      - when: water == 1
        text: Two-Stroke puts his share into the heart. He says it has never felt like his.
      - text: Two-Stroke runs tourists round the mudbanks, for $11.40 a day and whatever they leave in the cap.
  decimal:
    about: [decimal]
    when: water > 0
    text:
      - when: water == 2 and not unlocked
        text: >
          Imran was in bunk 288. Decimal sends you a final account, correct to the cent, with one line left
          unpriced.
      - when: named == 3
        text: Decimal gets fourteen years, and the socket is sold for costs. Imran visits.
      - when: is(decimal, blanked)
        text: >
          Decimal works in a bakery and counts change on their fingers. Your name is one of the things that they
          have kept.
      - when: is(decimal, pawned)
        text: The Mutual returns Decimal at five as promised, with a job offer. Decimal takes it.
      - when: water == 2
        text: The Cellars walk out with wet knees and are written off as cargo. Imran, a total loss, is a free man.
      - text: >
          Imran has six years left in the Cellars. Decimal goes to the grating on Fridays, and has nearly said it
          twice.
  oudkerk:
    about: [oudkerk]
    when: water > 0
    text:
      - when: forced
        text: >
          Mrs Oudkerk never tells the inquiry that the hand was not hers. She had been going to sign. You will never
          know that for sure, and nor will she.
      - when: water == 3
        text: >
          Mrs Oudkerk is dismissed at nine. She sets up over a pharmacy, adjusting for the other side, and is seen
          out in the sun.
      - when: named == 7
        text: Mrs Oudkerk's sixty-second file stays open. She puts in for the travel.
      - when: (water == 1 and (cleared < 3 or is(ward, roofed))) or (water == 2 and not unlocked)
        text: Mrs Oudkerk closes her sixty-second file. She gets up earlier now. It is a longer list.
      - text: >
          Mrs Oudkerk closes her sixty-second file. Under Drowned she writes a nought, and looks at it for some
          time.
  clause-twelve:
    when: playing(wendell) and (water == 2 or water == 4)
    text: >
      The crew is in default, and clause 12 falls due. Verlyn has the order in her tray. She keeps putting things on
      top of it.
  awning:
    about: [pinas, junie]
    when: water > 0 and playing(desrie)
    text:
      - when: named == 1
        text: >
          Your name on the receipt buys Junie out. The Mutual takes until the next rains to collect you, and then it
          is fourteen years in a wooden cell. Awning never misses a visiting day.
      - when: named == 2 or named == 5
        text: Awning gets his daughter back. He crosses your path now and then, and neither of you mentions spelling.
      - when: named == 4
        text: Awning goes to the hulks for fourteen years. A thin girl you have never met nods to you in the market.
      - text: >
          Awning's daughter has nine years to run. He stands outside the Mutual at night, as near as he can get, in
          case it reaches.
  tinsnip:
    about: [kissoon]
    when: water > 0 and playing(wendell)
    text:
      - when: named == 1 and is(kissoon, gone)
        text: They pick Tinsnip up on the hill road, with her mother on her back. Fourteen years, in a wooden cell.
      - when: named == 1
        text: >
          Tinsnip gets fourteen years, in a wooden cell. The $20.00 a week that somebody was paying on Junie's
          account stops.
      - when: is(kissoon, wiped)
        text: Tinsnip still trusts you completely. She has given up smoking, and cannot think why.
      - when: is(kissoon, gone)
        text: >
          Tinsnip has a workshop upriver. She does not work with crews. She says you were the only one who ever gave
          her a straight answer.
      - when: named == 7
        text: Tinsnip keeps your seat in the boat for a year, and then makes it into something else.
      - when: named == 6
        text: Tinsnip goes on paying $20.00 a week off Junie's indenture. Neither of you brings it up.
      - text: Tinsnip makes Junie a bicycle out of a bedstead, with three gears and no bill.
  junie:
    about: [junie]
    when: water > 0 and playing(wendell)
    text:
      - when: is(junie, cold) and named == 6
        text: With her Gift out, the forecast floor has Junie making the tea. She is surprised by every kettle.
      - when: is(junie, cold)
        text: >
          Junie is middling at everything now, and sleeps anywhere. Some days she hates you. She loves not knowing
          which.
      - when: is(junie, used)
        text: Junie never again tells you what is going to happen, even when it is only rain.
      - text: >
          Junie says there was one version where everybody was all right. She will not say where you missed the
          turning.
  rookmin:
    about: [rookmin]
    when: water > 0
    text:
      - when: is(rookmin, blessed)
        text: Rookmin is cleaned out, and famous. People touch her sleeve before they bet.
      - when: is(rookmin, cheated)
        text: >
          Rookmin pays to the last cent and sells the fan. She shaves ice for another banker, and tells people that
          you stood by her on the worst night of her life.
      - when: is(rookmin, ruined)
        text: Rookmin pays out and shuts the book. She keeps ball 52 in her apron.
      - when: (water == 1 or water == 3) and cleared < 3
        text: Rookmin's bank goes on coffins. For a month nobody plays anything but 61.
      - when: stance(rookmin) < 0
        text: Rookmin draws the Number next night as usual. Your table has been given to some taxi drivers.
      - text: Rookmin draws the Number next night as usual. It is 14.
  belgrave:
    about: [belgrave]
    when: water > 0
    text:
      - when: named == 5
        text: Belgrave conducts his own defence, and bills himself.
      - when: is(chambers, maidless)
        text: >
          Belgrave finds you in his maid's head at breakfast. She is seen later at the bus park, not sure of her
          name.
      - when: is(chambers, unswept)
        text: Belgrave advertises for a maid. The last one is upriver, thinking whatever she likes.
      - text: Belgrave's final invoice comes on the Friday. It includes $0.60 for an ice.
  watchman:
    when: is(terminal, watchless)
    text: Mr Alleyne is dismissed for an open door. With four to feed he signs a bond, and gets bunk 112.
  stranger:
    when: chose(economy-mode, switch)
    text: Mrs E. Thom, of Lodge Road, spends most of Saturday on hold.
  pager:
    when: is(you, paged) and named != 4
    text: The crew find the pager, in the end. It is sent on to you, in a bag of fish heads.
  hand:
    when: is(you, maimed) and playing(wendell)
    text: Your right hand never opens again. The fourteenth fairway is a bird sanctuary.
