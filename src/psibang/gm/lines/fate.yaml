# The fate of {a}. In an own story one of these four comes first,
fate.friend: ["{a} keeps a chair for you."]
fate.neutral: ["{a} goes back to {a.their} own affairs."]
fate.foe: ["{a} crosses the street now, when it is you."]
fate.gone: ["Nobody hears from {a} again."]
# and in any story one of these follows or stands alone. After an author's ending {a} may be anywhere, so they tell
# only of memory. {deed} is a clause: "you broke her arm".
fate.paid: ["{a} never forgets that {deed}."]
fate.gained: ["{a} owes you for the time {deed}, and knows it."]
fate.saw: ["{a} was there when {deed}, and tells it {a.their} own way."]
fate.untouched: ["What {a} made of it all, you never learn."]
fate.dead: ["{a} is dead, and you are one of the reasons."]
fate.demon.bound: ["{a} is still with you, and already hungry."]
fate.demon.free: ["{a} is out there somewhere, and knows your name."]
