#!/usr/bin/env bash
# How scripts/compare runs each contender, and checks that its bytes took the rails meant.
# shellcheck disable=SC2034,SC2154

iperf_server=
ranks=2     # of a brief job on one host
confined=() # a command under which a job on one host runs

# The lab.

end_iperf() {
  if [[ -n $iperf_server ]]; then
    kill "$iperf_server" 2>/dev/null || true
    wait "$iperf_server" || true
  fi
  iperf_server=
}

serve_iperf() {
  command -v iperf3 >/dev/null || die "iperf3 is not installed"
  scripts/lab on h2 iperf3 --server &>/dev/null &
  iperf_server=$!
  until [[ -n $(scripts/lab on h2 ss -Hltn) ]]; do
    kill -0 "$iperf_server" || die "iperf3 would not start"
    sleep 0.05
  done
}

# Prints the sum, in MB/s, of what iperf3 gets on each rail.
iperf_sum() {
  local r
  for ((r = 0; r < rails; r++)); do
    scripts/lab on h1 "${limit[@]}" iperf3 --client "10.77.$r.2" --time 2 --format k || return
  done | awk '/receiver/ {kbits += $(NF - 2)} END {print kbits / 8000}'
}

sent_on_each_rail() {
  local r
  for ((r = 0; r < rails; r++)); do scripts/lab sent h1 "$r"; done
}

# Runs a command, and fails unless h1 sent at least so many bytes on its first rails, and next to nothing on the rest.
crossing() { # rail-count bytes command...
  local before after r sent carried=0
  mapfile -t before < <(sent_on_each_rail)
  "${@:3}" || return
  mapfile -t after < <(sent_on_each_rail)
  for ((r = 0; r < rails; r++)); do
    sent=$((after[r] - before[r]))
    if ((r < $1)); then
      carried=$((carried + sent))
    elif ((sent > MiB)); then
      echo "compare: $sent bytes strayed onto rail$r" >&2
      return 1
    fi
  done
  if ((carried < $2)); then
    echo "compare: the rails carried $carried bytes, not the $2 or more expected" >&2
    return 1
  fi
}

# Runners. Each makes one run by one contender, and prints a number, or lines of "TEST SIZE VALUE UNIT".

on_one_host() { # contender ranks test bytes
  case $1 in
  manyrail) "${limit[@]}" "$work/manyrail" bench -n "${@:2}" ;;
  *) PEERS_PROGRAM=$work/peerbench-$1 scripts/peers local "$@" ;;
  esac
}

from_h1() { # subcommand args...
  scripts/lab on h1 "${limit[@]}" "$work/manyrail" "$1" "${across[@]}" "${@:2}"
}

# The least that a test sends: two steps, or for small messages more than any launcher's chatter.
least_bytes() { # test bytes
  local bytes=$((2 * $2))
  if [[ $1 == bandwidth ]]; then bytes=$((bytes < 8 * MiB ? 64 * bytes : 512 * MiB)); fi
  echo $((bytes > 64 * KiB ? bytes : 64 * KiB))
}

across_hosts() { # contender test size
  case $1 in
  manyrail) from_h1 bench "${@:2}" ;;
  *) PEERS_PROGRAM=$work/peerbench-$1 scripts/peers lab "$1" "$hosts" "${@:2}" ;;
  esac
}

on_all_rails() { # contender test bytes
  case $1 in
  iperf3) iperf_sum ;;
  *) crossing "$rails" "$(least_bytes "${@:2}")" across_hosts "$@" ;;
  esac
}

with_progress_thread() { # contender test bytes
  local -A flags=([openmpi]="--mca btl_tcp_progress_thread 1" [mpich]="-genv MPIR_CVAR_ASYNC_PROGRESS 1")
  case $1 in
  manyrail) on_all_rails "$@" --offload-cpu ;;
  *) PEERS_FLAGS=${flags[$1]} on_all_rails "$@" ;;
  esac
}

# The cost model may pass the aggregator over, which is worth a note but is no failure.
through_switch() { # manyrail|unaided test bytes
  local before
  if [[ $1 == unaided ]]; then
    on_all_rails manyrail "${@:2}"
    return
  fi
  before=$(scripts/lab sent h9 0)
  on_all_rails "$@" --switch h9 || return
  (($(scripts/lab sent h9 0) - before >= $3)) || echo "compare: $2 did not go through the switch" >&2
}

on_first_rail() { # contender test bytes
  local watched=(crossing 1 "$(least_bytes "${@:2}")")
  case $1 in
  manyrail) "${watched[@]}" from_h1 bench --rails rail0 "${@:2}" ;;
  *) PEERS_PROGRAM=$work/peerbench-$1 PEERS_RAIL=rail0 "${watched[@]}" scripts/peers lab "$1" 2 "${@:2}" ;;
  esac
}

# These two run a test at several sizes, each for a quarter of the usual time.
briefly_on_one_host() { # contender test bytes...
  case $1 in
  manyrail) "${confined[@]}" "${limit[@]}" "$work/manyrail" run -n "$ranks" "$work/brief" "${@:2}" ;;
  *) PEERS_PROGRAM=$work/peerbench-$1 "${confined[@]}" scripts/peers local "$1" "$ranks" -brief "${@:2}" ;;
  esac
}

briefly_on_all_rails() { # contender test bytes...
  local watched=(crossing "$rails" "$(least_bytes "$2" "${!#}")")
  case $1 in
  manyrail) "${watched[@]}" from_h1 run "$work/brief" "${@:2}" ;;
  *) PEERS_PROGRAM=$work/peerbench-$1 "${watched[@]}" scripts/peers lab "$1" 2 -brief "${@:2}" ;;
  esac
}

probe_one_host() { # contender probe args...
  "${limit[@]}" "$work/manyrail" run -n 2 "$work/$2" "${@:3}"
}

probe_rail() { # contender least-bytes probe args...
  crossing 1 "$2" from_h1 run "$work/$3" "${@:4}"
}

# Each peer gets the settings that were found to start it soonest.
empty_job() { # contender
  local start=${EPOCHREALTIME/./}
  case $1 in
  manyrail) "${limit[@]}" "$work/manyrail" run -n 16 "$work/empty" ;;
  openmpi) OMPI_MCA_async_mpi_init=1 OMPI_MCA_async_mpi_finalize=1 PMIX_MCA_gds=hash \
    PEERS_PROGRAM=$work/empty-$1 scripts/peers local "$1" 16 ;;
  mpich) MPIR_CVAR_CH4_NETMOD=ofi FI_PROVIDER=tcp \
    PEERS_PROGRAM=$work/empty-$1 scripts/peers local "$1" 16 ;;
  esac </dev/null >&2 || return
  echo $(((${EPOCHREALTIME/./} - start) / 1000))
}
