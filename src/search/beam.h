/* The rule of sight, which is Albert Ford's symmetric shadowcasting.
 *
 * Light leaves the centre of the eye's tile in four quarters. In each, a row of tiles lies `depth`
 * steps ahead of the eye, with its columns across, and an opaque tile stops the light that meets
 * the line through the middle of the row. A clear tile is seen if its centre is lit, and an opaque
 * one if any of it is. Slopes are exact fractions, so between clear tiles, if A sees B then B sees
 * A.
 *
 * Three things are added to it:
 * - The edges of a beam advance by Bresenham's method, with no division.
 * - Across a wrap, a tile is looked at the shorter way round, and both ways if they are equal.
 * - For sealed sight, a clear tile is "shut" if both of its neighbours on the eye's side are
 *   opaque, since light could only reach it between them. It stops light, and is not seen. */
#ifndef MAZE_SEARCH_BEAM_H
#define MAZE_SEARCH_BEAM_H

#include "core/base.h"

/* A line from the eye with a slope of rise / run, from -1 to 1, where `run` is even. At the current
 * depth it lies `error / run` past the centre of `column`. Between two columns it is in the later.
 */
typedef struct BeamEdge {
  int32_t rise, run;
  int32_t column, error;
} BeamEdge;

/* The light between two edges, which never meet. The high edge is kept as in a mirror, with its
 * columns negated, so that both lean into the beam where they lie between two columns. */
typedef struct Beam {
  BeamEdge low, high;
} Beam;

/* An edge at depth 0. */
INLINE BeamEdge edge_from_eye(int32_t rise, int32_t run) {
  BeamEdge edge = {rise, run, 0, 0};
  return edge;
}

/* The edge that passes just before a column at the current depth. */
INLINE BeamEdge edge_before(int32_t column, int32_t depth) {
  BeamEdge edge = {2 * column - 1, 2 * depth, column, -depth};
  return edge;
}

/* The high edge that passes just after one. */
INLINE BeamEdge edge_after(int32_t column, int32_t depth) {
  return edge_before(-column, depth);
}

/* Moves an edge one row deeper. */
INLINE void edge_advance(BeamEdge *edge) {
  int32_t error = edge->error + edge->rise;
  int32_t step = (2 * error >= edge->run) - (2 * error < -edge->run);
  edge->column += step;
  edge->error = error - step * edge->run;
}

/* Whether the centre of an edge's column is on the edge or on its lit side. */
INLINE bool edge_lights_centre(BeamEdge edge) {
  return edge.error <= 0;
}

/* The coordinate that is one nearer to 0, or 0 itself. */
INLINE int32_t nearer_the_eye(int32_t offset) {
  return offset - (offset > 0) + (offset < 0);
}

#endif
