#!/bin/sh
# Puts Boardgames in this user's menu, and has it open its files. Run it again if this folder moves.
# `./install.sh --remove` undoes that. Neither touches saved games.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}

if [ "${1:-}" = --remove ]; then
    (cd "$here/share" && find . -type f) | while read -r file; do rm -f "$share/$file"; done
else
    mkdir -p "$share"
    cp -R "$here/share/." "$share"
    # A desktop entry escapes these twice: once in its quoted argument, and once as a string.
    program=$(printf %s "$here/boardgames" | sed -e 's/\\/\\\\\\\\/g' -e 's/["`$]/\\\\&/g' -e 's/%/%%/g')
    {
        grep -v '^Exec=' "$here/share/applications/boardgames.desktop"
        printf 'Exec="%s" %%f\n' "$program"
    } >"$share/applications/boardgames.desktop"
    echo "Boardgames is now in your menu."
fi
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true
