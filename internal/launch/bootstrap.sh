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

bootstrap() { # GREETING NAME KIB BYTES COMPLAINT PLACE...
	greeting=$1 name=$2 room=$3 bytes=$4 complaint=$5 dir=
	shift 5
	trap '[ -z "$dir" ] || rm -rf "$dir"' EXIT
	trap 'exit 1' HUP INT PIPE TERM
	for place; do
		usable "$place" "$room" </dev/null 2>/dev/null && break
	done
	[ -n "$dir" ] || { echo "$complaint" >&2; exit 1; }
	echo "$greeting $(uname -sm)"
	head -c "$bytes" >"$dir/manyrail" && [ $(($(wc -c <"$dir/manyrail"))) -eq "$bytes" ] || exit 1
}

