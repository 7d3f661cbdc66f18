/* Giving a file new content without a moment at which both the old and the new could be lost. */
#ifndef MAZE_BINDING_REPLACE_H
#define MAZE_BINDING_REPLACE_H

#include "core/base.h"

typedef struct Replacement {
  const char *folder;    /* empty or with its closing slash; both paths begin with it */
  const char *path;      /* a regular file or nothing yet, and no symbolic link */
  const char *temporary; /* a name that should be free */
  const char *content;
  size_t size;
  bool kept_temporary; /* set by replace_file */
} Replacement;

/* Writes the content to the temporary file and syncs it. That file is then renamed to `path` if it
 * can stand for the old one in every way. Otherwise the old file is overwritten in place.
 *
 * Gives 0 or an errno, which is EEXIST if the temporary name is taken. After a failure the old file
 * is as it was and the temporary one is gone, unless overwriting had begun: then `kept_temporary`
 * is set, and that file holds the whole content. */
INTERNAL int replace_file(Replacement *job);

#endif
