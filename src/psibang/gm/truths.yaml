# The hidden truths of an own story, in any genre: who did what to whom, and why. {a} is what the truth is about,
# {b} another person on the diagram, {place} a known place. Hazy gives the motive, clear the deed, vivid the names.
# Each is read by any sensing power, or turned up by legwork or gossip, and must sit with any Kicker.
person:
  - hazy: Fear, and a sum that will not come out right.
    clear: "{a} was paid to look the other way on the day that all this began."
    vivid: "{a} took {b.s} payment at {place} to look the other way, and has not been able to spend it."
  - hazy: Shame, folded small and carried everywhere.
    clear: "{a} knew that this was coming, and did not warn you."
    vivid: "{a} had a week's warning, and used it at {place} to make {a.themself} safe."
  - hazy: The strain of remembering everything twice, once to live it and once to repeat it.
    clear: "{a} has been reporting on you."
    vivid: "{a} meets {b} at {place} and repeats what you have said, leaving out the worst."
  - hazy: Love, with its back against a door.
    clear: "{a} is lying about that day to cover for someone else."
    vivid: "{a} saw {b} leave {place} just as your trouble began, and has sworn to having seen nobody."
  - hazy: The wish to have one minute back.
    clear: "{a} started all this, by accident."
    vivid: "{a} let your name slip to {b} at {place}, to seem well informed, and everything has followed from that."
  - hazy: A flinch at being called, always half a beat late.
    clear: "{a} is living under another person's name."
    vivid: "The real {a} died at {place}. This one took the name, and needs your trouble to keep eyes elsewhere."
  - hazy: Envy, so old that it passes for interest.
    clear: "{a} has been trying to get a gift like yours."
    vivid: "{a} let {b} experiment on {a.them} at {place}. It failed, and both think that you are the missing part."
  - hazy: A leash, and the habit of not pulling on it.
    clear: "{a} is being blackmailed into staying close to you."
    vivid: "{b} knows whom {a} left to die at {place}, and the price of silence is keeping you in sight."
  - hazy: Tenderness, with an apology in it.
    clear: "{a} had one of your memories taken away."
    vivid: "You saw this coming once, at {place}, and begged {a} to have it wiped from you. {a.they} kept {a.their} word."
  - hazy: Counting, and the number is small.
    clear: "{a} is ill, and means to see this finished first."
    vivid: "{a} collapsed at {place} and was given a year. Only {b} knows, and has been using it to hurry {a.them}."
  - hazy: One foot already over the threshold.
    clear: "{a} has a way out arranged, and it does not include you."
    vivid: "{a} has a bundle hidden at {place} and passage for two. The other is for {b}."
  - hazy: Grief that has been given a job to do.
    clear: "{a} blames your gift for a death."
    vivid: "Someone dear to {a} died at {place} on the day your gift first woke, and {a.they} came into your life to learn why."
  - hazy: Relief, and disgust at the relief.
    clear: "What happened to you was meant for {a}."
    vivid: "When they came to {place} asking for {a}, {a.they} pointed at you."
  - hazy: Pride in a kindness that must never be found out.
    clear: "{a} has been paying to keep worse than this away from you."
    vivid: "{a} has been buying {b} off at {place}, month by month. The means ran out just before all this began."
  - hazy: The smell of smoke, and a good reason gone over many times.
    clear: "{a} destroyed the one proof that would have helped you."
    vivid: "{a} burned it at {place}, because it cleared you by damning {b}."
  - hazy: A search of your face for somebody else's.
    clear: "{a} is your kin, and has always known."
    vivid: "{a} shares your blood, and swore to {b} at {place} never to claim you. This trouble runs in the family."
  - hazy: A smooth patch, where a worry ought to be.
    clear: "Someone has left an order in {a.s} mind, and {a.they} {a?does/do} not know."
    vivid: "{a} lost an hour at {place}, after {b} brought a stranger to meet {a.them}. When you are about to win, {a.they} will call out."
  - hazy: Weariness at seeing the same road twice.
    clear: "{a} has seen all this happen before, to someone else."
    vivid: "There was another like you, and {a} gave the advice that got them killed at {place}."
  - hazy: Certainty, warm and a little feverish.
    clear: "{a} helped to bring this on you, believing that it would make you stronger."
    vivid: "{a} thinks that your gift only grows under threat, and at {place} talked {b} into supplying one."
  - hazy: An ear always cocked for a small noise.
    clear: "{a} is hiding a witness."
    vivid: "A child saw how all this began. {a} has been feeding her at {place}, and keeping her from {b}."
  - hazy: Vertigo, behind a steady face.
    clear: "{a} cannot do what {a.they} {a?has/have} been promising."
    vivid: "{a} lost all {a.their} standing to {b} in one evening at {place}, and has been bluffing ever since."
  - hazy: Appetite, and a calendar.
    clear: "{a} stands to gain everything if you fail."
    vivid: "{a} has staked all {a.they} {a?owns/own} on your ruin. {b} took the wager at {place}, and is the only one who needs you to win."
  - hazy: A borrowed thing, kept too long to give back.
    clear: "{a} intercepted a message that was meant for you."
    vivid: "{b} sent you an offer that would have stopped all this. {a} took it at {place}, and answered no in your name."
  - hazy: An oath, chafing.
    clear: "{a} has sworn to stop you if your gift goes too far."
    vivid: "{a} took the oath at {place}, and keeps the means within reach. Twice {a.they} {a?has/have} decided not yet."
