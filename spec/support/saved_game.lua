-- What release 0.1.0 saved of a game, on the second of three levels, with two keys and an enemy at hand.
return {
  ahead = {
    {
      entities = {
        { id = 1, kind = "key", x = 1, y = 1 },
        { kind = "start", x = 2, y = 1 },
        { id = 1, kind = "door", x = 3, y = 1 },
        { kind = "exit", x = 4, y = 1 },
      },
      format = 1,
      height = 1,
      kinds = {},
      tiles = { { 0, 0, 0, 0 } },
      width = 4,
    },
  },
  data = { coins = 4 },
  depth = 2,
  format = 1,
  map = {
    entities = {
      { kind = "start", x = 1, y = 1 },
      { id = 1, kind = "door", open = true, x = 3, y = 1 },
      { health = 1, kind = "enemy", x = 5, y = 1 },
      { id = "brass", kind = "door", x = 8, y = 1 },
      { kind = "exit", x = 9, y = 1 },
    },
    format = 1,
    height = 1,
    kinds = {},
    tiles = { { 0, 0, 0, 0, 0, 0, 0, 0, 0 } },
    width = 9,
  },
  player = { health = 3, keys = { 1, "brass" }, x = 4, y = 1 },
  rng = { format = 1, seed = 7, state = "13ad5d608ba3514413ad5d608ba35144" },
  seen = { "000000011" },
  sight = 3,
  status = "playing",
  turn = 5,
}
