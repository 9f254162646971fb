// A Gemcade server has a script of its own here, which adds the way to its lobby.
