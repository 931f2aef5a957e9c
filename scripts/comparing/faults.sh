#!/usr/bin/env bash
# The groups of scripts/compare in which a rail fails.
# shellcheck disable=SC2034,SC2154

through_fault() { # contender seconds fault rail [flag...]
  from_h1 run "${@:5}" "$work/failover" "$2" "scripts/lab $3 h2 $4" "scripts/lab mend h2 $4" 2>/dev/null
}

# A limit on time holds for every run, so the row shows the worst.
worst_row() { # case unit limit
  row "$1" " $2" "" "< $3 $2; the worst was $(cell "${worst[manyrail]}" " $2")" "${worst[manyrail]} < $3"
}

group_failover() {
  local fault rail alone share rounds=$wire_rounds
  lab_up 1gbit 1gbit || return 0
  run_rounds manyrail through_fault 2 cut 1 --rails rail0
  pick remaining "$MiB"
  alone=${median[manyrail]} rounds=$few_rounds
  for fault in cut drop; do
    for rail in 0 1; do
      # The outage outlasts the first quick calls, and the kernel's memory of the peer's card.
      run_rounds manyrail through_fault 8 "$fault" "$rail"
      pick pause "$MiB" "$fault rail$rail"
      worst_row "$fault rail$rail, the longest pause" ms 250
      pick remaining "$MiB" "$fault rail$rail"
      share=$(calculate "${median[manyrail]} / $alone")
      row "$fault rail$rail, the other rail's rate" " MB/s" "$share" ">= 0.95× a one-rail job's" "$share >= 0.95"
      pick recovery "$MiB" "$fault rail$rail"
      worst_row "$fault rail$rail, from mending to the full rate" s 2
    done
  done
}

# Keeps the timeline of a stream as samples, and prints its mean rate while the cable was out.
through_pulled_cable() { # contender
  local job event milliseconds value
  PEERS_TIMEOUT=30 across_hosts "$1" soak 11 >&2 &
  job=$!
  scripts/lab on h2 scripts/probes/timeline 10 2 "scripts/lab cut h2 1" 5 "scripts/lab mend h2 1" >"$work/timeline" || return
  if ! wait "$job"; then
    echo "compare: the stream of $1 did not end well" >&2
    [[ $1 != manyrail ]] || return
  fi
  while read -r event milliseconds value; do
    keep_sample "$event $milliseconds" "$1" 0 "$value"
  done <"$work/timeline"
  awk '$1 == "acted" {out = !out} $1 == "received" && out {sum += $3; n++} END {printf "%.3f\n", sum / n}' "$work/timeline"
}

# Rates are from the receiver's cards, so that all are measured alike, also while a program is stuck.
group_cable() {
  local rounds=1
  lab_up 1gbit 1gbit || return 0
  measure "$everyone" through_pulled_cable
  row "1 + 1 Gbit/s, what a stream's receiver gets while one cable is out for 3 s" " MB/s" ""
}
