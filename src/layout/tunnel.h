/* Straight tunnels that make loops. Each joins two places in the same zone, and touches no other
 * floor on its way. */
#ifndef MAZE_LAYOUT_TUNNEL_H
#define MAZE_LAYOUT_TUNNEL_H

#include "search/regions.h"

typedef struct TunnelRules {
  const Map *map;
  const Map *rock; /* only its walls may be dug */
  const RegionLabels *zones;
  int32_t width; /* a tunnel grows to the right or down from its first lane */
  int32_t longest;
} TunnelRules;

/* The length of the tunnel that may be dug from a floor tile by a straight step; 0 if none may. */
INTERNAL int32_t tunnel_length(const TunnelRules *rules, Point from, Point step);

#endif
