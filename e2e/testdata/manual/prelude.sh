# Stands before each of the manual's scripts. It does what their reader does by hand: leaves a
# server running in another terminal, and does not wait for a person.
set -euo pipefail

server=
stop_server() {
  if [ -n "$server" ]; then
    kill "$server"
    wait "$server" || [ $? = 130 ]
    server=
  fi
}

finish() {
  stop_server
  for id in $(command porthole ls | awk 'NR > 1 { print $1 }'); do command porthole kill "$id"; done
}
trap finish EXIT

start_server() {
  stop_server
  case " $* " in *" --port "*) ;; *) set -- "$@" --port "$PORT" ;; esac
  "$(type -P porthole)" "$@" &
  server=$!
  until curl --silent --fail --output /dev/null "http://127.0.0.1:$PORT/health"; do
    kill -0 "$server"
    sleep 0.05
  done
}

porthole() {
  case " $* " in
    " serve "* | " mcp "*"--transport http "*) start_server "$@" ;;
    " handoff "*) command porthole "$@" --no-wait ;;
    *) command porthole "$@" ;;
  esac
}
