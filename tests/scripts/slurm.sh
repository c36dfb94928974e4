#!/usr/bin/env bash
# Runs scripts/slurm-count on a real Slurm of one node, in a network namespace of its own.
# Usage: tests/scripts/slurm.sh RIGGED_PROGRAM. It needs root, slurm-wlm, munge and iproute2.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

[[ ${1-} == --inside ]] || exec unshare --net bash "$0" --inside "$@"

NQUEENS=$(realpath "$2")
slurm_count=$(dirname "$(realpath "$0")")/../../scripts/slurm-count
folder=$(mktemp -d)
export NQUEENS SLURM_CONF=$folder/slurm.conf
daemons=()

finish() {
    scancel --user=root || true
    kill "${daemons[@]}"
    wait
    rm -rf "$folder"
}

fail() {
    echo "FAILED: $*" >&2
    tail -n 20 "$folder"/*.log ./*.log >&2
    exit 1
}

# await COMMAND...: until it succeeds.
await() {
    local deadline=$((SECONDS + 120))
    until "$@" 2>/dev/null; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.2
    done
}

node_is_idle() { [[ $(sinfo --noheader --format=%t) == idle ]]; }
queue_is_empty() { [[ $(squeue --noheader && echo end) == end ]]; }
jobs_are() { [[ $(squeue --noheader --array --sort=i --format='%K:%t' | xargs) == "$1" ]]; }
says() { grep -qF -- "$1" "$2" || fail "expected '$1' in: $(cat "$2")"; }

start_slurm() {
    ip link set lo up
    ip address add 127.0.0.2/8 dev lo
    chmod 755 "$folder"
    cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$folder/munge.sock
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4
PartitionName=main Nodes=ALL Default=YES
END
    (umask 077 && head -c 128 /dev/urandom >"$folder/munge.key")
    trap finish EXIT
    munged --foreground --force --socket="$folder/munge.sock" --key-file="$folder/munge.key" \
        --pid-file="$folder/munged.pid" --seed-file="$folder/munge.seed" &>"$folder/munged.log" &
    daemons+=($!)
    await test -S "$folder/munge.sock"
    slurmctld -D &>"$folder/slurmctld.log" &
    daemons+=($!)
    slurmd -D -N localhost &>"$folder/slurmd.log" &
    daemons+=($!)
    await node_is_idle
}

# refused WORDS ARGUMENT...: the script must fail, say WORDS, and submit nothing.
refused() {
    ! "$slurm_count" "${@:2}" 2>said || fail "accepted: ${*:2}"
    says "$1" said
    queue_is_empty || fail "submitted a job for: ${*:2}"
}

start_slurm
mkdir "$folder/it's \$work" && cd "$folder/it's \$work"

refused "Invalid job array specification" 2000 -- 12
refused "invalid partition" 4 --partition=none -- 12
refused "--threads must be" 4 -- 12 --threads 0
refused "K must be" 0 -- 12
refused "--memory must be" 4 -- 12 --memory 12X
refused "--unique cannot go with a board" 4 -- 12 --queen 1,1 --unique
refused "--unique cannot go with --by-first-row" 4 -- 12 --by-first-row --unique
refused "--svg needs --by-square" 4 -- 12 --svg map.svg
refused "print a job number" 4 --test-only -- 12
refused "SLURM_CLUSTERS" 4 -M test -- 12

# Shard 2 holds the unit that waits at the gate, so it is still running when it is cancelled.
export RIG_GATE=$PWD/gate
count=(4 --cpus-per-task=1 -- 13 --engine backtrack --unique --stats)

# Tasks that start after the merge job is submitted get higher job numbers than it.
"$slurm_count" 4 --hold "${count[@]:1}" 2>said
says "shards 1-4 of 4" said
array=$(grep -om1 '[0-9]\+' said | head -n 1)
scontrol release "$array,$((array + 1))"
await jobs_are "2:R N/A:PD"
await test -e nqueens-13.2-of-4.json
says "1 thread," nqueens-13.1-of-4.log
SQUEUE_PARTITION=other "$slurm_count" "${count[@]}" 2>said
says "every shard is finished or queued" said

# A requeued task is still queued, and the merge job waits for it.
scontrol requeuehold "${array}_2"
await jobs_are "2:PD N/A:PD"
sleep 3 # for the scheduler to start the merge job, if it would
"$slurm_count" "${count[@]}" 2>said
says "every shard is finished or queued" said

rm nqueens-13.2-of-4.json nqueens-13.2-of-4.log
scontrol release "${array}_2"
scontrol update JobId="${array}_2" StartTime=now
await test -e nqueens-13.2-of-4.json
scancel "${array}_2"
await queue_is_empty
says "stopped, and saved" nqueens-13.2-of-4.log
says "unfinished: --array=2" nqueens-13.merge.log
[[ ! -s nqueens-13.total ]] || fail "a total from unfinished shards"

touch gate
"$slurm_count" "${count[@]}" 2>said
says "shards 2 of 4" said
await queue_is_empty
says 9233 nqueens-13.total

"$slurm_count" 4 -- 13 >said
says 73712 said
refused "another board" 4 -- 13 --queen 1,1
refused "it has a plain total" 4 -- 13 --by-first-row

"$slurm_count" 2 -- 12 --by-square --svg "it's.svg" 2>said
await queue_is_empty
"$NQUEENS" 12 --by-square --svg expected.svg | cmp - nqueens-12.total
cmp expected.svg "it's.svg"

# A login node may have less memory than the count needs, and another kind of CPU.
mkdir large && cd large
(ulimit -v 200000 && "$slurm_count" 6%2 --hold -- 28 --kernel neon 2>said) || fail "$(cat said)"
says "shards 1-6 of 6" said
squeue --noheader --format=%i >listed
says "_[1-6%2]" listed
scancel --user=root
await queue_is_empty

# A cap on queued jobs needs Slurm's accounting database, so this sbatch refuses as that one does.
mkdir ../capped ../capped/bin && cd ../capped
cat >bin/sbatch <<END
#!/usr/bin/env bash
jobs=1
for word; do
    [[ \$word != --array=* ]] || jobs=\$(scontrol show hostnames "[\${word#*=}]" | wc -l)
done
((jobs + \$(squeue --noheader --array | wc -l) > 5)) || exec $(command -v sbatch) "\$@"
echo "sbatch: error: \$CAP" >&2
exit 1
END
chmod +x bin/sbatch
capped() { PATH=$PWD/bin:$PATH "$slurm_count" 10 "$@" -- 12 >said 2>&1 || fail "$(cat said)"; }
export CAP=QOSMaxSubmitJobPerUserLimit
capped --hold
says "shards 1-5 of 10" said
says "leaves out 5 of the shards" said
capped --hold
says "leaves out 5 of the shards" said
squeue --noheader --format=%F | xargs scontrol release
await queue_is_empty
CAP=MaxSubmitJobsPerAccount
capped --hold
says "shards 6-10 of 10" said
says "leaves out the merge job" said
squeue --noheader --format=%F | xargs scontrol release
await queue_is_empty
capped
says 14200 said
echo passed
