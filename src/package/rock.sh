#!/bin/sh
# Packs build/dist/NAME-VERSION-1.src.rock, a zip of a rockspec and the sources: rock.sh ROCKSPEC NAME VERSION
set -eu
rockspec=$1 release=$2-$3 stage=build/dist/stage-$2
rm -rf "$stage" "build/dist/$release-1.src.rock"
mkdir -p "$stage/$release"
cp -R Makefile README.md src lua "$stage/$release"
sed "/^--/d; s/dev-1/$3-1/; s|^source = .*|source = { url = \"$release.tar.gz\" }|; /^test = /d" \
  "$rockspec" >"$stage/$release-1.rockspec"
(cd "$stage" && tar czf "$release.tar.gz" "$release" &&
  zip -q "../$release-1.src.rock" "$release-1.rockspec" "$release.tar.gz")
rm -rf "$stage"
