#!/usr/bin/env bash
# What the scripts that measure share. They source it in the repository's root, and use its variables.
#
# In a round, each contender runs once. run_rounds keeps what they print, and pick takes one figure from that;
# measure does both. A table shows each contender's median. A ratio is the median of the ratios within the rounds,
# because a virtual machine may change speed severalfold from one round to the next.
#
# If SAMPLES names a directory, each group leaves its samples there in SCRIPT-GROUP.tsv.
# shellcheck disable=SC2034,SC2154

me=${0##*/}
export LC_ALL=C LAB=${LAB:-$me$$}

usual_rounds=${ROUNDS:-5}
rounds=$usual_rounds latest_rounds=$usual_rounds # a function may set a local "rounds"
wire_rounds=${WIRE_ROUNDS:-1} # for figures that a shaped rail sets, which hardly vary
limit=(timeout --foreground -k 5 120)

KiB=1024 MiB=$((1 << 20))

declare -A printed              # by "contender round", in the latest rounds
declare -A samples median worst # of each contender, for the latest figure; worst is the greatest
rails=0                         # in the lab that is up
lab_rates=none                  # of those rails, as in 1gbit+250mbit; an unshaped one is "unshaped"
samples_file=/dev/null
status=0

die() {
  echo "$me: $*" >&2
  exit 2
}

lab_up() { lab_of 2 "$@"; } # rate...

lab_of() { # hosts rate...
  lab_down
  if ((EUID != 0)); then
    echo "$me: skipping rows on rails, which need root" >&2
    return 1
  fi
  rails=$(($# - 1))
  lab_rates=$(IFS=+ && echo "${*:2}") lab_rates=${lab_rates//none/unshaped}
  scripts/lab up "$@" || die "cannot build the lab"
  span_hosts "$1"
}

# Puts a rank of each later job on each of the lab's first hosts.
span_hosts() { # count
  hosts=$1
  across=(--hosts "$(seq -s , -f h%g "$hosts")" --rsh "scripts/lab ssh")
}

lab_down() {
  if ((rails > 0)); then scripts/lab down; fi
  rails=0 lab_rates=none
}

# Runs a command that prints "TEST SIZE VALUE UNIT", and prints the value.
figure() { "$@" </dev/null | awk 'NF == 4 {print $3}'; }

measure() { # contenders runner args...
  run_rounds "$@"
  tally "${*:2}" ""
}

# The contenders take turns, and a different one goes first in each round.
run_rounds() { # contenders runner args...
  local round turn who
  read -ra contenders <<<"$1"
  printed=() latest_runner=$2 latest_rounds=$rounds
  for ((round = 0; round < rounds; round++)); do
    for turn in "${!contenders[@]}"; do
      who=${contenders[(round + turn) % ${#contenders[@]}]}
      printed[$who $round]=$("$2" "$who" "${@:3}" </dev/null) || printed[$who $round]=
    done
  done
}

# Takes the figure in the line "TEST SIZE VALUE UNIT" from runs that printed several.
pick() { tally "${3:-$latest_runner} $1 $2" "$1 $2"; } # test size [name-of-the-case]

# Fills samples, median and worst. With no key, a run prints a number or a single line of four words.
tally() { # label key
  local round who value label=${1//$work\//}
  samples=() median=() worst=() latest_case=$label
  for who in "${contenders[@]}"; do
    for ((round = 0; round < latest_rounds; round++)); do
      value=$(awk -v key="$2" 'NF == 1 && key == "" {print} NF == 4 && (key == "" || key == $1 " " $2) {print $3}' \
        <<<"${printed[$who $round]}")
      if [[ ! $value =~ ^[0-9.]+$ ]]; then value=failed status=1; fi
      samples[$who]+=" $value"
      keep_sample "$label" "$who" "$round" "$value"
    done
    echo "$me: $label: $who:${samples[$who]}" >&2
    median[$who]=$(middle "${samples[$who]}")
    worst[$who]=$(tr ' ' '\n' <<<"${samples[$who]}" | sort -g | tail -n 1)
    if [[ ${median[$who]} == failed ]]; then worst[$who]=failed; fi
  done
}

keep_sample() { printf '%s\t%s\t%s\t%s\t%s\n' "$lab_rates" "$@" >>"$samples_file"; } # case contender round value

# Prints the median, over the rounds, of one contender's figure over another's.
paired_ratio() { # contender contender
  middle "$(awk -v over="${samples[$1]}" -v under="${samples[$2]}" 'BEGIN {
    split(under, b)
    for (i = split(over, a); i > 0; i--) print a[i] == "failed" || b[i] + 0 == 0 ? "failed" : a[i] / b[i]
  }')"
}

# Prints manyrail's ratio to the peer against which it does worse. More is better if the unit ends in "/s".
ratio_to_better_peer() { # unit
  local a b worse='>'
  a=$(paired_ratio manyrail "${peers[0]}") b=$(paired_ratio manyrail "${peers[1]}")
  if [[ $1 == */s ]]; then worse='<'; fi
  calculate "$a $worse $b ? $a : $b"
}

# One failed run spoils a median: what is left may be the lucky runs.
middle() { # samples
  tr ' ' '\n' <<<"$1" | sort -g | awk '
    NF {sample[++n] = $1}
    $1 == "failed" {failed = 1}
    END {print failed ? "failed" : (sample[int((n + 1) / 2)] + sample[int(n / 2) + 1]) / 2}'
}

cell() { # figure unit
  case $1 in
  "") echo – ;;
  failed) echo failed ;;
  *) awk -v x="$1" -v unit="$2" 'BEGIN {printf (x >= 100 ? "%.0f%s\n" : "%.3g%s\n"), x, unit}' ;;
  esac
}

size() { # bytes
  if (($1 % KiB == 1 && $1 > 1)); then
    echo "$(size $(($1 - 1))) + 1"
  elif (($1 >= MiB && $1 % MiB == 0)); then
    echo "$(($1 / MiB)) MiB"
  elif (($1 >= KiB && $1 % KiB == 0)); then
    echo "$(($1 / KiB)) KiB"
  else
    echo "$1 B"
  fi
}

# Prints the value of an awk expression, or "failed" if one of its terms is.
calculate() {
  if [[ $1 == *failed* ]]; then echo failed; else awk "BEGIN {print ($1)}"; fi
}

# Prints the medians as a row. The condition is an awk expression that is true if the target is met.
row() { # case unit ratio [target condition]
  local result=– count=
  if (($# > 3)); then
    case $(calculate "$5") in
    1) result=met ;;
    0) result="**missed**" status=1 ;;
    *) result="**failed**" ;;
    esac
  fi
  if ((latest_rounds != usual_rounds)); then count=" [$latest_rounds]"; fi
  echo "| $1$count | $(cell "${median[manyrail]}" "$2") | $(cell "${median[${peers[0]}]:-}" "$2")" \
    "| $(cell "${median[${peers[1]}]:-}" "$2") | $(cell "$3" ×) | ${4:-–} | $result |"
}

# The whole of a script that has groups, build, and the names and titles of two peers.
run_groups() { # group...
  local group
  if [[ ${1:-} =~ ^(-h|--help|help)$ ]]; then
    sed -n '2,/^$/s/^# \{0,1\}//p' "scripts/$me"
    exit
  fi
  (($# > 0)) || set -- "${groups[@]}"
  for group; do
    declare -F "group_$group" >/dev/null || die "unknown group '$group': choose from ${groups[*]}"
  done
  build
  echo "On $(nproc) CPUs ($(lscpu | sed -n 's/^Model name: *//p' | head -n 1)), $(uname -sr), $(go env GOVERSION)."
  echo "Figures are medians of $rounds rounds, or of as many as a case has in brackets."
  echo "A ratio to a peer is the median of the ratios within each round of adjacent runs, not the ratio of the medians."
  echo
  echo "| case | manyrail | $peer_titles | ratio | target | result |"
  echo "|---|--:|--:|--:|--:|---|---|"
  for group; do run_group "$group"; done
  exit "$status"
}

# A group's old samples stay unless it ends with new ones.
run_group() { # group
  local began=$SECONDS samples_file=$work/samples
  : >"$samples_file"
  "group_$1"
  lab_down
  if [[ -n ${SAMPLES:-} && -s $samples_file ]]; then
    printf 'rails\tcase\tcontender\tround\tvalue\n' | cat - "$samples_file" >"$SAMPLES/$me-$1.tsv"
  fi
  echo "$me: $1 took $((SECONDS - began)) s" >&2
}

clean_up() {
  lab_down
  rm -rf "$work"
}

span_hosts 2
[[ $rounds =~ ^[1-9][0-9]*$ ]] || die "ROUNDS is '$rounds', not a positive number"
[[ $wire_rounds =~ ^[1-9][0-9]*$ ]] || die "WIRE_ROUNDS is '$wire_rounds', not a positive number"
few_rounds=$(((rounds + 1) / 2)) # for long runs, and figures far from their targets
work=$(mktemp -d)
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' TERM
