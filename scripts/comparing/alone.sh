#!/usr/bin/env bash
# The groups of scripts/compare in which no peer takes part.
# shellcheck disable=SC2034,SC2154

senders_rows() { # place runner args...
  local call alone share
  run_rounds manyrail "${@:2}" senders
  for call in Send Isend; do
    pick "$call" 1
    alone=("${samples[manyrail]}" "$(cell "${median[manyrail]}" " million/s")")
    pick "$call" 16
    samples[alone]=${alone[0]}
    share=$(paired_ratio manyrail alone)
    row "$1, 8 B by $call from 16 goroutines" " million/s" "$share" ">= 0.7× one goroutine's ${alone[1]}" "$share >= 0.7"
  done
}

group_senders() {
  senders_rows "shared memory" probe_one_host
  lab_up none || return 0
  senders_rows "one unshaped rail" probe_rail $((64 * KiB))
}

# The probe prints a line for each rank. These figures hardly vary, and one run takes minutes.
peak_memory() { # contender launcher...
  figure timeout 600 "${@:2}" "$work/memory" flood 10000000 8 | sort -g | tail -n 1
}

memory_for_each_send() { # contender launcher...
  timeout 600 "${@:2}" "$work/memory" outstanding 1000000 8 </dev/null | awk '$2 == 0 {print $3}'
}

memory_rows() { # place launcher...
  local rounds=1
  measure manyrail peak_memory "${@:2}"
  row "$1, peak memory with 10 million Sends to a sleeper" " MB" "" "< 100 MB" "${median[manyrail]} < 100"
  measure manyrail memory_for_each_send "${@:2}"
  row "$1, the receiver's memory for each of a million Isends" " B" "" "<= 128 B" "${median[manyrail]} <= 128"
}

group_memory() {
  memory_rows "shared memory" "$work/manyrail" run -n 2
  lab_up 1gbit 1gbit || return 0
  memory_rows "1 + 1 Gbit/s" scripts/lab on h1 "$work/manyrail" run "${across[@]}"
}

allocation_rows() { # place runner args...
  local step bytes rounds=$few_rounds
  local -A calls=([pingpong]="Send and Recv" [allreduce]=Allreduce)
  for step in pingpong allreduce; do
    for bytes in 8 $MiB; do
      measure manyrail "${@:2}" allocs "$step" "$bytes"
      row "$1, allocations in 500 × ${calls[$step]} of $(size "$bytes")" "" "" 0 "${median[manyrail]} == 0"
    done
  done
}

group_allocs() {
  allocation_rows "shared memory" probe_one_host
  lab_up none || return 0
  allocation_rows "one rail" probe_rail $((64 * KiB))
}

idle_row() { # place runner args...
  local rounds=$few_rounds
  measure manyrail "${@:2}" idle
  row "$1, CPU of a rank blocked for a second" % "" "< 2%" "${median[manyrail]} < 2"
}

group_idle() {
  idle_row "shared memory" probe_one_host
  lab_up none || return 0
  idle_row "one rail" probe_rail 1
}

engine_cost() { "${@:4}" "$work/engine" "$2" "$3"; } # contender transfer bursts launcher...

busier_engine_cost() { figure engine_cost "$@" | sort -g | tail -n 1; }

engine_rows() { # place bursts launcher...
  local rounds=$few_rounds
  run_rounds manyrail engine_cost send "${@:2}"
  pick engine 0
  row "$1, the engine's CPU to send" " s/GB" ""
  pick engine 1
  row "$1, the engine's CPU to receive" " s/GB" ""
  measure manyrail busier_engine_cost allreduce "${@:2}"
  row "$1, the engine's CPU for Iallreduce, on the busier rank" " s/GB" ""
}

group_engine() {
  engine_rows "shared memory" 4 "${limit[@]}" "$work/manyrail" run -n 2
  lab_up 1gbit || return 0
  engine_rows "1 Gbit/s" 1 scripts/lab on h1 "${limit[@]}" "$work/manyrail" run "${across[@]}"
}
