#!/bin/sh
# Installs those of the named Debian packages that are missing.
set -eu
if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
  echo "This needs your system's equivalents of these Debian packages: $*" >&2
  exit 0
fi
missing=
for package; do
  dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
    missing="$missing $package"
done
[ -n "$missing" ] || exit 0
echo "Installing:$missing" >&2
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq >&2
# shellcheck disable=SC2086 # a word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing >&2
