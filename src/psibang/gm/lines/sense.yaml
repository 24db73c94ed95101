# What a reading gives where it reaches no secret. It follows a `power` line.

# {wants} follows "wants": "to get off the station", or "your loyalty".
sense.wants: ["Under everything else, {target} wants {wants}."]
# How the person {target} stands toward you.
sense.friend: ["{target} is worried about you, and trying not to show it."]
sense.neutral: ["{target} has not made up {target.their} mind about you."]
sense.foe: ["{target} is going over what {target.they} would like to say to you."]
sense.psychic: ["There is a second light behind {target.s} own: {target.they} {target?has/have} a gift too."]
# {target} is a thing, a place or a corpse, with no mind to read.
sense.blank: ["There is nobody home in {target}."]
# A glimpse ahead about {target}, of any sort, which gives an edge.
sense.future: ["You see the next few minutes around {target}, and where to stand in them."]
# The past of {target}, of any sort. {deed} is a clause: "you broke the lock".
sense.echo: ["The loudest thing in {target} is your own doing: {deed}."]
sense.quiet: ["Only ordinary days have touched {target}."]
# Far sight. {names} is a list of people and things.
sense.found: ["You find {target} at {place}."]
sense.nowhere: ["You cannot fix {target} to any place that you know."]
sense.survey: ["At {place} you make out {names}."]
sense.empty: ["Nothing moves at {place}."]
sense.astray: ["What swims up instead is {place}."]
