#!/usr/bin/env bash
# Completion for recess, recess-server and recess-hub. It reads the program's own --help, so it is never out of date.

_recess_commands() { sed -n '/^Subcommands:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p'; }

_recess() {
    local command=("$1") help word choices
    help=$("$1" --help 2>/dev/null)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        _recess_commands <<<"$help" | grep -qxF -- "$word" || continue
        command+=("$word")
        help=$("${command[@]}" --help 2>/dev/null)
    done

    if [[ $2 == -* ]]; then
        choices=$(sed -n 's/^  \(-h,\)\?\(--[a-z-]*\).*/\2/p' <<<"$help")
    elif [[ $3 != -* ]]; then
        choices=$(_recess_commands <<<"$help"; sed -n 's/^  GAME.*One of: //p' <<<"$help" | tr -d ,)
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$2")
}

complete -o default -F _recess recess recess-server recess-hub
