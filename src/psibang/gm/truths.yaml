# The hidden truths of an own story, in any genre: who did what to whom, and why. {a} is what the truth is about,
# {b} another person on the diagram, {place} a known place. Hazy gives the motive, clear the deed, vivid the names.
# Each is read by any sensing power, or turned up by legwork or gossip, and must sit with any Kicker.
person:
  - hazy: Fear, and a sum that will not come out right.
    clear: "{a} was paid to look the other way on the day that all this began."
    vivid: "{a} took {b.s} money at {place} to look the other way, and has not been able to spend it."
  - hazy: Shame, folded small and carried everywhere.
    clear: "{a} knew that this was coming, and did not warn you."
    vivid: "{a} had a week's warning, and used it at {place} to make {a.themself} safe."
place:
  - hazy: Somebody needed a spot where nobody would look twice.
    clear: "It was agreed at {a}, before you knew that there was anything to agree."
    vivid: "{b} shook hands on it at {a}, and your name was part of the price."
thing:
  - hazy: Somebody wanted to be found out.
    clear: "{a} did not come to you by chance."
    vivid: "{b} left {a} where you would find {a.them}, not daring to tell you."