place:
  - hazy: Somebody needed a spot where nobody would look twice.
    clear: "It was agreed at {a}, before you knew that there was anything to agree."
    vivid: "{b} shook hands on it at {a}, and your name was part of the price."
  - hazy: Haste, and a great deal of scrubbing.
    clear: "Someone died at {a}, and it was made to look like a departure."
    vivid: "The first person to ask your questions died at {a}. {b} helped to carry the body."
  - hazy: Patience, in a cramped position.
    clear: "You have been watched from {a} for a long time."
    vivid: "{b} has a hiding place at {a}, with a tally of your comings and goings that starts a year ago."
  - hazy: The wish to be able to leave without being seen to.
    clear: "There is a way out of {a} that is on no plan."
    vivid: "{b} uses a hidden way out of {a}, and used it on the day that all this began."
  - hazy: A note too low to hear, held for years.
    clear: "Gifts wake at {a}, and someone has been counting on it."
    vivid: "Your gift was woken on purpose. {b} had you brought to {a} as often as it took."
  - hazy: Thrift, in the service of a bad day to come.
    clear: "Supplies are being hoarded at {a}, by someone who knows what is coming."
    vivid: "{b} has enough hidden at {a} to outlast your trouble, and began laying it in before the trouble started."
  - hazy: Homesickness, a few steps from home.
    clear: "Someone was held at {a} against their will."
    vivid: "{b} was kept at {a} for three days, and was let go on making a promise about you."
  - hazy: The care of someone setting a stage.
    clear: "What there is to find at {a} was put there to mislead you."
    vivid: "The signs at {a} were laid to point you at {b}, who had no part in that much of it."
thing:
  - hazy: Somebody wanted to be found out.
    clear: "{a} did not come your way by chance."
    vivid: "{b} put {a} in your path, not daring to tell you outright."
  - hazy: A maker's pride, with nobody to show.
    clear: "{a} {a#is/are} a copy."
    vivid: "{b} had {a} copied, and keeps the original at {place}."
  - hazy: A long thread, and a finger resting on the far end.
    clear: "Whoever holds {a} can be traced."
    vivid: "{b} had {a} marked at {place}, and has known ever since where {a.they} {a?goes/go}."
  - hazy: A grip that had to be loosened finger by finger.
    clear: "{a} {a#was/were} taken from someone who was dying."
    vivid: "{b} took {a} from a dying stranger at {place}, who was trying to reach you."
  - hazy: Urgency, made very small.
    clear: "There is a message hidden in {a}."
    vivid: "Worked into {a} are a date, the name of {place}, and a warning against {b}."
  - hazy: Need, and a promise to come back for it.
    clear: "{a} {a#is/are} pledged against a debt, and the debt goes with {a.them}."
    vivid: "{b} pledged {a} at {place} to people who do not forget. Your trouble is their way of collecting."
  - hazy: Loneliness, of a kind that objects do not have.
    clear: "Part of a mind is lodged in {a}."
    vivid: "Someone with your gift fled into {a} at {place} when their body failed, and has been nudging you since."
  - hazy: Panic, wiped off with a sleeve.
    clear: "{a} can prove who began all this."
    vivid: "{a} {a#puts/put} {b} at {place} on the day it began, and {b.they} {b?has/have} tried twice to be rid of the evidence."
