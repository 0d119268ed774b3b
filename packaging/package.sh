#!/usr/bin/env bash
# Builds Hitsmith with its own Java runtime into target/dist. docs/installing.md says what each needs.
# Usage: packaging/package.sh [linux|windows|macos], by default for this system.
set -euo pipefail
cd "$(dirname "$0")/.."

case "$(uname -s)" in
  Linux) host=linux ;;
  Darwin) host=macos ;;
  *) host=windows ;;
esac
system=${1:-$host}
if [ "$system" != "$host" ] && [ "$system-$host" != windows-linux ]; then
  echo "package.sh: a $system build cannot be made on $host" >&2
  exit 2
fi
# The editor is started once, to see which classes it loads.
if [ "$host" = linux ] && [ -z "${DISPLAY:-}" ]; then
  exec xvfb-run -a -s '-screen 0 1280x720x24' packaging/package.sh "$system"
fi

work=target/packaging/$system
dist=target/dist
jar_file=target/hitsmith-$system.jar
cross=()
run() { "$@"; }
tool() { "$@"; }
if [ "$system" != "$host" ]; then
  : "${WINDOWS_JDK:?must name the folder of a Windows JDK 17}"
  export WINEPREFIX=${WINEPREFIX:-$PWD/target/wine} WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
  cross=(-Djavafx.platform=win '-Dbuilt.for=Windows amd64')
  run() { wine "$1.exe" "${@:2}"; }
  tool() { run "$WINDOWS_JDK/bin/$1" "${@:2}"; }
fi

mvn -B -q -ntp -Dmaven.test.skip -Djar.name="hitsmith-$system" ${cross[@]+"${cross[@]}"} package
version=$(java -jar "$jar_file" --version | tr -d '\r' | cut -d' ' -f2)
rm -rf "$work"
mkdir -p "$work/files" "$dist"
[ "$system" = "$host" ] || wine winecfg -v win10
cp -R LICENSE target/classes/hitsmith/THIRD-PARTY.txt sample-sprites docs "$work/files"
# shellcheck source=packaging/runtime.sh
. packaging/runtime.sh
make_runtime

description="Drafts, edits, tests and exports 2D hitboxes"
app=(--app-version "$version" --vendor Hitsmith --description "$description" --input "$work/files" --runtime-image "$work/runtime")
app+=(--module hitsmith/hitsmith.Main --java-options "$(grep -v '^#' packaging/java-options | tr '\n' ' ')")

linux() {
  local root=$work/deb home=$work/deb/opt/hitsmith needs
  install -Dm755 packaging/hitsmith.sh "$home/bin/hitsmith"
  install -Dm644 packaging/java-options "$home/lib/java-options"
  cp -R "$work/runtime" "$home/lib"
  cp -R "$work"/files/* "$home"
  chmod -R u+w,go-w,a+rX "$root"
  tar -czf "$dist/hitsmith-$version-linux-$(uname -m).tar.gz" -C "$root/opt" --owner=0 --group=0 hitsmith

  mkdir -p "$root/usr/bin" "$root/DEBIAN" "$work/debian"
  ln -s /opt/hitsmith/bin/hitsmith "$root/usr/bin/hitsmith"
  install -Dm644 packaging/hitsmith.desktop "$root/usr/share/applications/hitsmith.desktop"
  install -Dm644 packaging/hitsmith-mime.xml "$root/usr/share/mime/packages/hitsmith.xml"
  install -Dm644 src/main/resources/hitsmith/ui/icon.png "$root/usr/share/icons/hicolor/256x256/apps/hitsmith.png"
  # dpkg-shlibdeps wants a source package around it.
  touch "$work/debian/control"
  needs=$(cd "$work" && dpkg-shlibdeps -O --ignore-missing-info -lruntime/lib -lruntime/lib/server runtime/lib/*.so runtime/lib/server/*.so 2>shlibdeps.log)
  cat >"$root/DEBIAN/control" <<CONTROL
Package: hitsmith
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: Hitsmith
Section: graphics
Priority: optional
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ${needs#shlibs:Depends=}
Description: $description
CONTROL
  dpkg-deb --root-owner-group -Zgzip -b "$root" "$dist/hitsmith_${version}_$(dpkg --print-architecture).deb" >/dev/null
}

# Java 17 reads its arguments and its own folder in the process's code page, which a launcher's manifest can set to UTF-8.
# The setting takes the place of the manifest's list of systems older than Windows 10, so nothing else in the file moves.
use_utf8() {
  chmod u+w "$@"
  perl -0777 -pi -e '
    my $size = length;
    s|<supportedOS Id=".(?!8e0f7a12)[^>]*></supportedOS>||g;
    s|(?=</asmv3:windowsSettings>)|<activeCodePage xmlns="http://schemas.microsoft.com/SMI/2019/WindowsSettings">UTF-8</activeCodePage>|
      or die "$ARGV has no manifest\n";
    my $spare = $size - length;
    die "the manifest of $ARGV has no room for a code page\n" if $spare < 0;
    s|(?=</assembly>)|" " x $spare|e' "$@"
}

# A windowed launcher cannot print, so the command has a launcher of its own. JDK 17 heeds win-console there, but not win-menu or win-shortcut.
windows() {
  local zip=$dist/hitsmith-$version-windows-x64.zip
  echo win-console=true >"$work/console.properties"
  tool jpackage --type app-image --name "Hitsmith Editor" --icon packaging/hitsmith.ico --dest "$work/image" "${app[@]}" \
    --add-launcher "hitsmith=$work/console.properties"
  mv "$work/image/Hitsmith Editor" "$work/image/Hitsmith"
  use_utf8 "$work"/image/Hitsmith/*.exe
  jar --create --no-manifest --file "$zip" -C "$work/image" Hitsmith
}

macos() {
  printf 'extension=hitsmith\nmime-type=application/x-hitsmith\ndescription=Hitsmith project\nicon=packaging/hitsmith.icns\n' >"$work/project.properties"
  tool jpackage --type dmg --name Hitsmith --icon packaging/hitsmith.icns --dest "$work/image" "${app[@]}" \
    --mac-package-identifier hitsmith.editor --file-associations "$work/project.properties"
  mv "$work"/image/*.dmg "$dist/hitsmith-$version-macos-$(uname -m).dmg"
}

"$system"
ls "$dist"
