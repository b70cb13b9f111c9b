# shellcheck shell=bash
# Runs slow checks at the lowest priority, in the time that other work leaves a core idle. Needs setup.sh.

# Both are indexed by process id.
beside_names=()
beside_logs=()

# start_beside NAME COMMAND...
start_beside() {
  local log
  log=$(mktemp)
  # Job control gives it a process group, so that its children can be stopped with it.
  set -m
  nice -n 19 "${@:2}" </dev/null >"$log" 2>&1 &
  set +m
  beside_names[$!]=$1
  beside_logs[$!]=$log
  trap stop_beside EXIT
}

# Reports the checks that have finished, or waits for all, and fails if one did: collect_beside finished|all
collect_beside() {
  local job
  for job in "${!beside_names[@]}"; do
    if [[ $1 == finished ]] && kill -0 "$job" 2>/dev/null; then continue; fi
    if ! wait "$job"; then
      cat "${beside_logs[job]}" >&2
      fail "${beside_names[job]} failed"
    fi
    say "${beside_names[job]} passed"
    rm "${beside_logs[job]}"
    unset "beside_names[job]"
  done
}

stop_beside() {
  local job
  for job in "${!beside_names[@]}"; do
    kill -- "-$job" 2>/dev/null || true
    rm "${beside_logs[job]}"
  done
}
