#!/usr/bin/env bash
# The groups of scripts/compare that measure many sizes.
# shellcheck disable=SC2034,SC2154

# With both sides of each size at which manyrail changes its protocol: see docs/architecture.md.
short_sizes="1 8 40 41 256 1K 4K 8K 16K"
long_sizes="16385 32K 32769 64K 65537 128K 256K 262145 1M 4M 16M 64M"

# Measures a test at many sizes, and for each calls a function with time_ratio set: manyrail's time over the faster peer's.
# A launch takes five sizes at most, so that the runs of one size in a round are a second or two apart.
by_size() { # sizes runner test function...
  local launch launches bytes sizes time_ratio unit=µs rounds
  if [[ $3 == bandwidth ]]; then unit=MB/s; fi
  read -ra sizes <<<"$1"
  mapfile -t launches < <(numfmt --from=iec "${sizes[@]}" | sort -n | xargs -n 5)
  for launch in "${launches[@]}"; do
    read -ra sizes <<<"$launch"
    rounds=$usual_rounds
    if [[ $lab_rates == *bit* ]] && ((sizes[0] > 128 * KiB)); then rounds=$wire_rounds; fi # beyond the shaper's burst
    run_rounds "$everyone" "$2" "$3" "${sizes[@]}"
    for bytes in "${sizes[@]}"; do
      pick "$3" "$bytes"
      time_ratio=$(ratio_to_better_peer "$unit")
      if [[ $unit == MB/s ]]; then time_ratio=$(calculate "1 / $time_ratio"); fi
      keep_sample "$latest_case" ratio all "$time_ratio"
      echo "compare: $3 of $(size "$bytes"): $(cell "$time_ratio" ×) the faster peer's time" >&2
      "${@:4}" "$bytes"
    done
  done
}

# Prints a row for each test, at the size where manyrail does worst.
cliff_rows() { # place runner sizes
  local test cliff
  for test in ${TESTS:-latency bandwidth}; do
    cliff=0
    by_size "${SIZES:-$3}" "$2" "$test" note_cliff "$1" "$test"
    cat "$work/cliff"
  done
}

note_cliff() { # place test bytes
  if [[ $cliff == failed || $(calculate "$time_ratio > $cliff") == 0 ]]; then return; fi
  cliff=$time_ratio
  row "$1, $2 at its worst size, $(size "$3")" " $unit" "$cliff" "< 1.25× the time" "$cliff < 1.25" >"$work/cliff"
}

group_sizes-shm() { cliff_rows "shared memory" briefly_on_one_host "$short_sizes $long_sizes"; }

# A seccomp filter refuses the call to every contender's launcher and ranks. MPICH aborts unless it is told so.
group_sizes-refused() {
  local confined=(env MPIR_CVAR_CH4_CMA_ENABLE=0 "$work/refuse")
  cliff_rows "shared memory without process_vm_readv" briefly_on_one_host "8 1K 4K 16K $long_sizes"
}

group_sizes-rail() {
  lab_up none || return 0
  cliff_rows "one unshaped rail" briefly_on_all_rails "$short_sizes $long_sizes"
}

group_sizes-shaped() {
  lab_up 1gbit 1gbit || return 0
  cliff_rows "1 + 1 Gbit/s" briefly_on_all_rails "$short_sizes $long_sizes"
}

allreduce_row() { # bytes
  local target=("<= 1×" "$time_ratio <= 1")
  if (($1 >= MiB)); then target=("<= 1/1.3×" "$time_ratio <= 1 / 1.3"); fi
  row "Allreduce of $(size "$1"), $ranks ranks" " µs" "$time_ratio" "${target[@]}"
}

group_allreduce() {
  by_size "${SIZES:-8 32 64 256 1K 4K 8K 16K 32K 64K 128K 256K 1M 4M 16M}" briefly_on_one_host allreduce allreduce_row
}

collective_row() { row "${1^} of $(size "$2"), $ranks ranks" " µs" "$time_ratio"; } # test bytes

group_collectives() {
  local test ranks
  for ranks in ${RANKS:-2 8}; do
    for test in bcast alltoall; do by_size "8 1M" briefly_on_one_host "$test" collective_row "$test"; done
    measure "$everyone" on_one_host "$ranks" barrier 0
    row_against_peers "Barrier, $ranks ranks" µs
  done
  measure "$everyone" on_one_host 8 allreduce 8
  row_against_peers "Allreduce of 8 B, 8 ranks" µs '<=' 1.0
}
