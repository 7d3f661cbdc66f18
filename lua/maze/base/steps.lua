-- The four straight steps as { dx, dy }, clockwise from the top.
---@type integer[][]
return { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } }
