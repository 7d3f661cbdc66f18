-- Draws a graph in the plane without crossings, by the method of Demoucron, Malgrange and Pertuiset.
-- It begins with one join, and adds path after path, each of which splits a face in two.
local stage = require "maze.level.stage"

---A drawing without distances. It may have more joins than the design, which only hold it in shape.
---@class (private) maze.Embedding
---@field order integer[] the halls in an st-order: all but the ends have a neighbour before and after them
---@field after table<integer, integer>[] by hall: for each neighbour, the next one clockwise

---@class (private) maze.Face
---@field halls integer[] in order round it
---@field place table<integer, integer> of each hall in that list

---A join that isn't drawn yet between two halls that are, or a connected group of undrawn halls.
---@class (private) maze.Fragment
---@field contacts integer[] the drawn halls that it is joined to
---@field path integer[] through it, from one contact to another

---@class (private) maze.PartialDrawing
---@field neighbors integer[][] by hall
---@field drawn table<integer, boolean>[] by each drawn hall: the neighbours to which its join is drawn
---@field faces maze.Face[]
---@field order integer[]

---Marks all that can be reached from a hall without entering a marked one.
---@param neighbors integer[][]
---@param hall integer
---@param marked table<integer, boolean>
local function mark_reach(neighbors, hall, marked)
  marked[hall] = true
  for _, other in ipairs(neighbors[hall]) do
    if not marked[other] then mark_reach(neighbors, other, marked) end
  end
end

---The neighbours of each hall, with joins added until no one hall holds the graph together. Parts
---that meet in a single hall can be turned freely about it, so joining them keeps a graph planar.
---@param design maze.Design
---@return integer[][]
local function biconnected_neighbors(design)
  local neighbors = {}
  for hall in ipairs(design.halls) do
    neighbors[hall] = {}
  end
  local function join(a, b)
    table.insert(neighbors[a], b)
    table.insert(neighbors[b], a)
  end
  for _, given in ipairs(design.joins) do
    join(given.from, given.to)
  end
  for hall, around in ipairs(neighbors) do
    local marked = { [hall] = true }
    local previous
    for _, other in ipairs(around) do
      if not marked[other] then
        mark_reach(neighbors, other, marked)
        if previous then join(previous, other) end
        previous = other
      end
    end
  end
  return neighbors
end

---@param halls integer[]
---@return maze.Face
local function new_face(halls)
  local place = {}
  for i, hall in ipairs(halls) do
    place[hall] = i
  end
  return { halls = halls, place = place }
end

