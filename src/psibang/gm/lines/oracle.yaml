# What follows "Yes, and", "Yes, but", "No, and" and "No, but", for any question at all.
oracle.yes.and: ["more so than you thought."]
oracle.yes.but: ["not for long."]
oracle.no.and: ["it is worse than that."]
oracle.no.but: ["it is a near thing."]
