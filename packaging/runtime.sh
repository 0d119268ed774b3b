# shellcheck shell=bash disable=SC2154
# Links Hitsmith and a Java runtime into one image. Sourced by package.sh, which gives it `tool`, `run`, `jar_file`, `system` and `work`.

# As a module, Hitsmith is part of the runtime. So the class archive can hold it, and stays valid wherever the folder is moved.
make_module() {
  local service
  mkdir -p "$work/module" "$work/unpacked"
  (cd "$work/unpacked" && jar xf "$OLDPWD/$jar_file")
  {
    echo 'open module hitsmith {'
    echo 'requires java.desktop; requires java.logging; requires java.xml; requires jdk.unsupported;'
    echo 'uses org.kordamp.ikonli.IkonHandler;'
    for service in "$work"/unpacked/META-INF/services/{javax.imageio.*,*.IkonHandler}; do
      echo "provides $(basename "$service") with $(sed 's/#.*//' "$service" | tr -d '\r' | tr '$' . | grep . | sort -u | paste -sd, -);"
    done
    echo '}'
  } >"$work/module/module-info.java"
  # JavaFX looks for its native code in the runtime before it unpacks a copy into the user's home.
  mkdir -p "$work/natives"
  find "$work/unpacked" -maxdepth 1 \( -name '*.so' -o -name '*.dll' -o -name '*.dylib' \) -exec mv {} "$work/natives" \;
  javac --release 17 -nowarn --patch-module "hitsmith=$work/unpacked" -d "$work/unpacked" "$work/module/module-info.java"
  jar --create --file "$work/hitsmith.jar" --no-manifest -C "$work/unpacked" .
}

# Lists the classes that some commands and the editor load, and archives them.
archive_classes() {
  local java=("$work/runtime/bin/java" -Djava.io.tmpdir="$work") main=(-m hitsmith/hitsmith.Main) knight=sample-sprites/knight/knight.hitsmith n=0
  export HITSMITH_HOME="$work/home"
  train() {
    n=$((n + 1))
    run "${java[@]}" -XX:DumpLoadedClassList="$work/$n.classes" "$@" >/dev/null
  }
  cp sample-sprites/knight/slash_strip7.png "$work/sheet.png" # With no frame count in its name, its grid must be found.
  train "${main[@]}" frames "$knight"
  train "${main[@]}" frames "$knight" # The second time, the art is known to be unchanged.
  train "${main[@]}" detect "$work/sheet.png" -o "$work/trained.json"
  train "${main[@]}" check --roster sample-sprites
  train "${main[@]}" export "$knight" --to godot -o "$work/trained"
  train -Dhitsmith.haltAfter=1 "${main[@]}"
  train -Dhitsmith.haltAfter=6 "${main[@]}" "$knight"
  cat "$work"/*.classes | tr -d '\r' | grep -v -e '^#' -e ' source: ' | sed 's/ id: .*//' | awk '!seen[$0]++' >"$work/classes.txt"
  run "${java[@]}" -Xshare:dump -XX:SharedClassListFile="$work/classes.txt" >"$work/archive.log"
}

make_runtime() {
  make_module
  tool jlink --module-path "$work/hitsmith.jar" --add-modules hitsmith --no-header-files --no-man-pages --output "$work/runtime"
  if [ "$system" = windows ]; then
    mkdir "$work/runtime/bin/javafx"
    cp "$work"/natives/* "$work/runtime/bin/javafx"
  else
    cp "$work"/natives/* "$work/runtime/lib"
  fi
  archive_classes
}
