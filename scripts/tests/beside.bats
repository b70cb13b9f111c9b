#!/usr/bin/env bats

# script COMMANDS
script() {
  cd "$BATS_TEST_DIRNAME/../.." || return
  run bash -euo pipefail -c "source scripts/lib/setup.sh; source scripts/lib/beside.sh; $1" 3>&-
}

@test "checks that pass are each reported" {
  script 'start_beside one true; start_beside two true; collect_beside all'
  [ "$status" = 0 ]
  [[ $output == *"one passed"* && $output == *"two passed"* ]]
}

@test "a check that fails ends the script, and its output is shown" {
  script 'start_beside one true; start_beside two sh -c "echo the cause; exit 3"; collect_beside all; echo went on'
  [ "$status" = 1 ]
  [[ $output == *"the cause"*"two failed" ]]
}

@test "a check that is still running is not waited for" {
  script 'start_beside slow sleep 600; collect_beside finished; echo went on'
  [ "$status" = 0 ]
  [ "$output" = "went on" ]
}
