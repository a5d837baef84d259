#!/usr/bin/env bash
# Builds Karst if its sources are present and have changed, then starts Delve. See: ./run.sh --help
set -u

exit_with_error() {
    echo "$1" >&2
    exit 1
}

# Resolve symbolic links to find the project directory.
script_path=${BASH_SOURCE[0]}
[[ $script_path == /* ]] || script_path=$PWD/$script_path
while [[ -L $script_path ]]; do
    link_target=$(readlink "$script_path")
    [[ $link_target == /* ]] && script_path=$link_target || script_path=${script_path%/*}/$link_target
done
project_directory=$(cd -P "${script_path%/*}" && pwd)

# Java decodes arguments and file names in the locale's encoding, and the default locale is ASCII only. In a UTF-8
# locale, these two bytes are one character, which saves starting a process to find out.
accented_letter=$'\xc3\xa9'
if [[ $OSTYPE != darwin* && ${#accented_letter} -ne 1 && $(locale charmap 2>/dev/null) == ANSI_X3.4-1968 ]]; then
    export LC_ALL=C.UTF-8
fi

if [[ -n ${JAVA_HOME:-} ]]; then
    java=$JAVA_HOME/bin/java
    [[ -x $java ]] || exit_with_error "JAVA_HOME is $JAVA_HOME, which has no bin/java: point it at JDK 25 or newer."
else
    java=$(command -v java) || exit_with_error "Java was not found: install JDK 25 or newer."
fi

# The XDG specification says to ignore a relative path.
[[ ${XDG_CACHE_HOME:-} == /* ]] && cache_directory=$XDG_CACHE_HOME/karst || cache_directory=~/.cache/karst
build_directory=$project_directory/target/launcher

is_unpacked_archive() { [[ ! -f $project_directory/pom.xml ]]; }

is_build_stale() {
    ! is_unpacked_archive && [[ ! -f $build_directory/built ||
        -n $(find "$project_directory/src/main" "$project_directory/pom.xml" -newer "$build_directory/built" -print -quit) ]]
}

# An unpacked archive is never modified and a read-only checkout cannot be, so both use the user's cache directory.
if is_unpacked_archive || { [[ ! -w $project_directory ]] && is_build_stale; }; then
    read -r path_checksum _ < <(cksum <<<"$project_directory")
    build_directory=$cache_directory/$path_checksum
fi

app_directory=$build_directory/app
if is_unpacked_archive; then
    app_directory=$project_directory/app
    [[ -d $app_directory/lib ]] ||
        exit_with_error "$project_directory has neither pom.xml nor app/lib: keep run.sh with the files that it came with."
fi

# Checks the version of the JVM and sets javafx_platform from its architecture, which can differ from the machine's.
inspect_java() {
    local settings
    settings=$("$java" -XshowSettings:properties -version 2>&1)
    [[ $settings =~ version\ \"([0-9]+) && ${BASH_REMATCH[1]} -ge 25 ]] ||
        exit_with_error "$java is too old or does not run: install JDK 25 or newer."
    [[ $OSTYPE == darwin* ]] && javafx_platform=mac || javafx_platform=$OSTYPE
    [[ $javafx_platform != linux* ]] || javafx_platform=linux
    [[ $settings =~ os\.arch\ =\ ([[:alnum:]_]+) ]]
    [[ ${BASH_REMATCH[1]:-} == amd64 || ${BASH_REMATCH[1]:-} == x86_64 ]] || javafx_platform+=-${BASH_REMATCH[1]:-}
}

# Prints the ID and the start time of a process. Together they identify it even after the ID has been reused.
describe_process() { echo "$1 $(LC_ALL=C TZ=UTC ps -o lstart= -p "$1" 2>/dev/null)"; }

# Runs the function $1 while holding the build lock. A lock whose owner has exited is taken over.
run_with_lock() {
    local lock=$build_directory/lock owner reported=
    mkdir -p "$build_directory" || exit 1
    until ln -s "$(describe_process $$)" "$lock" 2>/dev/null; do
        [[ -w $build_directory ]] || exit_with_error "Cannot build in $build_directory: make it writable, or delete it."
        owner=$(readlink "$lock")
        if [[ $owner != "$(describe_process "${owner%% *}")" ]] || ! kill -0 "${owner%% *}" 2>/dev/null; then
            rm -f "$lock"
            continue
        fi
        [[ -n $reported ]] || echo "Waiting for process ${owner%% *} to finish building..." >&2
        reported=true
        sleep 0.2
    done
    # The subshell confines an exit on error, so that the lock is released then too.
    ("$1")
    local exit_code=$?
    rm -f "$lock"
    ((exit_code == 0)) || exit "$exit_code"
}

build_project() {
    is_build_stale || return 0
    command -v mvn >/dev/null || exit_with_error "Maven was not found: install Maven 3.10 or newer."
    echo "Building Karst..." >&2
    # The files are deleted instead of overwritten, so a running game keeps the ones that it has open.
    rm -rf "$app_directory" "$build_directory"/{built,classes,maven-status}
    touch "$build_directory/started"
    if ! (cd "$project_directory" && mvn -B -q -Dlauncher="$build_directory" package) </dev/null >"$build_directory/log" 2>&1; then
        cat "$build_directory/log" >&2
        exit_with_error "The build failed. It requires JDK 25 and Maven 3.10 or newer, and a network connection the first time."
    fi
    mv "$build_directory/started" "$build_directory/built"
}

# The JVM loads every class of its AOT cache at start-up, so commands that never open a window have a smaller cache.
case ${1:-} in
generate) cache_profile=generate ;;
screenshot | bot | sweep | find | convert | check) cache_profile=headless ;;
*) cache_profile=window ;;
esac

# The AOT cache is valid for one JVM and one set of jars. The cache file has the modification time of the jars'
# directory, and the JVM file, which holds javafx_platform, has the modification time of the java executable.
aot_cache=$build_directory/$cache_profile${java//[^[:alnum:]]/-}.aot
jvm_file=$aot_cache.jvm
upgraded_jar=$aot_cache.jar

has_same_timestamp() { [[ -e $1 && ! $1 -ot $2 && ! $1 -nt $2 ]]; }

is_aot_cache_current() { has_same_timestamp "$aot_cache" "$app_directory/lib" && has_same_timestamp "$jvm_file" "$java"; }

# If the training run fails, the cache is an empty file and the game starts without it.
create_aot_cache() {
    ! is_aot_cache_current || return 0
    echo "Creating the start-up cache, which takes several seconds once per build..." >&2
    rm -f "$upgraded_jar"
    "$java" -cp "$app_directory/lib/*" karst.cli.ClassFileUpgrader "$upgraded_jar" </dev/null >/dev/null 2>&1
    : >"$aot_cache.new"
    "$java" "${java_options[@]}" -XX:+UseSerialGC "-XX:AOTCacheOutput=$aot_cache.new" \
        -cp "$upgraded_jar:$app_directory/lib/*" "-Dkarst.trainingProfile=$cache_profile" \
        "-Dkarst.trainingDirectory=$build_directory/training" delve.Delve </dev/null >/dev/null 2>&1
    rm -rf "$aot_cache.new.config" "$build_directory/training"
    touch -r "$app_directory/lib" "$aot_cache.new"
    mv -f "$aot_cache.new" "$aot_cache"
    echo "$javafx_platform" >"$jvm_file"
    touch -r "$java" "$jvm_file" || true
}

if is_build_stale; then
    inspect_java
    run_with_lock build_project
fi
if is_aot_cache_current; then
    read -r javafx_platform <"$jvm_file"
else
    inspect_java
fi

java_options=("@$project_directory/.launcher/java.options" "-Dkarst.content=$project_directory")
javafx_directory=$app_directory/javafx
! is_unpacked_archive || javafx_directory+=/$javafx_platform
if [[ -d $javafx_directory ]]; then
    java_options+=(--module-path "$javafx_directory" --add-modules javafx.graphics
        "--enable-native-access=javafx.graphics,ALL-UNNAMED" "-Djavafx.cachedir=$cache_directory/javafx")
else
    java_options+=(--enable-native-access=ALL-UNNAMED)
fi

if ! is_aot_cache_current && mkdir -p "$build_directory" 2>/dev/null && [[ -w $build_directory ]]; then
    run_with_lock create_aot_cache
fi
# Naming a cache that does not match would also disable the JDK's own class archive.
if [[ -s $aot_cache ]] && is_aot_cache_current; then
    # Mapping the cache at a random address would add 20 ms of relocation.
    java_options+=("-XX:AOTCache=$aot_cache" -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 -Xlog:disable
        -cp "$upgraded_jar:$app_directory/lib/*")
    # The training run's method profiles start compilations at once, which delays a short command or a window.
    [[ $cache_profile == headless ]] || java_options+=(-XX:-AOTReplayTraining)
else
    java_options+=(-cp "$app_directory/lib/*")
fi
# The JVM refuses to start with two garbage collectors, or with an initial heap size above the maximum.
environment_options="${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-}"
[[ $environment_options =~ \+Use[[:alnum:]]+GC([[:space:]]|$) ]] || java_options+=(-XX:+UseSerialGC)
[[ $environment_options =~ -Xm|HeapSize|RAM ]] || java_options+=(-Xms96m)
[[ -t 2 ]] && java_options+=(-Dkarst.terminal=true) || java_options+=(-Dkarst.terminal=false)

read -r -d '' -a user_options <<<"${JAVA_OPTS:-}"
exec "$java" "${java_options[@]}" "-Dkarst.launcher=$0" ${user_options[@]+"${user_options[@]}"} delve.Delve "$@"