---The fragment that is entered from a drawn hall by way of an undrawn one.
---@param drawing maze.PartialDrawing
---@param contact integer
---@param first integer
---@param parents table<integer, integer> gains the fragment's halls
---@return maze.Fragment
local function explore_fragment(drawing, contact, first, parents)
  local contacts = { contact }
  local is_contact = { [contact] = true }
  local path = {}
  local queue = { first }
  parents[first] = contact
  for _, hall in ipairs(queue) do
    for _, other in ipairs(drawing.neighbors[hall]) do
      if drawing.drawn[other] and not is_contact[other] then
        is_contact[other] = true
        contacts[#contacts + 1] = other
        if #path == 0 then path = { other, hall } end
      elseif not drawing.drawn[other] and not parents[other] then
        parents[other] = hall
        queue[#queue + 1] = other
      end
    end
  end
  while path[#path] ~= contact do
    path[#path + 1] = parents[path[#path]]
  end
  return { contacts = contacts, path = path }
end

---@param drawing maze.PartialDrawing
---@return maze.Fragment[]
local function find_fragments(drawing)
  local fragments = {}
  local parents = {}
  for _, hall in ipairs(drawing.order) do
    for _, other in ipairs(drawing.neighbors[hall]) do
      if not drawing.drawn[other] and not parents[other] then
        fragments[#fragments + 1] = explore_fragment(drawing, hall, other, parents)
      elseif drawing.drawn[other] and hall < other and not drawing.drawn[hall][other] then
        fragments[#fragments + 1] = { contacts = { hall, other }, path = { hall, other } }
      end
    end
  end
  return fragments
end

---@param face maze.Face
---@param fragment maze.Fragment
---@return boolean
local function can_hold(face, fragment)
  for _, contact in ipairs(fragment.contacts) do
    if not face.place[contact] then return false end
  end
  return true
end

---A fragment that only one face can hold must go there. While there is none such, any choice is safe.
---@param drawing maze.PartialDrawing
---@param fragments maze.Fragment[]
---@return maze.Fragment fragment
---@return integer? face nil if no face can hold it
local function choose_fragment(drawing, fragments)
  local holders
  for _, fragment in ipairs(fragments) do
    holders = {}
    for index, face in ipairs(drawing.faces) do
      if can_hold(face, fragment) then holders[#holders + 1] = index end
    end
    if #holders < 2 then return fragment, holders[1] end
  end
  return fragments[#fragments], holders[1]
end

---@generic T
---@param list T[]
---@return T[]
local function reversed(list)
  local result = {}
  for i = #list, 1, -1 do
    result[#result + 1] = list[i]
  end
  return result
end

---The face that runs along a path, and then on round the old face to where the path began.
---@param face maze.Face
---@param path integer[]
---@return maze.Face
local function face_beside(face, path)
  local halls = {}
  for i = 1, #path - 1 do
    halls[i] = path[i]
  end
  local place = face.place[path[#path]]
  while face.halls[place] ~= path[1] do
    halls[#halls + 1] = face.halls[place]
    place = place % #face.halls + 1
  end
  return new_face(halls)
end

---Puts a path's new halls straight after its earlier end, which keeps the order an st-order.
---@param order integer[]
---@param path integer[]
local function extend_order(order, path)
  local place = 1
  while order[place] ~= path[1] and order[place] ~= path[#path] do
    place = place + 1
  end
  local onward = order[place] == path[1] and path or reversed(path)
  for i = 2, #onward - 1 do
    table.insert(order, place + i - 1, onward[i])
  end
end

---@param drawing maze.PartialDrawing
---@param path integer[]
---@param index integer of the face that it crosses
local function draw_path(drawing, path, index)
  local face = drawing.faces[index]
  drawing.faces[index] = face_beside(face, path)
  table.insert(drawing.faces, face_beside(face, reversed(path)))
  extend_order(drawing.order, path)
  for i, hall in ipairs(path) do
    drawing.drawn[hall] = drawing.drawn[hall] or {}
    if i > 1 then
      drawing.drawn[hall][path[i - 1]] = true
      drawing.drawn[path[i - 1]][hall] = true
    end
  end
end

---@param drawing maze.PartialDrawing
---@return maze.Embedding
local function embedding_of(drawing)
  local after = {}
  for hall in ipairs(drawing.neighbors) do
    after[hall] = {}
  end
  for _, face in ipairs(drawing.faces) do
    local halls = face.halls
    for i, hall in ipairs(halls) do
      after[hall][halls[i - 1] or halls[#halls]] = halls[i + 1] or halls[1]
    end
  end
  return { order = drawing.order, after = after }
end

---Embeds a connected design, or gives nil if it isn't planar.
---@param design maze.Design
---@param outer maze.Join its halls come first and last in the order, and it lies on the outside
---@return maze.Embedding?
return function(design, outer)
  ---@type maze.PartialDrawing
  local drawing = {
    neighbors = biconnected_neighbors(design),
    drawn = { [outer.from] = { [outer.to] = true }, [outer.to] = { [outer.from] = true } },
    faces = { new_face { outer.from, outer.to } },
    order = { outer.from, outer.to },
  }
  while true do
    stage.pause()
    local fragments = find_fragments(drawing)
    if #fragments == 0 then return embedding_of(drawing) end
    local fragment, face = choose_fragment(drawing, fragments)
    if not face then return nil end
    draw_path(drawing, fragment.path, face)
  end
end
