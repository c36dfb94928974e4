# shellcheck shell=bash
# bash completion for nqueens(1)

_nqueens_options() {
    local boards='--board --queen --block --threads --kernel'
    case $1 in
    list) echo "$boards --format --limit --unique --progress --no-progress" ;;
    solve) echo "$boards --format --progress --no-progress" ;;
    check) echo --board --queen --block ;;
    bench) echo --workload --threads --pin --kernel --time --repeat --size --stress --per-core \
        --label --report --compare --fail-below --json --csv --svg --markdown ;;
    merge) echo --files-from --status --unique --svg --threads --json ;;
    info) echo --json ;;
    *) echo "$boards" --unique --by-first-row --by-square --symmetry --verify --estimate \
        --dry-run --pin --engine --memory --checkpoint --shard --like --json --svg --stats --trace \
        --progress --no-progress ;;
    esac
}

# _nqueens_values COMMAND OPTION: the choices, or `files`. Fails if the option takes no value.
_nqueens_values() {
    case "$1 $2" in
    'bench --json' | *' --csv' | *' --svg' | *' --markdown' | *' --report') echo files ;;
    *' --board' | *' --checkpoint' | *' --like' | *' --trace' | *' --files-from') echo files ;;
    'bench --label' | 'bench --fail-below') ;;
    'bench --pin') echo auto by-core spread compact none ;;
    *' --threads' | *' -t') echo cores all ;;
    *' --pin') echo auto spread compact none ;;
    *' --symmetry') echo half-turn quarter-turn ;;
    *' --engine') echo auto backtrack checkerboard ;;
    *' --kernel') echo auto avx512 avx2 neon portable ;;
    *' --format') echo board matrix columns json svg ;;
    *' --workload') echo scalar vector checkerboard ;;
    *) [[ $2 =~ ^--(queen|block|memory|shard|limit|time|repeat|size|stress)$ ]] ;;
    esac
}

_nqueens() {
    local command=${COMP_WORDS[1]} word=$2 previous=$3 choices
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]} # bash splits --option=value

    if ((COMP_CWORD == 1)); then
        choices='count list solve check bench merge info --help --version'
    elif choices=$(_nqueens_values "$command" "$previous"); then
        :
    elif [[ $word != -* && ($command =~ ^(check|merge)$ || " ${COMP_WORDS[*]} " == *' --compare '*) ]]; then
        choices=files
    else
        choices="$(_nqueens_options "$command") --help"
    fi

    if [[ $choices == files ]]; then
        compopt -o default
    else
        local earlier=${word%"${word##*,}"} # the items of a list that are already typed
        mapfile -t COMPREPLY < <(compgen -P "$earlier" -W "$choices" -- "${word##*,}")
    fi
}

complete -F _nqueens nqueens
