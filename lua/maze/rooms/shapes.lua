-- The table of shapes.
return {
  { name = "square" },
  { name = "hex" },
  { name = "triangle" },
  { name = "polar" },
}
