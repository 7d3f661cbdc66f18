#include "binding/posix.h"

#include "binding/replace.h"

#include "binding/disk.h"
#include "binding/permissions.h"

#include <errno.h>
#include <sys/stat.h>

enum { OWNER_READS = 0400, OWNER_WRITES = 0200, ALL_READ_AND_WRITE = 0666 };

/* Syncs and closes a file, given the result of writing it. Gives the first error of the three. */
static int finish_file(int file, int write_error) {
  int error = write_error ? write_error : disk_sync(file);
  int close_error = disk_close(file);
  return error ? error : close_error;
}

static int write_new_file(const Replacement *job, Folder folder) {
  int temporary = disk_create(folder, job->temporary, ALL_READ_AND_WRITE);
  if (temporary < 0) return errno;
  int error = finish_file(temporary, disk_write(temporary, job->content, job->size));
  if (!error) error = disk_rename(folder, job->temporary, job->path);
  if (error) disk_remove(folder, job->temporary);
  return error;
}

/* Writes the part of the content that lies past the old file's end. A full disk shows here, while
 * the old content can still be had back by cutting that part off. */
static int grow_old_file(Replacement *job, int old, size_t old_size) {
  int error = disk_seek(old, old_size);
  if (!error) error = disk_write(old, job->content + old_size, job->size - old_size);
  if (!error) error = disk_sync(old);
  if (error) job->kept_temporary = disk_truncate(old, old_size) != 0;
  return error;
}

static int overwrite_in_place(Replacement *job, int old, uint64_t old_size) {
  size_t overlap = (size_t)MIN(old_size, (uint64_t)job->size);
  int error = overlap < job->size ? grow_old_file(job, old, overlap) : 0;
  if (error) return error;

  error = disk_seek(old, 0);
  if (!error) error = disk_write(old, job->content, overlap);
  if (!error) error = disk_truncate(old, job->size);
  if (!error) error = disk_sync(old);
  job->kept_temporary = error != 0;
  return error;
}

static int replace_old_file(Replacement *job, Folder folder, int old) {
  struct stat status;
  if (fstat(old, &status) != 0) return errno;
  /* A device of Windows, such as NUL, shows what it is only once it is open. */
  if ((status.st_mode & S_IFMT) != S_IFREG) return disk_write(old, job->content, job->size);

  unsigned private_mode = (status.st_mode & OWNER_READS) | OWNER_WRITES;
  int temporary = disk_create(folder, job->temporary, private_mode);
  if (temporary < 0) return errno;
  int error = disk_write(temporary, job->content, job->size);
  bool in_place = status.st_nlink > 1;
  if (!error && !in_place) in_place = !copy_permissions(old, temporary);
  error = finish_file(temporary, error);

  if (!error && !in_place) {
    error = disk_rename(folder, job->temporary, job->path);
    if (!error) return 0;
    /* A file that is mounted by itself, as into a container, can't be renamed over. */
    if (error == EBUSY) error = 0;
  }
  if (!error) {
    disk_sync_folder(folder); /* so that the temporary file is found after a crash */
    error = overwrite_in_place(job, old, (uint64_t)status.st_size);
  }
  if (!job->kept_temporary) disk_remove(folder, job->temporary);
  return error;
}

int replace_file(Replacement *job) {
  job->kept_temporary = false;
  if (!disk_allows_size(job->size)) return EFBIG;
  Folder folder = disk_open_folder(job->folder);
  /* Opening the old file also finds out whether it is read-only, which a rename would ignore. */
  int old = disk_open(folder, job->path);
  int error = 0;
  if (old >= 0) {
    error = replace_old_file(job, folder, old);
    disk_close(old);
  } else {
    error = errno == ENOENT ? write_new_file(job, folder) : errno;
  }
  if (!error) disk_sync_folder(folder);
  disk_close_folder(folder);
  return error;
}
