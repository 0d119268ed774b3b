#!/bin/sh
# Starts Hitsmith on Linux. jpackage's own launcher asks dpkg and rpm who owns it on every start.
home=$(readlink -f "$0")
home=${home%/bin/*}

# In the C locale, Java cannot read a path with accents.
case "${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}" in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

# These are over before the optimising compiler has paid for itself. Drafting needs it, so art as the input keeps it.
case "${1:-} ${2:-}" in
  "frames "*.hitsmith | "simulate "*.hitsmith | "diff "* | "merge "*) compilers="-XX:TieredStopAtLevel=1 -XX:CICompilerCount=1" ;;
  *) compilers= ;;
esac

# shellcheck disable=SC2086 # The options may be several words.
exec "$home/lib/runtime/bin/java" "@$home/lib/java-options" $compilers ${HITSMITH_JAVA_OPTIONS:-} -m hitsmith/hitsmith.Main "$@"
