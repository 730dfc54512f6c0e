#!/bin/sh
# Stands in for git, and makes call number $TRAP_STEP (from 0) suffer $TRAP_FAULT.
PATH=${PATH#*:}
step=0
while read -r _; do step=$((step + 1)); done <"$TRAP_CALLS"
echo call >>"$TRAP_CALLS"

if [ "$step" -gt "$TRAP_STEP" ] && [ "$TRAP_FAULT" = Outage ]; then
  exit 1
fi
[ "$step" -eq "$TRAP_STEP" ] || exec git "$@"

# cat-file serves until it is told to stop, so for it there is no "after".
case "$TRAP_FAULT $*" in
Refused* | KilledBefore* | *cat-file*) ;;
*) git "$@" ;;
esac
case $TRAP_FAULT in
Killed*) kill -9 "$PPID" ;;
esac
exit 1
