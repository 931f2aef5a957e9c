# Receives manyrail on standard input, and runs it as this host's agent.
#
# The launcher writes this to sh, followed by a call of bootstrap, and then
# waits for the greeting. So sh has read all of its script, and no more, before
# an empty line and the executable arrive. Nothing is made before that line, so
# the launcher may drop a shell that has not greeted.
#
# A signal may come between any two commands, and end the one that runs. So
# $dir and $copying are set before there is anything to clean up.

usable() { # PLACE KIB: makes $dir there, if it has room and may hold programs
	case $1 in /*) ;; *) return 1 ;; esac
	free=$(df -Pk "$1" | { read -r _ && read -r _ _ _ free _ && echo "$free"; })
	[ "${free:-$2}" -ge "$2" ] || return 1
	dir=$1/$name
	mkdir -m 700 "$dir" && echo '#!/bin/sh' >"$dir/manyrail" && chmod 700 "$dir/manyrail" && "$dir/manyrail" && return
	rm -rf "$dir"
	dir=
	return 1
}

# If the card dies during the copy, sshd may take hours to notice.
# A child just forked swallows the signals that its parent traps. So bootstrap
# ends its helpers with VTALRM, and guard ends its sleep with KILL.
guard() { # SECONDS: ends $copier once its file has not grown for so long
	trap '[ "$!" = "$copier" ] || kill -9 "$!"; exit' VTALRM
	size=
	while :; do
		sleep "$1" &
		wait "$!" && last=$size && size=$(wc -c <"$dir/manyrail") && [ "$size" -lt "$bytes" ] || return
		[ "$size" != "$last" ] || { kill "$copier"; return; }
	done
}

clean_up() {
	trap '' HUP INT QUIT PIPE TERM # and so does rm
	[ -z "$copying" ] || kill -s VTALRM ${copier:+"$copier"} $! 2>/dev/null
	[ -z "$dir" ] || rm -rf "$dir"
	copying='' dir=''
}

bootstrap() { # GREETING NAME KIB BYTES SECONDS COMPLAINT PLACE...
	greeting=$1 name=$2 room=$3 bytes=$4 patience=$5 complaint=$6 dir='' copying='' copier=''
	shift 6
	trap clean_up EXIT
	trap 'clean_up; exit 1' HUP INT QUIT PIPE TERM # an exit within the EXIT trap would cut it short
	echo "$greeting $(uname -sm)"
	read -r _ || exit 1
	for place; do
		usable "$place" "$room" </dev/null 2>/dev/null && break
	done
	[ -n "$dir" ] || { echo "$complaint" >&2; exit 1; }
	copying=yes
	# Opened by the child, the file could appear again while rm empties $dir.
	{ head -c "$bytes" <&3 & } 3<&0 >"$dir/manyrail"
	copier=$!
	guard "$patience" </dev/null >/dev/null 2>&1 &
	wait "$copier"
	kill -s VTALRM "$!" 2>/dev/null
	copying=
	[ $(($(wc -c <"$dir/manyrail"))) -eq "$bytes" ] || exit 1
}

