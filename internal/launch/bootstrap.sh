# Receives manyrail on standard input, and runs it as this host's agent.
#
# The launcher writes this to sh, followed by a call of bootstrap, and then
# waits for the greeting. So sh has read all of its script, and no more, before
# the executable arrives.

usable() { # PLACE KIB: makes $dir there, if it has room and may hold programs
	case $1 in /*) ;; *) return 1 ;; esac
	free=$(df -Pk "$1" | { read -r _ && read -r _ _ _ free _ && echo "$free"; })
	[ "${free:-$2}" -ge "$2" ] && mkdir -m 700 "$1/$name" || return 1
	dir=$1/$name
	echo '#!/bin/sh' >"$dir/manyrail" && chmod 700 "$dir/manyrail" && "$dir/manyrail" && return
	rm -rf "$dir"
	dir=
	return 1
}

# If the card dies during the copy, sshd may take hours to notice.
# A child just forked swallows the signals that its parent traps. So bootstrap
# ends its helpers with USR1, and guard ends its sleep with KILL.
guard() { # SECONDS: ends $copier once its file has not grown for so long
	trap '[ "$!" = "$copier" ] || kill -9 "$!"; exit' USR1
	size=
	while :; do
		sleep "$1" &
		wait "$!" && last=$size && size=$(wc -c <"$dir/manyrail") && [ "$size" -lt "$bytes" ] || return
		[ "$size" != "$last" ] || { kill "$copier"; return; }
	done
}

bootstrap() { # GREETING NAME KIB BYTES SECONDS COMPLAINT PLACE...
	greeting=$1 name=$2 room=$3 bytes=$4 patience=$5 complaint=$6 dir= helpers=
	shift 6
	trap '[ -z "$helpers" ] || kill -USR1 $helpers 2>/dev/null; [ -z "$dir" ] || rm -rf "$dir"' EXIT
	trap 'exit 1' HUP INT PIPE TERM
	for place; do
		usable "$place" "$room" </dev/null 2>/dev/null && break
	done
	[ -n "$dir" ] || { echo "$complaint" >&2; exit 1; }
	echo "$greeting $(uname -sm)"
	{ head -c "$bytes" <&3 >"$dir/manyrail" & } 3<&0
	copier=$!
	guard "$patience" </dev/null >/dev/null 2>&1 &
	helpers="$copier $!"
	wait "$copier"
	kill -USR1 "$!" 2>/dev/null
	helpers=
	[ $(($(wc -c <"$dir/manyrail"))) -eq "$bytes" ] || exit 1
}

