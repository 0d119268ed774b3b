#!/usr/bin/env bash
# Builds Hitsmith with its own Java runtime into target/dist, for the system that it is run on.
#   Linux:   a deb and a tar.gz. Needs fakeroot, binutils and dpkg-deb.
#   macOS:   a dmg. UNTESTED.
#   Windows: an msi, from Git Bash, with WiX 3. UNTESTED.
set -euo pipefail
cd "$(dirname "$0")/.."

mvn -B -q -ntp -Dmaven.test.skip package
version=$(java -jar target/hitsmith.jar --version | tr -d '\r' | cut -d' ' -f2)
work=target/packaging
dist=target/dist
rm -rf "$work" "$dist"
mkdir -p "$work/input" "$dist"
cp target/hitsmith.jar LICENSE "$work/input"
cp -R sample-sprites docs "$work/input"

# JavaFX and the image plugins stay in the jar, as they are in the tests, so only the JDK is linked.
jlink --add-modules java.desktop,java.logging,java.xml,jdk.unsupported --strip-debug --no-header-files --no-man-pages \
  --output "$work/runtime"
# A linked runtime has no class archive until one is made, and starts far more slowly without it.
"$work/runtime/bin/java" -Xshare:dump >/dev/null

about=(--app-version "$version" --vendor Hitsmith --description "Drafts, edits, tests and exports 2D hitboxes")
image=("${about[@]}" --input "$work/input" --main-jar hitsmith.jar --runtime-image "$work/runtime")
installer=(--dest "$dist" --license-file LICENSE --file-associations "$work/project.properties")

associate() {
  printf 'extension=hitsmith\nmime-type=application/x-hitsmith\ndescription=Hitsmith project\nicon=%s\n' "$1" >"$work/project.properties"
}

linux() {
  local icon=src/main/resources/hitsmith/ui/icon.png
  associate "$icon"
  jpackage --type app-image --name hitsmith --icon "$icon" --dest "$work" "${image[@]}"
  tar -czf "$dist/hitsmith-$version-linux-$(uname -m).tar.gz" -C "$work" --owner=0 --group=0 hitsmith
  jpackage --type deb --name hitsmith --icon "$icon" "${image[@]}" "${installer[@]}" \
    --linux-shortcut --linux-menu-group Graphics --linux-app-category graphics --linux-package-deps libgtk-3-0

  # jpackage has no option for a command on the PATH, and its menu entry passes no file and installs only on a desktop.
  # So the link, the entry and the file type go into the package as plain files, in place of its scripts.
  local deb root="$work/deb"
  deb=$(ls "$dist"/*.deb)
  dpkg-deb -R "$deb" "$root"
  rm -f "$root"/DEBIAN/{preinst,postinst,prerm,postrm}
  mkdir -p "$root/usr/bin"
  ln -s /opt/hitsmith/bin/hitsmith "$root/usr/bin/hitsmith"
  install -Dm644 packaging/hitsmith.desktop "$root/usr/share/applications/hitsmith.desktop"
  install -Dm644 packaging/hitsmith-mime.xml "$root/usr/share/mime/packages/hitsmith.xml"
  install -Dm644 "$icon" "$root/usr/share/icons/hicolor/256x256/apps/hitsmith.png"
  dpkg-deb --root-owner-group -Zgzip -b "$root" "$deb" >/dev/null
}

case "$(uname -s)" in
  Linux) linux ;;
  Darwin)
    associate packaging/hitsmith.icns
    jpackage --type dmg --name Hitsmith --icon packaging/hitsmith.icns "${image[@]}" "${installer[@]}"
    ;;
  *)
    # A windowed launcher cannot print, so the command gets a launcher of its own.
    associate packaging/hitsmith.ico
    printf 'win-console=true\nwin-shortcut=false\nwin-menu=false\n' >"$work/console.properties"
    jpackage --type msi --name "Hitsmith Editor" --icon packaging/hitsmith.ico "${image[@]}" "${installer[@]}" \
      --add-launcher "hitsmith=$work/console.properties" --win-menu --win-shortcut --win-dir-chooser
    ;;
esac
ls "$dist"
