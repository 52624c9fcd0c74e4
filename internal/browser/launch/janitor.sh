# Waits for porthole to end, however it ends, then removes the browser ($1) and its folder ($2).
# The browser sees its pipe close too, and gets $3 seconds to save a lasting profile.
trap '' INT TERM HUP
read -r _
waited=0
while [ "$waited" -lt "$3" ] && kill -0 "$1"; do
  sleep 1
  waited=$((waited + 1))
done
kill -KILL "-$1"
rm -rf -- "$2" || { sleep 1 && rm -rf -- "$2"; }
