#include "binding/posix.h"

#include "binding/permissions.h"

#ifdef _WIN32

/* The C library of Windows can't reach a file's owner or its access control list. */
bool copy_permissions(int from, int to) {
  (void)from;
  (void)to;
  return false;
}

#else

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#if defined(__linux__)
#include <sys/xattr.h>

/* Room for the names of a file's extended attributes, or for one value. More can't be copied. */
enum { ATTRIBUTE_BYTES = 4096 };

/* These vouch for the old content, and the system drops or renews them when a file is written. */
static bool describes_content(const char *attribute) {
  return strcmp(attribute, "security.capability") == 0 || strcmp(attribute, "security.ima") == 0 ||
         strcmp(attribute, "security.evm") == 0;
}

/* Linux keeps the access control list among the extended attributes. */
static bool copy_attributes(int from, int to) {
  /* A new file inherits its folder's default list, which the old file may not have had. */
  const char *access_list = "system.posix_acl_access";
  bool has_inherited = fgetxattr(to, access_list, NULL, 0) > 0;
  if (has_inherited && fremovexattr(to, access_list) != 0) return false;

  char names[ATTRIBUTE_BYTES];
  ssize_t names_size = flistxattr(from, names, sizeof names);
  if (names_size < 0) return errno == ENOTSUP;
  for (const char *name = names; name < names + names_size; name += strlen(name) + 1) {
    if (describes_content(name)) continue;
    char value[ATTRIBUTE_BYTES];
    ssize_t size = fgetxattr(from, name, value, sizeof value);
    if (size < 0 || fsetxattr(to, name, value, (size_t)size, 0) != 0) return false;
  }
  return true;
}

#elif defined(__APPLE__)
#include <copyfile.h>

static bool copy_attributes(int from, int to) {
  return fcopyfile(from, to, NULL, COPYFILE_ACL | COPYFILE_XATTR) == 0;
}

#else

/* POSIX has no attributes beyond the owner, the group and the mode. */
static bool copy_attributes(int from, int to) {
  (void)from;
  (void)to;
  return true;
}

#endif

enum { MODE_BITS = 07777 };

/* The owner and the group come first, since the other permissions mean something else under another
 * group. The mode comes last, since a change of owner clears its set-user-ID bit. */
bool copy_permissions(int from, int to) {
  struct stat wanted;
  struct stat given;
  if (fstat(from, &wanted) != 0 || fstat(to, &given) != 0) return false;
  bool has_owner = given.st_uid == wanted.st_uid && given.st_gid == wanted.st_gid;
  if (!has_owner && fchown(to, wanted.st_uid, wanted.st_gid) != 0) return false;
  if (!copy_attributes(from, to)) return false;

  /* Some file systems refuse a mode that is already right, and some ignore a change in silence. So
   * what counts is what the file has afterwards. */
  (void)fchmod(to, wanted.st_mode & MODE_BITS);
  if (fstat(to, &given) != 0) return false;
  return given.st_uid == wanted.st_uid && given.st_gid == wanted.st_gid &&
         given.st_mode == wanted.st_mode;
}

#endif
