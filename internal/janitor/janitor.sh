# Waits for porthole to end, however it ends, then removes a process group ($1, or 0 for none) and its folder ($2).
# The process sees its own pipe close too, and gets $3 seconds to finish.
trap '' INT TERM HUP
read -r _
waited=0
while [ "$waited" -lt "$3" ] && kill -0 "$1"; do
  sleep 1
  waited=$((waited + 1))
done
[ "$1" -eq 0 ] || kill -KILL "-$1"
rm -rf -- "$2" || { sleep 1 && rm -rf -- "$2"; }
