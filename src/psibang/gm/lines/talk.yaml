# Talk that no author wrote. {a} is the one you talk to.

# A greeting, by stance.
talk.friend: ['"You look terrible," {a} says, and means it kindly.']
talk.neutral: ['{a} hears you out. "And what is it that you want from me?"']
talk.foe: ['"Say it and go," {a} says.']
talk.again: ["{a} has nothing to add."]
# They bring up {deed}, a clause such as "you broke her arm", in which they paid, gained or only saw.
talk.paid: ["{a} has not forgotten that {deed}, and says so."]
talk.gained: ["{a} brings up the time {deed}, and cannot quite get to thanks."]
talk.saw: ["{a} was there when {deed}, and wants to know if you would do it again."]
# {target} confides. {wants} follows "wants".
talk.wants: ["It comes out sideways, but it comes out: {target} wants {wants}."]
# Leads in to a hazy secret about {b}, who may be a person, a place or a thing.
talk.gossip: ["{a} checks who is listening, and says a thing or two about {b}."]
# Asked about {b}, with nothing to tell. A `thing` may be a place.
talk.about.person: ['"You would have to ask {b}," {a} says.']
talk.about.thing: ["{a} knows no more about {b} than you do."]
# Asked about something that means nothing to them.
talk.shrug.friend: ["{a} would help if {a.they} could."]
talk.shrug.neutral: ["It means nothing to {a}."]
talk.shrug.foe: ["{a} lets the question lie there."]
talk.stonewall: ["{a} will not give you the time of day."]
talk.gift: ["{a} takes {thing}, and looks for the catch."]
