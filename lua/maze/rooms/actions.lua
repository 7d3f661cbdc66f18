-- What a change does: the numbers of the core's Action that the Lua layer tells apart. Every action
-- but OPENS closes its wall.
return {
  OPENS = 0,
  FILLS = 2, -- it also turns off the room that it leads to
}
