# Each is followed by "Humanity falls to 4." or the like.
humanity.lost: ["It was easier than you expected."]
humanity.held: ["You know what you did, and you can still say its name."]
humanity.gained: ["Something you had put down is in your hands again."]
humanity.unmoved: ["It was worth doing, and it changes nothing in you."]
