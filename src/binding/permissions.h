/* Who may do what with a file: its owner, group, mode, access control list and other attributes. */
#ifndef MAZE_BINDING_PERMISSIONS_H
#define MAZE_BINDING_PERMISSIONS_H

#include "core/base.h"

/* Gives the open file `to`, which only its owner may use so far, the permissions of the open file
 * `from`. It is false if any of them could not be given. At no moment, and with neither result, may
 * anyone else read `to` who may not read `from`. */
INTERNAL bool copy_permissions(int from, int to);

#endif
